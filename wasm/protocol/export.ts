import type { NodeLevel, NoParams, PeriodParams } from './common';

/** Null is an empty cell. `time` is in milliseconds, and is formatted in the discussion's time zone. */
export type Cell = string | number | null | { time: number };

export interface Table {
  header: string[];
  rows: Cell[][];
}

/** The tables that may be too large to hold in memory, which the engine streams from its own columns. */
export type BulkTable = 'authors' | 'comments' | 'links';

export interface TableExportParams {
  /** `sheet` is the XML of one worksheet, which holds as many rows from `firstRow` as Excel allows. */
  format: 'csv' | 'sheet';
  table: BulkTable | Table;
  firstRow?: number;
  wrap?: boolean;
}

export interface GraphExportParams extends PeriodParams {
  format: 'gexf' | 'graphml';
  level: NodeLevel;
  /** Written as the description of the whole graph. */
  description?: string;
}

/** Identifies an export stream, which keeps its analysis even if the settings change before it is closed. */
export interface ExportHandle {
  handle: number;
}

export interface ExportChunk {
  bytes: Uint8Array<ArrayBuffer>;
  done: boolean;
  fraction: number;
  /** The `firstRow` of the next worksheet if this one could not hold every row, else null. */
  nextRow: number | null;
}

export interface ExportRequests {
  openTableExport: { params: TableExportParams; result: ExportHandle };
  openGraphExport: { params: GraphExportParams; result: ExportHandle };
  /** Streams the lines of a project file that hold the discussion. */
  openRecordExport: { params: NoParams; result: ExportHandle };
  /** Returns about one megabyte of the stream. */
  readExportChunk: { params: ExportHandle; result: ExportChunk };
  closeExport: { params: ExportHandle; result: null };
  /** Replaces the names and keys in `texts` with pseudonyms if those are enabled, else returns `texts` unchanged. */
  pseudonymizeTexts: { params: { texts: string[] }; result: string[] };
}
