// The steps that all of the library's functions share: from the caller's input and options to a finished analysis.
import type { Engine } from '../../wasm/engine';
import { createEngine, type EngineAssets } from '../../wasm/local-engine';
import { openFiles, type Source } from '../import';
import { InputError } from '../messages';
import { analyzePending } from './options';
import { type AnalyzedInput, hashSource } from './provenance';
import type { Input, InputOptions } from './types';

/** The returned engine sends every request with the caller's `signal` and `onProgress`. */
export type AnalyzeInput = (
  input: Input | Input[],
  options: InputOptions,
) => Promise<AnalyzedInput & { engine: Engine }>;

export function createSource(input: Input, index = 0): Source {
  if (typeof input === 'string' && /^[^\n]*\.\w{2,6}$/.test(input)) throw new InputError('path_given', { input });
  if (typeof input !== 'string' && !(input instanceof Uint8Array) && !(input instanceof Blob))
    throw new TypeError(`Parameter "input" must be a string, a Uint8Array or a Blob; received ${typeof input}.`);
  const blob = input instanceof Blob ? input : new Blob([input as BlobPart]);
  const { name = `input ${index + 1}`, lastModified } = blob as Partial<File>;
  return { name, lastModified, size: blob.size, stream: () => blob.stream() };
}

/** Each call of the result gets its own engine, so calls may overlap and free their memory. */
export function createInputAnalyzer(loadAssets: () => Promise<EngineAssets>): AnalyzeInput {
  let cachedAssets: Promise<EngineAssets> | undefined;
  return async (input, { columns, encoding, zone, dateOrder, sheet, signal, onProgress, ...analysisOptions }) => {
    const requestOptions = { signal, onProgress };
    const sources = [input].flat().map(createSource);
    cachedAssets ??= loadAssets();
    const localEngine = await createEngine(await cachedAssets);
    const engine: Engine = { sendRequest: (name, params) => localEngine.sendRequest(name, params, requestOptions) };
    const options = { columns, encoding, zone, dateOrder, sheet };
    await openFiles(engine, sources, options, requestOptions);
    const summary = await analyzePending(engine, analysisOptions);
    return { engine, summary, origin: { options, hashFiles: () => Promise.all(sources.map(hashSource)) } };
  };
}
