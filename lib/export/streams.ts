import { readChunks } from '../import/bytes';

/** Yields the chunks of `source` as transformed by `transform`, such as a `CompressionStream`. */
export async function* pipeThrough(
  transform: ReadableWritablePair<Uint8Array<ArrayBuffer>, BufferSource>,
  source: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const chunks = source[Symbol.asyncIterator]();
  const input = new ReadableStream<BufferSource>({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value as BufferSource);
    },
    cancel: async () => void (await chunks.return?.()),
  });
  yield* readChunks({ stream: () => input.pipeThrough(transform) }) as AsyncGenerator<Uint8Array<ArrayBuffer>>;
}

/** Concatenates `chunks`. Each becomes a blob on arrival, so that the browser can page it out of memory. */
export async function collectBlob(chunks: AsyncIterable<Uint8Array<ArrayBuffer>>): Promise<Blob> {
  const parts: Blob[] = [];
  for await (const chunk of chunks) parts.push(new Blob([chunk]));
  return new Blob(parts, { type: 'application/octet-stream' });
}
