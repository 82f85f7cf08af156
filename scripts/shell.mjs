// Process helpers shared by the project scripts.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('..', import.meta.url));

/** Prints `message` and exits with status 1. @param {string} message @returns {never} */
export function exitWithError(message) {
  console.error(message);
  process.exit(1);
}

/** Returns the path of the first of `names` on the PATH. @param {string[]} names @returns {string | undefined} */
export function findProgram(...names) {
  const directories = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync);
}

/**
 * Runs `program` in the project root, and exits if it fails.
 * @param {string} program @param {string[]} args @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runProgram(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: projectRoot, stdio: 'inherit', ...options });
  if (result.status !== 0)
    exitWithError(`${program} failed: ${result.error?.message ?? `exit status ${result.status ?? result.signal}`}.`);
  return result;
}

/** Runs the executable `name` of an installed npm package. @param {string} name @param {string[]} args */
export function runPackage(name, args) {
  runProgram(join(projectRoot, 'node_modules/.bin', name), args);
}
