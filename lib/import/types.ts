import type { ImportSummary } from '../../wasm/protocol/import';

/** A file to import; a browser `File` is one. `stream` may be called more than once. */
export interface Source {
  name: string;
  size: number;
  /** The reference time for relative dates such as "3 days ago", unless the file has a collection time. */
  lastModified?: number;
  stream(): ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;
}

/** The roles that a column can have. Only `text` is required. */
export const roles = [
  'text',
  'id',
  'parent',
  'root',
  'thread',
  'author',
  'authorId',
  'repliedTo',
  'time',
  'likes',
  'replyCount',
  'title',
  'label',
] as const;
export type Role = (typeof roles)[number];

/** The column name for each role. */
export type Mapping = Partial<Record<Role, string>>;

/** Adds the roles that are inferred but not shown; see `CommentTable` in core/import/import.hpp. */
export type AnyRole = Role | 'key' | 'level' | 'floor' | 'alias' | 'automated' | 'collected' | 'clock';
export type ColumnMapping = Partial<Record<AnyRole, string>>;

/** The roles that are exempt from inference; null leaves a role unassigned. */
export type RoleOverrides = Partial<Record<AnyRole, string | null>>;

/** The markup in an exporter's texts. An escape is `\n` for a line break. */
export type Markup = 'html' | 'entities' | 'entitiesAndEscapes';

export const dateOrders = ['day', 'month', 'year'] as const;
export type DateOrder = (typeof dateOrders)[number];

/** Options for one file, sheet or archive member, which is named as in its `TableReport`. */
export interface TableOptions {
  file: string;
  sheet?: string | null;
  /** Takes precedence over `OpenOptions.columns`. */
  columns?: Partial<Record<Role, string | null>>;
  /** Leaves the table out. */
  skip?: boolean;
}

/** Each option that is omitted is inferred from the files. */
export interface OpenOptions {
  /** Overrides the inferred mapping for each role; null leaves a role unassigned. */
  columns?: Partial<Record<Role, string | null>>;
  /** A label that `TextDecoder` knows, such as `gb18030`. */
  encoding?: string;
  /** An IANA name or an offset such as `+08:00`. Applies to times without a zone, and to period boundaries. */
  zone?: string;
  /** The first component of a date such as 03/05/24. */
  dateOrder?: DateOrder;
  /** The only sheet of a workbook to read. */
  sheet?: string;
  tables?: TableOptions[];
}

export type Format = 'csv' | 'jsonl' | 'json' | 'xml' | 'xlsx' | 'xls' | 'parquet' | 'mbox' | 'chat';

/** One imported file, sheet or archive member. */
export interface TableReport {
  file: string;
  format: Format;
  /** Null for a workbook, Parquet and mail. */
  encoding: string | null;
  sheet: string | null;
  /** The names of all sheets of the workbook. */
  sheets: string[];
  /** Null if no recipe matched and the roles were inferred. */
  exporter: string | null;
  /** Excludes the columns of e-mail or IP addresses. */
  columns: string[];
  mapping: Mapping;
  /** The first rows, with truncated cells in the order of `columns`. */
  preview: string[][];
  rowCount: number;
}

export interface ImportReport extends ImportSummary {
  tables: TableReport[];
}

/** A column that `readTable` looks for. */
export interface ColumnSpec {
  /** Alternative names. Letter case, spaces and punctuation are ignored. */
  synonyms?: readonly string[];
  /** If the file lacks the column, its cells are ''. */
  optional?: boolean;
}

/** Trimmed cells under the requested names, and the row number in the user's file. */
export type TableRow<Name extends string> = Record<Name, string> & { row: number };
