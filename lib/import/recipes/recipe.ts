import type { SkipRule } from '../../../wasm/protocol/import';
import type { TreeNode } from '../document-tree';
import type { RecordLedger } from '../record-ledger';
import type { AnyRole, Markup } from '../types';

/** A declarative description of one exporter's files. */
export interface Recipe {
  name: string;
  /**
   * Identifies a flat table. Each string lists column names, separated by spaces, of which two must be present (or
   * the only one); `a|b` accepts either. Among the recipes that match, the one that maps the most columns is used.
   */
  signatureColumns?: string[];
  /** Identifies a nested document, by returning a truthy value. */
  matchesDocument?(document: unknown): unknown;
  /** Returns the comments of a nested document. `ledger` counts those that it refers to but omits. */
  extractRecords?(document: unknown, ledger: RecordLedger): Iterable<TreeNode>;
  /** For each role, column names in order of preference, separated by `|`. If none is present, the role is inferred. */
  columns: Partial<Record<AnyRole, string>>;
  markup?: Markup;
  /** Exempts from `markup` the rows whose cell in `column` is one of `values`. */
  plainTextWhen?: { column: string; values: string[] };
  /** The time zone of times that specify none. */
  zone?: string;
  skip?: SkipRule[];
  /** Set if ids are paths. The parent's id is the prefix before the last separator. */
  pathSeparator?: string;
  /** Whether parents are the actual targets, not top-level comments, so that a name in the text never overrides them. */
  exactParents?: boolean;
  approximateTimes?: boolean;
  /** Whether a date such as 24-03-05 begins with the year. */
  yearFirst?: boolean;
  /** The column that counts a comment's replies, and the exporter's setting that collects them. */
  replySetting?: { countColumn: string; setting: string };
}
