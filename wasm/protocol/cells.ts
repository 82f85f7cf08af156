/** How the importer parses some cells (core/import/cell_classifier.hpp). Each member has one entry per cell; flags are 0 or 1. */
export interface CellClasses {
  /** Empty, or a null marker such as `NULL` or `NaN`. */
  isNull: Uint8Array;
  isCount: Uint8Array;
  /** A written date or a relative time, in any date order. A bare number is not one. */
  isDate: Uint8Array;
  /** Unix milliseconds if the cell is an absolute time in any date order, else NaN. UTC is assumed. */
  times: Float64Array;
  /** The cell as a normalized id; empty if it is null. */
  ids: string[];
}

export interface CellRequests {
  classifyCells: { params: { cells: string[] }; result: CellClasses };
}
