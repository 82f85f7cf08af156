// On file://, WebKit lets a worker read no blob, not even its own. There the page reads files on the worker's behalf.

export interface ChunkRequest {
  chunkId: number;
  fileId: number;
  offset: number;
}

export type ChunkResponse = { chunkId: number } & ({ bytes: Uint8Array } | { error: string });

const chunkSize = 2 ** 19;
let nextChunkId = 0;
const pendingChunks = new Map<number, (response: ChunkResponse) => void>();

/** Returns each file that is a member of `params`, or an element of one. */
export const collectFiles = (params: unknown): File[] =>
  Object.values(params ?? {}).flatMap((member) => {
    const candidates: unknown[] = Array.isArray(member) && member[0] instanceof File ? member : [member];
    return candidates.filter((candidate) => candidate instanceof File);
  });

/** Serves `request` in the page. `file` is undefined if its call has ended. */
export async function readChunk(file: File | undefined, { chunkId, offset }: ChunkRequest): Promise<ChunkResponse> {
  if (!file) return { chunkId, error: 'The call that supplied the file has ended.' };
  try {
    return { chunkId, bytes: new Uint8Array(await file.slice(offset, offset + chunkSize).arrayBuffer()) };
  } catch (error) {
    return { chunkId, error: String(error) };
  }
}

export function handleChunkResponse(response: ChunkResponse): void {
  pendingChunks.get(response.chunkId)?.(response);
  pendingChunks.delete(response.chunkId);
}

function createRelayedStream(fileId: number, size: number): ReadableStream<Uint8Array> {
  let offset = 0;
  return new ReadableStream({
    async pull(controller) {
      if (offset >= size) return controller.close();
      const response = await new Promise<ChunkResponse>((resolve) => {
        const request: ChunkRequest = { chunkId: nextChunkId++, fileId, offset };
        pendingChunks.set(request.chunkId, resolve);
        self.postMessage(request);
      });
      if ('error' in response) throw new DOMException(response.error, 'NotReadableError');
      offset += chunkSize;
      controller.enqueue(response.bytes);
    },
  });
}

/** In a worker that cannot read blobs, redirects the `stream` method of each file in `params` to the page. */
export async function relayUnreadableFiles(params: unknown, fileIds: number[]): Promise<void> {
  if (fileIds.length === 0) return;
  try {
    await new Blob(['probe']).arrayBuffer();
  } catch {
    for (const [index, file] of collectFiles(params).entries())
      Object.assign(file, { stream: () => createRelayedStream(fileIds[index], file.size) });
  }
}
