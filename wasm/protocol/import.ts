import type { Diagnostic } from './common';

/** Decodes `cells`, a sequence of NUL-terminated UTF-8 strings. */
export const splitCells = (cells: Uint8Array): string[] =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(cells).split('\0').slice(0, -1);

/** The first cells of a column, truncated. */
export interface ColumnSample {
  name: string;
  cells: string[];
}

export interface CsvLayout {
  /** Empty if each line is one cell. */
  separator: string;
  /** The first data row; earlier rows are titles and the header. */
  firstRow: number;
  names: string[];
  /** The header as written; empty if there is none. */
  header: string[];
}

export interface ZoneTable {
  name: string;
  /** UTC offsets in milliseconds. The first applies to all times before the second. */
  shifts: { from: number; offset: number }[];
}

/** Skips the rows whose cell in `column` is truthy (not empty, 0 or false) and not in `except`. */
export interface SkipRule {
  column: string;
  except?: string[];
  /** If set, a row is skipped only if its cell is one of these. */
  only?: string[];
  code: 'system_notices' | 'unpublished' | 'private_replies';
}

/** How to interpret one table; see `CommentTable` in core/import/import.hpp. */
export interface TablePlan {
  table: number;
  file: string;
  /** The column name for each role. */
  columns: Partial<Record<string, string>>;
  skip: SkipRule[];
  pathSeparator?: string;
  exactParents?: boolean;
  approximateTimes?: boolean;
  yearFirst?: boolean;
  half?: 'comments' | 'replies' | 'embedded';
  /** The columns that may be kept for group comparisons. */
  attributeColumns?: string[];
  /** Makes China's time the default zone, and `momo` a shared default name. */
  isChinesePlatform?: boolean;
  zone?: ZoneTable;
  modified?: number;
}

/** A diagnostic raised before the engine received the data. The engine formats its message. */
export type FileDiagnostic = Omit<Diagnostic, 'message'> & { file: string };

/** The cells in rows [`from`, `to`) that contain any character of `characters`; all of them if that is empty. */
export interface CellRange {
  table: number;
  column: string;
  from: number;
  to: number;
  characters: string;
}

export interface ImportSummary {
  commentCount: number;
  authorCount: number;
  threadCount: number;
  replyCount: number;
  zone: string;
  diagnostics: Diagnostic[];
}

export interface ImportRequests {
  /** Returns the first `rowCount` non-blank rows. */
  sampleCsvRows: {
    params: { bytes: Uint8Array; isLast: boolean; separator: string; rowCount: number };
    result: { rowNumbers: Int32Array; cellCounts: Int32Array; cells: Uint8Array };
  };
  sampleJsonLines: { params: { bytes: Uint8Array; rowCount: number }; result: ColumnSample[] };
  /** Without `csv` the table is JSON Lines, and up to `maxExtraColumnCount` unlisted columns are also stored. */
  beginTable: {
    params: {
      table: number;
      csv?: CsvLayout;
      includedColumns: string[];
      excludedColumns: string[];
      maxExtraColumnCount: number;
      /** The CSV column that absorbs the surplus cells of an overlong row. */
      overflowColumn?: string;
      /** The number of rows in earlier tables, which count toward the comment limit. */
      previousRowCount: number;
    };
    result: null;
  };
  /** Parses the next chunk. Returns null unless `isLast`. */
  feedTable: {
    params: { table: number; bytes: Uint8Array; isLast: boolean };
    result: { rowCount: number; nonEmptyColumns: string[]; malformedLines: number[] } | null;
  };
  /** `rowNumbers` are those of the input file. */
  getCells: { params: CellRange; result: { rowNumbers: Int32Array; cells: Uint8Array } };
  setCells: { params: CellRange & { bytes: Uint8Array }; result: null };
  /** Builds the pending discussion from the tables. */
  importTables: {
    params: {
      tables: TablePlan[];
      diagnostics: FileDiagnostic[];
      zone?: ZoneTable;
      dateOrder?: 'day' | 'month' | 'year';
      replySetting?: string;
    };
    result: ImportSummary;
  };
  discardTables: { params: { tables: number[] }; result: null };
}
