import { readFileSync } from 'node:fs';
import { openFiles } from '../../lib/import';
import { loadEngine } from '../../wasm/node-engine';
import { parseSettings } from '../../wasm/protocol/settings';

export const readSample = (language: string) => readFileSync(`samples/${language}.csv`, 'utf8');

/** Imports and analyzes `csv` in a new engine. */
export async function analyzeCsv(csv: string, settings = {}) {
  const engine = await loadEngine();
  await openFiles(engine, [new File([csv], 'comments.csv')], {});
  const summary = await engine.sendRequest('runAnalysis', { settings: parseSettings(settings), usePending: true });
  return { engine, summary };
}
