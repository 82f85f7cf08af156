import { Zip, type ZipInputFile } from 'fflate';
import { type Chunks, concatBytes } from '../import/bytes';
import type { ByteStream } from './context';
import { pipeThrough } from './streams';

export interface ZipPart {
  path: string;
  content: Chunks;
}

const gzipHeaderSize = 10;
const gzipTrailerSize = 8;

/**
 * Yields a zip file of `parts`, consuming each before it requests the next. The platform's zlib does the work: a gzip
 * stream (RFC 1952) is the deflate data that zip needs, between a fixed header and a trailer with its CRC-32 and size.
 */
export async function* streamZip(parts: Iterable<ZipPart>): ByteStream {
  const output: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    output.push(chunk as Uint8Array<ArrayBuffer>);
  });
  for (const { path, content } of parts) {
    const file: ZipInputFile = { filename: path, compression: 8, mtime: new Date(2000, 0), size: 0, crc: 0 };
    zip.add(file);
    const source = (async function* () {
      yield* content;
    })();
    let tail: Uint8Array = new Uint8Array();
    let start = gzipHeaderSize;
    try {
      for await (const chunk of pipeThrough(new CompressionStream('gzip'), source)) {
        tail = concatBytes([tail, chunk]);
        if (tail.length <= start + gzipTrailerSize) continue;
        file.ondata?.(null, tail.slice(start, -gzipTrailerSize), false);
        [tail, start] = [tail.slice(-gzipTrailerSize), 0];
        yield* output.splice(0);
      }
    } finally {
      // Waits until an abandoned source has released its resources.
      await source.return();
    }
    const trailer = new DataView(tail.buffer);
    [file.crc, file.size] = [trailer.getInt32(0, true), trailer.getUint32(4, true)];
    file.ondata?.(null, new Uint8Array(), true);
  }
  zip.end();
  yield* output;
}
