import { InputError } from '../messages';
import { encodeLines } from './bytes';
import { libraries } from './libraries';
import { checkDecompressedSize } from './limits';

/** Calls `decode`, and reports any exception of the library as `damaged_parquet`. */
async function runDecoder<Result>(decode: () => Result): Promise<Awaited<Result>> {
  try {
    return await decode();
  } catch (error) {
    throw new InputError('damaged_parquet', { reason: (error as Error).message });
  }
}

/** Writes 64-bit integers as strings, since they are often ids. */
const replaceBigInt = (_: string, value: unknown): unknown => (typeof value === 'bigint' ? String(value) : value);

/** Converts a Parquet file to JSON Lines, one row group at a time. */
export async function* convertParquetToJsonLines(
  bytes: Uint8Array,
  checkpoint: () => Promise<void>,
): AsyncGenerator<Uint8Array> {
  const { parquetMetadata, parquetReadObjects } = await libraries.loadParquet();
  const file = new Uint8Array(bytes).buffer;
  const metadata = await runDecoder(() => parquetMetadata(file));
  const columns = metadata.row_groups.flatMap((group) => group.columns.map((column) => column.meta_data));
  const declaredSize = columns.reduce((sum, column) => sum + Number(column?.total_uncompressed_size ?? 0), 0);
  // Run-length encoding stores any number of rows in a few bytes, so a row counts as at least 32.
  checkDecompressedSize(Math.max(declaredSize, 32 * Number(metadata.num_rows)), bytes.length);

  const codecs = new Set(columns.map((column) => column?.codec));
  const gzip = codecs.has('GZIP') ? await libraries.loadGzip() : undefined;
  const zstd = codecs.has('ZSTD') ? await (await libraries.loadZstd()).load() : undefined;
  const compressors = {
    GZIP: gzip && ((page: Uint8Array) => gzip.inflate(page)),
    ZSTD: zstd && ((page: Uint8Array) => zstd.decompress(page)),
  };
  const zonelessColumns = metadata.schema.filter(
    ({ logical_type: type }) => type?.type === 'TIMESTAMP' && !type.isAdjustedToUTC,
  );
  function* serializeRows(rows: Record<string, unknown>[]): Generator<string> {
    for (const row of rows) {
      for (const { name } of zonelessColumns)
        if (row[name] instanceof Date) row[name] = row[name].toJSON()?.slice(0, -1);
      yield JSON.stringify(row, replaceBigInt);
    }
  }
  let rowEnd = 0;
  for (const group of metadata.row_groups) {
    const rowStart = rowEnd;
    rowEnd += Number(group.num_rows);
    const rows = await runDecoder(() => parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd }));
    yield* encodeLines(serializeRows(rows));
    await checkpoint();
  }
}
