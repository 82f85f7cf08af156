// Fuzzes the parsers: npm run fuzz -- [--seconds N] [NAME ...]. Without --seconds, a short run from a fixed seed.
// A name is a file of tests/fuzz, or `typescript` for the fast-check properties.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { compileTargets, configureBuild } from './cmake.mjs';
import { setUpToolchain } from './setup.mjs';
import { exitWithError, projectRoot, runPackage, runProgram } from './shell.mjs';

const { values, positionals } = parseArgs({ options: { seconds: { type: 'string' } }, allowPositionals: true });
const fuzzers = readdirSync(join(projectRoot, 'tests/fuzz')).flatMap((file) => file.match(/.*(?=\.cpp$)/) ?? []);
const names = [...fuzzers, 'typescript'];
if (positionals.some((name) => !names.includes(name)))
  exitWithError(`Unknown fuzz target; expected ${names.join(', ')}.`);
// The ordinary tests hold the short runs of fast-check.
const selectedNames = positionals.length ? positionals : values.seconds ? names : fuzzers;
const toolchain = setUpToolchain();
runProgram(process.execPath, [
  'scripts/build.mjs',
  ...(existsSync(join(projectRoot, 'dist/words.bin')) ? ['cli'] : ['engine', 'cli']),
]);

for (const name of selectedNames.filter((name) => name !== 'typescript')) {
  configureBuild(toolchain, 'fuzz', ['-DFUZZ=ON']);
  compileTargets(toolchain, 'fuzz', [`${name}_fuzz`]);
  const corpusDirectory = `build/fuzz/corpus/${name}`;
  mkdirSync(join(projectRoot, corpusDirectory), { recursive: true });
  const seedDirectories = [`tests/fuzz/seeds/${name}`].filter((directory) => existsSync(join(projectRoot, directory)));
  const durationFlags = values.seconds ? [`-max_total_time=${values.seconds}`] : ['-runs=3000', '-seed=1'];
  const limitFlags = ['-timeout=5', '-rss_limit_mb=2048', '-max_len=4096'];
  const outputFlags = [
    '-verbosity=0',
    '-print_funcs=0',
    '-print_final_stats=1',
    `-artifact_prefix=build/fuzz/${name}-`,
  ];
  console.log(name);
  runProgram(`build/fuzz/${name}_fuzz`, [
    corpusDirectory,
    ...seedDirectories,
    ...durationFlags,
    ...limitFlags,
    ...outputFlags,
  ]);
}

if (selectedNames.includes('typescript')) {
  process.env.FUZZ_SECONDS = values.seconds ?? '';
  const tests = readdirSync(join(projectRoot, 'tests'), { recursive: true }).map((file) => `tests/${file}`);
  const isFuzzTest = (/** @type {string} */ file) =>
    readFileSync(join(projectRoot, file), 'utf8').includes("/fuzz/settings'");
  runPackage('vitest', ['run', ...tests.filter((file) => file.endsWith('.test.ts') && isFuzzTest(file))]);
}
