import { createTooLargeError } from './limits';
import type { Source } from './types';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export const blockSize = 2 ** 19;
export const encodeUtf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Wraps `text` as a file named `name`. */
export function createTextSource(name: string, text: string): Source {
  const blob = new Blob([text]);
  return { name, size: blob.size, stream: () => blob.stream() };
}

export function readChunks(source: Pick<Source, 'stream'>): AsyncIterable<Uint8Array> {
  const stream = source.stream();
  return 'getReader' in stream ? iterateStream(stream) : stream;
}

/** Yields the chunks of `stream`. Safari before 27 and Chrome before 124 cannot iterate a `ReadableStream`. */
export async function* iterateStream<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

export function concatBytes(chunkList: Uint8Array[]): Uint8Array {
  if (chunkList.length === 1) return chunkList[0];
  const result = new Uint8Array(chunkList.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunkList) {
    result.set(chunk, offset);
    offset += chunk.length;
  }
  return result;
}

export function* sliceBytes(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  for (let offset = 0; offset < bytes.length; offset += size) yield bytes.subarray(offset, offset + size);
}

/** Regroups `chunks` into blocks of `blockSize`, so that no later stage depends on the chunk boundaries. */
export async function* splitIntoBlocks(chunks: Chunks): AsyncGenerator<Uint8Array> {
  let chunkList: Uint8Array[] = [];
  let remaining = blockSize;
  for await (let chunk of chunks) {
    while (chunk.length >= remaining) {
      yield concatBytes([...chunkList, chunk.subarray(0, remaining)]);
      [chunk, chunkList, remaining] = [chunk.subarray(remaining), [], blockSize];
    }
    if (chunk.length > 0) chunkList.push(chunk);
    remaining -= chunk.length;
  }
  if (chunkList.length > 0) yield concatBytes(chunkList);
}

/** A stream whose first block has been read ahead. */
export interface PeekedStream {
  head: Uint8Array;
  /** Whether `head` is the entire stream. */
  isComplete: boolean;
  /** All blocks, including `head`. Can be iterated only once. */
  blocks: AsyncIterable<Uint8Array>;
  close(): Promise<unknown>;
}

export async function peekStream(chunks: Chunks): Promise<PeekedStream> {
  const remainingBlocks = splitIntoBlocks(chunks);
  const head = (await remainingBlocks.next()).value ?? new Uint8Array();
  async function* readBlocks(): AsyncGenerator<Uint8Array> {
    yield head;
    yield* remainingBlocks;
  }
  return {
    head,
    isComplete: head.length < blockSize,
    blocks: readBlocks(),
    close: () => remainingBlocks.return(undefined),
  };
}

/** Passes `chunks` through, and throws `too_large` once they exceed `maxBytes`. */
export async function* limitSize(maxBytes: number, chunks: Chunks): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > maxBytes) throw createTooLargeError(maxBytes);
    yield chunk;
  }
}

export async function collectBytes(chunks: Chunks): Promise<Uint8Array> {
  const chunkList: Uint8Array[] = [];
  for await (const chunk of chunks) chunkList.push(chunk);
  return concatBytes(chunkList);
}

export async function* decodeChunks(chunks: Chunks, encoding = 'utf-8'): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** Encodes `lines` as UTF-8, in chunks of about `blockSize`. */
export function* encodeLines(lines: Iterable<string>): Generator<Uint8Array> {
  let text = '';
  for (const line of lines) {
    text += `${line}\n`;
    if (text.length < blockSize) continue;
    yield encodeUtf8(text);
    text = '';
  }
  yield encodeUtf8(text);
}

/** Returns whether `bytes` has `signature` at `offset`. Each character of `signature` stands for one byte. */
export const hasSignature = (bytes: Uint8Array, signature: string, offset = 0): boolean =>
  [...signature].every((character, index) => bytes[offset + index] === character.charCodeAt(0));
