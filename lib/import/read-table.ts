import type { Engine, RequestOptions } from '../../wasm/engine';
import { addFileName, InputError } from '../messages';
import { createColumnFinder, normalizeColumnName } from './column-names';
import { createJsonError, createMissingColumnError } from './errors';
import { TableLoader } from './table-loader';
import type { ColumnSpec, OpenOptions, Source, TableRow } from './types';

/**
 * Reads a table that is not a discussion, such as labels or a word list, from any supported format. It uses the first
 * sheet or archive member that has the required columns of `columnSpecs`. Without a header, columns match by position.
 * `columnSpecs` may be a function of the table's column names; it is first called with none, to detect the header.
 */
export async function readTable<Name extends string>(
  engine: Engine,
  source: Source,
  columnSpecs: Record<Name, ColumnSpec> | ((columnNames: string[]) => Record<Name, ColumnSpec>),
  requestOptions: RequestOptions = {},
  options: OpenOptions = {},
): Promise<TableRow<Name>[]> {
  const listSpecs = (columnNames: string[]) =>
    Object.entries<ColumnSpec>(typeof columnSpecs === 'function' ? columnSpecs(columnNames) : columnSpecs).map(
      ([name, { synonyms = [], optional }]) => ({ name, optional, aliases: [name, ...synonyms] }),
    );
  const knownNames = new Set(listSpecs([]).flatMap(({ aliases }) => aliases.map(normalizeColumnName)));
  const loader = new TableLoader(engine, [source], options, requestOptions);
  let firstError: InputError | undefined;
  try {
    for await (const input of loader.readInputs()) {
      const sample = await loader.sampleTable(input, (cell) => knownNames.has(normalizeColumnName(cell)));
      const names = sample.columns.map(({ name }) => name);
      const specs = listSpecs(sample.csv?.header.length === 0 ? [] : names);
      const findColumn = createColumnFinder(names);
      const columns = specs.map(({ aliases }, index) =>
        sample.csv?.header.length === 0 ? names[index] : findColumn(aliases.join('|')),
      );
      const missingSpec = specs.find(({ optional }, index) => !optional && !columns[index]);
      if (missingSpec) {
        firstError ??= createMissingColumnError(missingSpec.name, names);
        continue;
      }
      const overflowColumn = columns[specs.findIndex(({ name }) => name === 'text')];
      const includedColumns = columns.filter((name) => name !== undefined);
      const table = await loader.loadTable(input, sample, includedColumns, { overflowColumn });
      if (table.malformedLines.length > 0) throw createJsonError(table.malformedLines[0]);
      const emptyRow = Object.fromEntries(specs.map(({ name }) => [name, '']));
      const rows: Record<string, string | number>[] = Array.from({ length: table.rowCount }, () => ({ ...emptyRow }));
      for (const [index, { name }] of specs.entries())
        for await (const { range, rowNumbers, cells } of loader.readCells(table, columns[index] ?? ''))
          for (const [offset, cell] of cells.entries())
            Object.assign(rows[range.from + offset], { [name]: cell, row: rowNumbers[offset] });
      return rows as TableRow<Name>[];
    }
    throw firstError ?? loader.skippedFiles[0]?.error ?? new InputError('empty_file');
  } catch (error) {
    throw addFileName(source.name, error);
  } finally {
    await loader.close();
  }
}
