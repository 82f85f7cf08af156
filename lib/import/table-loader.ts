import type { Engine, RequestOptions } from '../../wasm/engine';
import { yieldToEventLoop } from '../../wasm/local-engine';
import { type CellRange, type ColumnSample, type CsvLayout, splitCells } from '../../wasm/protocol/import';
import type { InputError } from '../messages';
import { readChunks } from './bytes';
import { CellClassifier } from './cell-classifier';
import type { CellPredicate } from './cell-patterns';
import { extractTables } from './containers';
import { sampleCsv, sampleRowCount } from './csv-layout';
import type { DecodeContext, TableInput } from './input';
import { RecordLedger } from './record-ledger';
import type { OpenOptions, Source } from './types';

export interface TableSample {
  columns: ColumnSample[];
  csv?: CsvLayout;
  /** The row numbers of the non-blank rows above the header. */
  titleRows: number[];
}

/** A table that is stored in the engine. */
export interface LoadedTable {
  tableId: number;
  rowCount: number;
  nonEmptyColumns: string[];
  /** The first few line numbers. */
  malformedLines: number[];
}

const checkpointIntervalMs = 30;
const rowsPerBatch = 4096;
let nextTableId = 0;

/** Loads `sources` into tables in the engine and reports progress. `close` frees the tables. */
export class TableLoader implements DecodeContext {
  readonly skippedFiles: { file: string; error: InputError }[] = [];
  readonly ledger = new RecordLedger();
  readonly classifier: CellClassifier;
  private readonly tableIds: number[] = [];
  private totalRowCount = 0;
  private bytesRead = 0;
  private lastCheckpointTime = performance.now();
  private readonly totalBytes: number;

  constructor(
    readonly engine: Engine,
    private readonly sources: readonly Source[],
    readonly options: OpenOptions,
    private readonly requestOptions: RequestOptions,
  ) {
    this.classifier = new CellClassifier(engine);
    this.totalBytes = sources.reduce((sum, { size }) => sum + size, 0);
  }

  readonly checkpoint = async (): Promise<void> => {
    if (performance.now() - this.lastCheckpointTime > checkpointIntervalMs) {
      // The engine reports the last 20%, while it resolves the parents.
      this.requestOptions.onProgress?.({
        stage: 'reading',
        fraction: 0.8 * Math.min(1, this.bytesRead / (this.totalBytes || 1)),
      });
      await yieldToEventLoop();
      this.lastCheckpointTime = performance.now();
    }
    this.requestOptions.signal?.throwIfAborted();
  };

  skipFile(file: string, error: InputError): void {
    this.skippedFiles.push({ file, error });
  }

  /** Yields every table of every source. */
  async *readInputs(): AsyncGenerator<TableInput> {
    for (const source of this.sources) {
      const file = { name: source.name, size: source.size, chunks: this.readWithProgress(source) };
      for await (const input of extractTables(file, this)) yield { ...input, modified: source.lastModified };
    }
  }

  private async *readWithProgress(source: Source): AsyncGenerator<Uint8Array> {
    for await (const chunk of readChunks(source)) {
      this.bytesRead += chunk.length;
      await this.checkpoint();
      yield chunk;
    }
  }

  /** Returns the first rows of a table by column. `isColumnName` helps to find the header of a CSV table. */
  async sampleTable({ format, sheet, text }: TableInput, isColumnName: CellPredicate): Promise<TableSample> {
    if (format === 'csv' || sheet !== undefined)
      return sampleCsv(this.engine, this.classifier, text, isColumnName, format === 'csv' ? undefined : ',');
    const columns = await this.engine.sendRequest('sampleJsonLines', { bytes: text.head, rowCount: sampleRowCount });
    return { columns, titleRows: [] };
  }

  /** Stores `includedColumns` and, for JSON, up to `maxExtraColumnCount` columns that the sample did not contain. */
  async loadTable(
    input: TableInput,
    { csv, columns }: TableSample,
    includedColumns: string[],
    { overflowColumn = '', maxExtraColumnCount = 0 } = {},
  ): Promise<LoadedTable> {
    const table = nextTableId++;
    this.tableIds.push(table);
    await this.engine.sendRequest('beginTable', {
      table,
      csv,
      includedColumns: [...new Set(includedColumns)],
      excludedColumns: columns.map(({ name }) => name).filter((name) => !includedColumns.includes(name)),
      maxExtraColumnCount,
      overflowColumn,
      previousRowCount: this.totalRowCount,
    });
    for await (const bytes of input.text.blocks) {
      await this.engine.sendRequest('feedTable', { table, bytes, isLast: false });
      await this.checkpoint();
    }
    const result = await this.engine.sendRequest('feedTable', { table, bytes: new Uint8Array(), isLast: true });
    const { rowCount = 0, nonEmptyColumns = [], malformedLines = [] } = result ?? {};
    this.totalRowCount += rowCount;
    return { tableId: table, rowCount, nonEmptyColumns, malformedLines };
  }

  /** Yields, in batches, the cells of `column` that contain any of `characters`, or all cells if that is empty. */
  async *readCells(
    { tableId, rowCount }: LoadedTable,
    column: string,
    characters = '',
  ): AsyncGenerator<{ range: CellRange; rowNumbers: Int32Array; cells: string[] }> {
    for (let from = 0; from < rowCount; from += rowsPerBatch) {
      const range = { table: tableId, column, from, to: from + rowsPerBatch, characters };
      const { rowNumbers, cells } = await this.engine.sendRequest('getCells', range);
      if (rowNumbers.length > 0) yield { range, rowNumbers, cells: splitCells(cells) };
      await this.checkpoint();
    }
  }

  async close(): Promise<void> {
    await this.engine.sendRequest('discardTables', { tables: this.tableIds });
  }
}
