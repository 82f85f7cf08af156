// Times our tokenizer, in WebAssembly, against native jieba with its HMM off. Ours also normalizes, finds quotations and
// languages and numbers the words; jieba also makes a JavaScript string of each. Neither time includes start-up.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict.js';
import { build } from 'vite';
import { projectRoot } from '../../scripts/shell.mjs';

/** The library does not expose the bare engine, so it is bundled here. */
async function loadEngine() {
  const outDir = join(projectRoot, 'build/bench');
  await build({
    root: projectRoot,
    configFile: false,
    logLevel: 'warn',
    build: { ssr: 'wasm/node-engine.ts', outDir, emptyOutDir: false },
  });
  return (await import(pathToFileURL(join(outDir, 'node-engine.js')))).loadEngine();
}

async function timeBestOfThree(work) {
  const times = [];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

/** The milliseconds that each takes for the texts. */
export async function timeSegmentation(texts) {
  const engine = await loadEngine();
  const bytes = new TextEncoder().encode(texts.map((text) => `${text}\0`).join(''));
  const jieba = Jieba.withDict(dict);
  return {
    ours: await timeBestOfThree(() => engine.sendRequest('countTokens', { bytes })),
    peer: await timeBestOfThree(() => {
      for (const text of texts) jieba.cut(text, false);
    }),
  };
}
