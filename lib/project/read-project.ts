// Reads a project file: gzip around one line of JSON (the header), then one line for each thread, author and comment.
import * as v from 'valibot';
import type { Engine, RequestOptions } from '../../wasm/engine';
import { pipeThrough } from '../export/streams';
import { readChunks } from '../import/bytes';
import { checkDecompressedSize } from '../import/limits';
import type { Source } from '../import/types';
import { InputError } from '../messages';
import { type Project, type ProjectHeader, projectExtension, projectFormat, projectHeaderSchema } from './schema';

const maxHeaderLength = 256 * 2 ** 20;
const maxHeaderDepth = 64;
const gzipFirstByte = 0x1f;
const signature = `{"format":"${projectFormat.format}"`;

const createDamagedError = (cause: string): InputError => new InputError('project_damaged', { cause });

/** Yields the decompressed bytes of `source`, which a browser or the user may have decompressed already. */
async function* decompressProject(source: Source): AsyncGenerator<Uint8Array> {
  let isCompressed = false;
  for await (const chunk of readChunks(source)) {
    isCompressed = chunk[0] === gzipFirstByte;
    break;
  }
  yield* isCompressed ? pipeThrough(new DecompressionStream('gzip'), readChunks(source)) : readChunks(source);
}

/** Returns whether `source` is a project file, judged by its extension or else by its first bytes. */
export async function isProject(source: Source): Promise<boolean> {
  if (source.name.toLowerCase().endsWith(projectExtension)) return true;
  let prefix = '';
  try {
    for await (const chunk of decompressProject(source)) {
      prefix += String.fromCharCode(...chunk.subarray(0, signature.length));
      if (prefix.length >= signature.length) break;
    }
  } catch {
    // `openFiles` reports an unreadable file.
  }
  return prefix.startsWith(signature);
}

const exceedsDepth = (value: unknown, maxDepth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (maxDepth === 0 || Object.values(value).some((member) => exceedsDepth(member, maxDepth - 1)));

function parseHeader(line: string): ProjectHeader {
  const header = JSON.parse(line);
  if (header.version > projectFormat.version) throw new InputError('project_too_new');
  if (!Number.isInteger(header.version) || header.version < 1)
    throw createDamagedError('the header has no valid "version"');
  if (exceedsDepth(header, maxHeaderDepth))
    throw createDamagedError(`the header is nested deeper than ${maxHeaderDepth} levels`);
  const result = v.safeParse(projectHeaderSchema, header, { abortEarly: true });
  if (!result.success) throw createDamagedError(`${v.getDotPath(result.issues[0])} is not valid`);
  return result.output;
}

/** Yields each decompressed chunk with its text. Throws on invalid UTF-8 or past the size limit. */
async function* readValidatedChunks(source: Source): AsyncGenerator<{ bytes: Uint8Array; text: string }> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let decompressedSize = 0;
  for await (const bytes of decompressProject(source)) {
    decompressedSize += bytes.length;
    checkDecompressedSize(decompressedSize, source.size);
    yield { bytes, text: decoder.decode(bytes, { stream: true }) };
  }
}

async function readProject(engine: Engine, source: Source, options: RequestOptions): Promise<Project> {
  let firstLine = '';
  let header: ProjectHeader | undefined;
  for await (let { bytes, text } of readValidatedChunks(source)) {
    options.signal?.throwIfAborted();
    if (!header) {
      const isWithinSignature = firstLine.length < signature.length;
      firstLine += text.split('\n', 1)[0];
      if (isWithinSignature && !signature.startsWith(firstLine.slice(0, signature.length))) break;
      if (firstLine.length > maxHeaderLength) throw createDamagedError('the header exceeds the limit of 256 MB');
      if (!text.includes('\n')) continue;
      header = parseHeader(firstLine);
      await engine.sendRequest('beginRecordImport', header.discussion);
      bytes = bytes.subarray(bytes.indexOf(0x0a) + 1);
    }
    await engine.sendRequest('feedRecords', { bytes }, options);
  }
  if (!header) throw createDamagedError('it does not begin with a project header');
  await engine.sendRequest('endRecordImport', {});
  return { name: header.name, settings: header.settings, annotations: header.annotations };
}

/** Makes the project's discussion the pending one. Follow with `runAnalysis`, with `usePending` and its settings. */
export async function openProject(engine: Engine, source: Source, options: RequestOptions = {}): Promise<Project> {
  try {
    return await readProject(engine, source, options);
  } catch (error) {
    await engine.sendRequest('endRecordImport', { discard: true });
    if (error instanceof InputError && error.code === 'unknown_zone')
      throw createDamagedError(`its time zone "${error.values.zone}" is unknown`);
    if (error instanceof InputError || options.signal?.aborted) throw error;
    throw createDamagedError('it is truncated, or was modified after it was saved');
  }
}
