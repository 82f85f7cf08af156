import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { getResultWithoutComments, streamCommentResults } from '../../lib/api/result';
import { createTextSource, openFiles } from '../../lib/import';
import { loadEngine } from '../../wasm/node-engine';
import { parseSettings } from '../../wasm/protocol/settings';
import { readSample } from './support';

/** Matches non-integers approximately: the two builds' logarithm functions may differ in the last bit. */
const withTolerance = (value) =>
  JSON.parse(JSON.stringify(value), (_, item) =>
    typeof item === 'number' && !Number.isInteger(item) ? expect.closeTo(item, 4) : item,
  );

test.each(['en', 'zh'])('the native and WebAssembly builds agree on the %s sample', async (language) => {
  const wasmEngine = await loadEngine();
  const [requests, wasmResults] = [[], []];
  const engine = {
    async sendRequest(name, params) {
      const { bytes = [], ...jsonParams } = params;
      requests.push({ name, params: structuredClone(jsonParams), bytes: [...bytes] });
      const result = await wasmEngine.sendRequest(name, params);
      wasmResults.push(structuredClone(result));
      return result;
    },
  };
  await openFiles(engine, [createTextSource('sample.csv', readSample(language))], {});
  const importRequestCount = requests.length;
  for (const preset of ['default', 'paper']) {
    const settings = parseSettings({ preset });
    const summary = await engine.sendRequest('runAnalysis', { settings, usePending: preset === 'default' });
    await getResultWithoutComments(engine, summary, { portraits: true, acrossThreads: true });
    for await (const batch of streamCommentResults(engine, summary)) expect(batch.length).toBeGreaterThan(200);
  }

  const recordingPath = `build/native/${language}-requests.json`;
  writeFileSync(recordingPath, JSON.stringify(requests));
  const nativeResults = JSON.parse(
    execFileSync('build/native/replay', ['dist/words.bin', recordingPath], { maxBuffer: 2 ** 28 }),
  );
  expect(nativeResults.slice(importRequestCount)).toEqual(withTolerance(wasmResults.slice(importRequestCount)));
});
