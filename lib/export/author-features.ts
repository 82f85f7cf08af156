import type { Engine, RequestOptions } from '../../wasm/engine';
import type { ByteStream } from './context';
import { streamFromEngine } from './engine-stream';

/** Rounds a 32-bit float to the six significant digits that it represents reliably. Integers are unchanged. */
const roundFloat32 = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(6)));

/** Yields a CSV file with every author's contribution, network and text features. */
export async function* streamAuthorFeaturesCsv(engine: Engine, options?: RequestOptions): ByteStream {
  const { names, authors, values } = await engine.sendRequest('getAuthorFeatures', {}, options);
  const rows = authors.map(({ key, name }, row) => [
    key,
    name,
    ...Array.from(values.subarray(row * names.length, (row + 1) * names.length), roundFloat32),
  ]);
  const table = { header: ['author_id', 'author', ...names], rows };
  yield* streamFromEngine(engine, { format: 'csv', table }, options);
}
