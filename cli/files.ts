import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../lib/messages';
import { booleanFlag } from './flags';

const terminationSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export const forceFlag = booleanFlag('Replace an existing file');

export const readTextFile = async (path: string): Promise<string> => new TextDecoder().decode(await readFile(path));

/** Throws if `saveFile` would reject `path`, so that a command can fail before its long-running work. */
export function checkWritable(path: string, force = false): void {
  if (!force && existsSync(path)) throw new InputError('file_exists', { path });
  if (!existsSync(dirname(path))) throw new InputError('no_directory', { directory: dirname(path) });
}

/** Writes `content` to a temporary file and renames it to `path`, so that a failure or signal leaves no partial file. */
export async function saveFile(path: string, content: Parameters<typeof writeFile>[1], force = false): Promise<void> {
  const temporaryPath = `${path}.${process.pid}.partial`;
  const removeTemporaryFile = (): void => rmSync(temporaryPath, { force: true });
  function terminate(signal: NodeJS.Signals): void {
    removeTemporaryFile();
    // The listener was registered with `once`, so the default action now ends the process with the signal's status.
    process.kill(process.pid, signal);
  }
  for (const signal of terminationSignals) process.once(signal, terminate);
  try {
    // Created synchronously, so that it cannot appear after `terminate` has removed it.
    writeFileSync(temporaryPath, '', { flag: 'wx' });
    await writeFile(temporaryPath, content, { flag: 'r+' });
    checkWritable(path, force);
    await rename(temporaryPath, path);
  } finally {
    removeTemporaryFile();
    for (const signal of terminationSignals) process.off(signal, terminate);
  }
}
