// A browser optimizes WebAssembly only after it has run for a while. While the user chooses a file, a second engine
// therefore analyzes a synthetic one; engines share their module's compiled code.
import { createTextSource, openFiles } from '../../lib/import';
import englishSample from '../../samples/en.csv?raw';
import chineseSample from '../../samples/zh.csv?raw';
import { createEngine, type EngineAssets } from '../../wasm/local-engine';
import { parseSettings, presets } from '../../wasm/protocol/settings';

const commentCount = 20_000;

function createSyntheticCsv(): string {
  const lines = `${englishSample}\n${chineseSample}`.replaceAll('"', '').split('\n');
  const rows = Array.from({ length: commentCount }, (_, i) => {
    const parent = i % 3 && i > 140 ? `c${i - 20 * (1 + (i % 7))}` : '';
    const time = new Date(1e12 + 3e4 * i).toISOString();
    return `c${i},${parent},t${i % 20},u${(i * i) % 4999},${time},"${lines[i % lines.length]}"`;
  });
  return `id,parent,thread,author,time,text\n${rows.join('\n')}`;
}

export async function warmUpEngine(assets: EngineAssets, signal: AbortSignal): Promise<void> {
  const engine = await createEngine(assets);
  signal.throwIfAborted();
  await openFiles(engine, [createTextSource('warm-up.csv', createSyntheticCsv())], {}, { signal });
  for (const preset of presets) {
    const settings = parseSettings({ preset });
    await engine.sendRequest('runAnalysis', { settings, usePending: preset === 'default' }, { signal });
    await engine.sendRequest('getTrajectories', { limit: 8 }, { signal });
    await engine.sendRequest('getHeadline', { period: null }, { signal });
    await engine.sendRequest('getLeaders', { period: null, limit: 7 }, { signal });
    await engine.sendRequest('getLeaderSummaries', { period: null, authors: [0, 1, 2] }, { signal });
  }
}
