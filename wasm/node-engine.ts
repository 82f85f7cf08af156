import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Engine } from './engine';
import { createEngine, type EngineAssets } from './local-engine';

/** Returns the path of dist/`name`, in both the source tree and the installed package. */
export const resolveDistFile = (name: string): string => createRequire(import.meta.url).resolve(`#dist/${name}`);

export async function loadAssets(): Promise<EngineAssets> {
  const [module, words] = await Promise.all([
    readFile(resolveDistFile('engine.wasm')).then(WebAssembly.compile),
    readFile(resolveDistFile('words.bin')),
  ]);
  return { module, words };
}

export const loadEngine = async (): Promise<Engine> => createEngine(await loadAssets());
