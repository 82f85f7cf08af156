import { spawnSync } from 'node:child_process';

export const samplePath = 'samples/en.csv';

export const runCli = (...args: string[]) =>
  spawnSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8' });

/** Returns the parsed output of `analyze --json` for the English sample, with the additional `flags`. */
export const analyzeSample = (...flags: string[]) =>
  JSON.parse(runCli('analyze', samplePath, '--json', ...flags).stdout);
