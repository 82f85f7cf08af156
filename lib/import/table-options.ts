import type { OpenOptions, TableOptions } from './types';

type TableName = { file: string; sheet?: string | null };

export const isSameTable = (a: TableName, b: TableName): boolean =>
  a.file === b.file && (a.sheet ?? null) === (b.sheet ?? null);

export const findTableOptions = (options: OpenOptions, table: TableName): TableOptions | undefined =>
  options.tables?.find((entry) => isSameTable(entry, table));

/** Returns `options` with the column overrides of `table` merged into `columns`. */
export function resolveTableOptions(options: OpenOptions, table: TableName): OpenOptions {
  const columns = findTableOptions(options, table)?.columns;
  return columns ? { ...options, columns: { ...options.columns, ...columns } } : options;
}

/** Returns `options` with `change` merged into the entry of `table`. An entry that overrides nothing is removed. */
export function updateTableOptions(
  options: OpenOptions,
  table: TableName,
  change: Pick<TableOptions, 'columns' | 'skip'>,
): OpenOptions {
  const entry = { file: table.file, sheet: table.sheet ?? null, ...findTableOptions(options, table), ...change };
  const others = options.tables?.filter((other) => !isSameTable(other, table)) ?? [];
  const tables = entry.skip || entry.columns ? [...others, entry] : others;
  return { ...options, tables: tables.length > 0 ? tables : undefined };
}
