import type { Engine, RequestOptions } from '../../wasm/engine';
import type { AuthorStance, Stance, StanceQuery } from '../../wasm/protocol/stance';
import type { ByteStream } from './context';
import { streamFromEngine } from './engine-stream';

/** Returns the exported name of each stance. Groups found without labels are A and B, not for and against. */
export const getExportedStanceNames = (isSupervised: boolean): Record<Stance, string> =>
  isSupervised ? { for: 'for', against: 'against' } : { for: 'A', against: 'B' };

/** Returns the probability of the author's more probable stance. */
export const getStanceConfidence = ({ probabilityFor }: AuthorStance): number =>
  Math.max(probabilityFor, 1 - probabilityFor);

/** Yields a CSV file with every author's inferred stance. The stance is empty for an author who counts as unsure. */
export async function* streamAuthorStancesCsv(
  engine: Engine,
  query: StanceQuery,
  options?: RequestOptions,
): ByteStream {
  const entries = await engine.sendRequest('listAuthorStances', { query }, options);
  const names = getExportedStanceNames(entries.some(({ isLabeled }) => isLabeled));
  const rows = entries.map((entry) => [
    entry.author.key,
    entry.author.name,
    entry.stance && entry.isConfident ? names[entry.stance] : null,
    entry.stance && Number(getStanceConfidence(entry).toFixed(4)),
    Number(entry.isLabeled),
    entry.commentCount,
  ]);
  const header = ['author_id', 'author', 'inferred_stance', 'confidence', 'labelled', 'comments'];
  yield* streamFromEngine(engine, { format: 'csv', table: { header, rows } }, options);
}
