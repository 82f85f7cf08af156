// Size limits on input files. The limits on the number of comments and on one text are in core/table/table.hpp.
import { InputError } from '../messages';

const megabyte = 2 ** 20;
/** For formats that are parsed as a stream: CSV and JSON Lines. */
export const maxStreamedBytes = 1024 * megabyte;
/** For formats that are parsed in memory: JSON, XML and workbooks. */
export const maxParsedBytes = 256 * megabyte;
export const maxNestingDepth = 5000;
export const maxCellCount = 50_000_000;
export const maxMemberCount = 50_000;

export const createTooLargeError = (maxBytes: number): InputError =>
  new InputError('too_large', { limit: maxBytes === maxStreamedBytes ? '1 GB' : `${maxBytes / megabyte} MB` });

/** Real comments compress about tenfold, so a ratio above 200 reveals a decompression bomb long before 1 GB. */
export const getMaxDecompressedBytes = (compressedBytes: number): number =>
  Math.min(maxStreamedBytes, Math.max(64 * megabyte, 200 * compressedBytes));

/** Throws if `decompressedBytes` exceeds the absolute limit, or the limit relative to `compressedBytes`. */
export function checkDecompressedSize(decompressedBytes: number, compressedBytes: number): void {
  if (decompressedBytes > maxStreamedBytes) throw createTooLargeError(maxStreamedBytes);
  if (decompressedBytes > getMaxDecompressedBytes(compressedBytes)) throw new InputError('packed_too_tightly');
}
