import { createInputAnalyzer } from './input';
import { createLibrary } from './library';

export { InputError } from '../messages/input-error';

// The engine and the language data are inlined as data URLs, so that a bundler needs no configuration for them.
const analyzeInput = createInputAnalyzer(async () => {
  const [engine, words] = await Promise.all([
    import('#dist/engine.wasm?url&inline'),
    import('#dist/words.bin?url&inline'),
  ]);
  const fetchBytes = async (url: string): Promise<ArrayBuffer> => (await fetch(url)).arrayBuffer();
  return {
    module: await WebAssembly.compile(await fetchBytes(engine.default)),
    words: new Uint8Array(await fetchBytes(words.default)),
  };
});

export const { analyze, opinions, network, robustness, groups, compare, stance, influence, mood, conformity } =
  createLibrary(analyzeInput);
