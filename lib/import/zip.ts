import type { FileEntry } from '@zip.js/zip.js';
import { InputError } from '../messages';
import { concatBytes, iterateStream } from './bytes';
import { decodeBytes } from './encoding';
import { libraries } from './libraries';
import { maxMemberCount } from './limits';

export interface ZipMember {
  name: string;
  /** The declared size. Reading fails if the content differs from it, or from its CRC-32. */
  size: number;
  read(): AsyncGenerator<Uint8Array>;
}

async function* readEntry(entry: FileEntry): AsyncGenerator<Uint8Array> {
  let fail: (error: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      fail = (error) => controller.error(error);
    },
  });
  const completion = entry.getData(writable);
  // A failure before the first write, as for an encrypted entry, would leave `readable` open.
  completion.catch((error) => fail(error));
  try {
    yield* iterateStream(readable);
    await completion;
  } catch {
    throw new InputError('damaged_archive');
  }
}

/** Lists the files in `zip`. Windows writes names in the system's code page, such as GBK, which the format omits. */
export async function listZipMembers(zip: Uint8Array): Promise<ZipMember[]> {
  const { Uint8ArrayReader, ZipReader } = await libraries.loadZip();
  // Names are only displayed, never used as paths.
  const options = { checkCrc32: true, useWebWorkers: false, filenameValidation: 'tolerant' } as const;
  const entries: FileEntry[] = [];
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(zip), options).getEntriesGenerator())
      if (!entry.directory && entries.push(entry) > maxMemberCount) break;
  } catch {
    throw new InputError('damaged_archive');
  }
  if (entries.length > maxMemberCount) throw new InputError('too_many_files');
  const unflaggedEntries = entries.filter(({ filenameUTF8 }) => !filenameUTF8);
  const rawNames = concatBytes(unflaggedEntries.flatMap(({ rawFilename }) => [rawFilename, Uint8Array.of(10)]));
  const decodedNames = (await decodeBytes(rawNames)).split('\n');
  const nameByEntry = new Map(unflaggedEntries.map((entry, index) => [entry, decodedNames[index]]));
  return entries.map((entry) => ({
    name: (nameByEntry.get(entry) ?? entry.filename).replaceAll('\\', '/'),
    size: entry.uncompressedSize,
    read: () => readEntry(entry),
  }));
}
