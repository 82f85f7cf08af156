// The kinds of export. Table and node names appear in file and sheet names, so they are public.
import type { Language } from '../messages';

export const tableNames = [
  'leaders',
  'periods',
  'people',
  'comments',
  'links',
  'opinions',
  'memberships',
  'structure',
  'centralities',
] as const;
export type TableName = (typeof tableNames)[number];

/** A file that can be exported from an analysis. `kind` is the file extension. */
export type ExportFormat =
  | { kind: 'csv'; table: TableName }
  | { kind: 'xlsx' }
  | { kind: 'gexf' | 'graphml'; nodes: 'people' | 'comments'; period: number | null }
  | { kind: 'html'; language: Language }
  | { kind: 'bellwether' };
