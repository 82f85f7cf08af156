import { Gzip } from 'fflate';
import type { Engine, RequestOptions } from '../../wasm/engine';
import { agreements, sentiments } from '../../wasm/protocol/common';
import { opinionEditKinds } from '../../wasm/protocol/opinions';
import type { Settings } from '../../wasm/protocol/settings';
import { stanceMethods, stances } from '../../wasm/protocol/stance';
import { type ByteStream, type ExportContext, getDisplayName } from '../export/context';
import { streamFromEngine } from '../export/engine-stream';
import { type Project, projectFormat } from './schema';

const enumValues = new Set<string>([...sentiments, ...agreements, ...stances, ...stanceMethods, ...opinionEditKinds]);
const itemCodePattern = /^[ta]\d+-[\da-f]{4}$/;

/** Excludes stored labels and item codes, which must survive an author named, for example, `Positive`. */
const isUserText = (member: unknown): member is string =>
  typeof member === 'string' && !enumValues.has(member) && !itemCodePattern.test(member);

/** Returns a copy of the JSON `value` in whose strings authors' names are replaced by pseudonyms. */
async function pseudonymizeJson<Value>(engine: Engine, value: Value): Promise<Value> {
  const texts: string[] = [];
  const json = JSON.stringify(value);
  JSON.parse(json, (_, member) => isUserText(member) && texts.push(member));
  const replacements = await engine.sendRequest('pseudonymizeTexts', { texts });
  let index = 0;
  return JSON.parse(json, (_, member) => (isUserText(member) ? replacements[index++] : member));
}

/**
 * Removes `settings.model`, whose vocabulary may contain names, and adds a correction for each sentiment that would
 * change without the model or with the pseudonymized text.
 */
async function replaceModelWithCorrections(engine: Engine, settings: Settings): Promise<Settings> {
  const corrections = new Map<number, Settings['corrections'][number]>();
  for (const { comment, sentiment } of await engine.sendRequest('getModelOverrides', {}))
    corrections.set(comment, { comment, tone: sentiment });
  for (const correction of settings.corrections) {
    const tone = correction.tone ?? corrections.get(correction.comment)?.tone;
    corrections.set(correction.comment, { ...correction, tone });
  }
  return { ...settings, model: null, corrections: [...corrections.values()] };
}

/** With pseudonyms, omits the names and also the secret, which would permit a dictionary attack on them. */
async function buildProject(engine: Engine, context: ExportContext): Promise<Project> {
  const name = getDisplayName(context);
  const { settings } = context.summary;
  if (settings.pseudonymSecret === null) return { name, settings, annotations: context.annotations };
  const { annotations, words, boundaries } = await pseudonymizeJson(engine, {
    // A model's vocabulary may contain names.
    annotations: { ...context.annotations, training: undefined },
    words: settings.words,
    boundaries: settings.boundaries,
  });
  return {
    name,
    annotations,
    settings: { ...(await replaceModelWithCorrections(engine, settings)), words, boundaries, pseudonymSecret: null },
  };
}

/** Streams the project file of the engine's current analysis. */
export async function* writeProject(engine: Engine, context: ExportContext, options: RequestOptions = {}): ByteStream {
  const header = {
    ...projectFormat,
    ...(await buildProject(engine, context)),
    discussion: await engine.sendRequest('getDiscussionHeader', {}),
  };
  const compressed: Uint8Array<ArrayBuffer>[] = [];
  const gzip = new Gzip({ level: 1, mem: 4, mtime: 0 }, (chunk) => compressed.push(chunk as Uint8Array<ArrayBuffer>));
  gzip.push(new TextEncoder().encode(`${JSON.stringify(header)}\n`));
  for await (const chunk of streamFromEngine(engine, { format: 'records' }, options)) {
    gzip.push(chunk);
    yield* compressed.splice(0);
  }
  gzip.push(new Uint8Array(), true);
  yield* compressed;
}
