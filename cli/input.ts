// Reads input files from disk or standard input, under the flags that override the importer's inference.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { dateOrders, type ImportReport, type OpenOptions, openFiles, roles, type Source } from '../lib/import';
import { blockSize } from '../lib/import/bytes';
import { normalizeColumnName } from '../lib/import/column-names';
import { type ErrorCode, InputError } from '../lib/messages';
import type { Engine } from '../wasm/engine';
import { UsageError } from './command';
import { choiceFlag, type FlagValues, repeatableFlag, stringFlag } from './flags';

/** Parses `ROLE=NAME`. An empty NAME yields null, which leaves the role unassigned. */
function parseColumnAssignment(text: string): [role: string, column: string | null] {
  const [, roleName = '', column] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const role = roles.find((candidate) => normalizeColumnName(candidate) === normalizeColumnName(roleName));
  if (!role) throw new InvalidArgumentError(`Expected ROLE=NAME, where ROLE is one of ${roles.join(', ')}.`);
  return [role, column || null];
}

export const importFlags = {
  column: repeatableFlag(
    'ROLE=NAME',
    `Say which column is the ${roles.join(', ')}; no NAME for none`,
    parseColumnAssignment,
  ),
  encoding: stringFlag('NAME', 'The encoding of the files, such as gb18030'),
  zone: stringFlag('ZONE', 'For periods, and times that name no zone: Asia/Shanghai, +08:00'),
  dateOrder: choiceFlag('ORDER', 'What comes first in a date such as 03/05/24', dateOrders),
  sheet: stringFlag('NAME', 'The only sheet of a workbook to read'),
};

const reasonByErrno: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission is denied',
};

function createReadError(path: string, { code = 'unknown error' }: NodeJS.ErrnoException): InputError {
  const reason = reasonByErrno[code] ?? code;
  // `file` stops the importer from prefixing the name; the explicit message stops the catalogue from doing so.
  return new InputError('unreadable_file', { file: path, path, reason }, `${path} cannot be read: ${reason}.`);
}

/** Returns the file at `path` as a `Source`, or standard input for `-`. */
export function createFileSource(path: string): Source {
  if (path === '-') return { name: 'standard input', size: 0, stream: () => process.stdin };
  async function* readBlocks(): AsyncGenerator<Uint8Array> {
    let descriptor: number | undefined;
    try {
      descriptor = openSync(path, 'r');
      for (;;) {
        const block = Buffer.allocUnsafeSlow(blockSize);
        const byteCount = readSync(descriptor, block);
        if (byteCount === 0) return;
        yield block.subarray(0, byteCount);
      }
    } catch (error) {
      throw createReadError(path, error as NodeJS.ErrnoException);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }
  try {
    const { size, mtimeMs } = statSync(path);
    return { name: basename(path), size, lastModified: mtimeMs, stream: readBlocks };
  } catch (error) {
    throw createReadError(path, error as NodeJS.ErrnoException);
  }
}

const hintByErrorCode: Partial<Record<ErrorCode, string>> = {
  ambiguous_dates: 'Add --date-order day, month or year.',
  implausible_text: 'Name one with --column text=NAME.',
  missing_column: 'Name one with --column text=NAME.',
};

export function getOpenOptions({
  column = [],
  encoding,
  zone,
  dateOrder,
  sheet,
}: FlagValues<typeof importFlags>): OpenOptions {
  return { columns: Object.fromEntries(column), encoding, zone, dateOrder, sheet };
}

/** Imports `sources` as the engine's pending discussion. */
export async function importFiles(
  engine: Engine,
  sources: Source[],
  values: FlagValues<typeof importFlags>,
): Promise<ImportReport> {
  try {
    return await openFiles(engine, sources, getOpenOptions(values));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.code === 'unknown_zone' || error.code === 'unknown_encoding') throw new UsageError(error.message);
    if (hintByErrorCode[error.code]) error.message += ` ${hintByErrorCode[error.code]}`;
    throw error;
  }
}
