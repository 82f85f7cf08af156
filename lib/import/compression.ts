// Decompresses gzip and zstd, with their checksums verified and their output size limited.
import { InputError } from '../messages';
import { blockSize, type Chunks, collectBytes, sliceBytes } from './bytes';
import { libraries } from './libraries';
import { checkDecompressedSize, getMaxDecompressedBytes } from './limits';

/** The input per gzip step. It bounds one step's output to 16 MB, even for a decompression bomb. */
const gzipSliceSize = 2 ** 14;

/** Uses pako, because `DecompressionStream` rejects files of several members, as `cat` and `bgzip` write them. */
export async function* decompressGzip(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const { Inflate } = await libraries.loadGzip();
  const output: Uint8Array[] = [];
  let [compressedSize, decompressedSize] = [0, 0];
  const onData = (bytes: Uint8Array): void => {
    decompressedSize += bytes.length;
    checkDecompressedSize(decompressedSize, compressedSize);
    output.push(bytes);
  };
  let inflater = Object.assign(new Inflate(), { onData });
  for await (const chunk of chunks)
    for (const slice of sliceBytes(chunk, gzipSliceSize)) {
      // A member ended with the previous slice. Zero bytes after it are padding.
      if (inflater.ended && slice[0] !== 0) inflater = Object.assign(new Inflate(), { onData });
      compressedSize += slice.length;
      if (!inflater.push(slice)) throw new InputError('damaged_archive');
      yield* output.splice(0);
    }
  if (!inflater.ended) throw new InputError('damaged_archive');
}

interface HeapBlock {
  ptr: number;
  size: number;
}

/** The library's binding of `ZSTD_decompress`. Its public methods stream, which limits the window to 128 MB. */
interface ZstdBinding {
  _mainModule: {
    dataToHeap(bytes: Uint8Array): HeapBlock;
    malloc(size: number): HeapBlock;
    free(block: HeapBlock): void;
    heapView(block: HeapBlock): Uint8Array;
  };
  _zstdClass: {
    decompress(output: number, capacity: number, input: number, inputSize: number): number;
    isError(result: number): number;
    getErrorName(result: number): string;
  };
}

/** The window descriptor (RFC 8878, 3.1.1.1.2) for 1 GiB, the most that a 32-bit build of zstd accepts. */
const maxWindowDescriptor = 0xa0;

/** Decompresses all frames into one buffer, which then serves as the window, whatever its declared size. */
export async function* decompressZstd(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const Zstd = await libraries.loadZstd();
  const compressed = await collectBytes(chunks);
  const instance = Zstd.load();
  // WebAssembly memory never shrinks, so the instance is removed from the library's cache and serves only this file.
  Zstd.unload();
  const { _mainModule: heap, _zstdClass: zstd } = (await instance) as unknown as ZstdBinding;
  const input = heap.dataToHeap(compressed);
  if (!input.ptr) throw new InputError('out_of_memory');
  // Reddit dumps declare 2 GiB, of which the size limit lets at most 1 GiB be used.
  const hasWindowDescriptor = compressed[0] === 0x28 && (compressed[4] & 0x20) === 0;
  if (hasWindowDescriptor) heap.heapView(input)[5] = Math.min(compressed[5], maxWindowDescriptor);
  const maxCapacity = getMaxDecompressedBytes(compressed.length);
  for (let capacity = Math.min(2 ** 20 + 16 * compressed.length, maxCapacity); ;) {
    const output = heap.malloc(capacity);
    if (!output.ptr) throw new InputError('out_of_memory');
    const size = zstd.decompress(output.ptr, capacity, input.ptr, input.size);
    if (!zstd.isError(size)) {
      for (const block of sliceBytes(heap.heapView({ ptr: output.ptr, size }), blockSize)) yield block.slice();
      return;
    }
    const reason = zstd.getErrorName(size);
    if (!/too small/.test(reason)) throw new InputError(/memory/.test(reason) ? 'long_window' : 'damaged_archive');
    checkDecompressedSize(capacity + 1, compressed.length);
    heap.free(output);
    capacity = Math.min(4 * capacity, maxCapacity);
  }
}
