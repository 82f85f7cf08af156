import { createHash } from 'node:crypto';
import type { Source } from '../lib/import';
import { readChunks } from '../lib/import/bytes';
import { createFileSource } from './input';

interface HashedSource extends Source {
  getSha256(): Promise<string | null>;
}

/** Returns the file at `path`. A regular file is hashed on demand; a pipe, which cannot be read twice, as it is read. */
export function createHashedSource(path: string): HashedSource {
  const source = createFileSource(path);
  let sha256: string | null = null;
  async function* streamAndHash(): AsyncGenerator<Uint8Array> {
    const hash = createHash('sha256');
    for await (const chunk of readChunks(source)) {
      hash.update(chunk);
      yield chunk;
    }
    sha256 = hash.digest('hex');
  }
  if (source.size === 0) return { ...source, stream: streamAndHash, getSha256: async () => sha256 };
  async function getSha256(): Promise<string | null> {
    if (sha256 === null) for await (const _chunk of streamAndHash());
    return sha256;
  }
  return { ...source, getSha256 };
}
