// Builds dist/: npm run build -- [engine cli page library] [--quick] [--profile].
// --quick optimizes the engine lightly, and --profile keeps function names.
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { compileTargets, configureBuild } from './cmake.mjs';
import { collectNotices } from './notices.mjs';
import { setUpToolchain } from './setup.mjs';
import { exitWithError, projectRoot, runPackage, runProgram } from './shell.mjs';

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' }, profile: { type: 'boolean' } },
  allowPositionals: true,
});
const toolchain = setUpToolchain();

/** @param {string} directory */
const bundleDirectory = (directory) =>
  runPackage('vite', ['build', '--config', `${directory}/vite.config.ts`, '--logLevel', 'warn']);

/** @type {Record<string, () => void>} */
const targets = {
  engine() {
    configureBuild(toolchain, 'wasm', [
      `-DQUICK=${values.quick ? 'ON' : 'OFF'}`,
      `-DPROFILE=${values.profile ? 'ON' : 'OFF'}`,
    ]);
    compileTargets(toolchain, 'wasm');
    mkdirSync(join(projectRoot, 'dist'), { recursive: true });
    copyFileSync(join(projectRoot, 'build/wasm/engine.wasm'), join(projectRoot, 'dist/engine.wasm'));
    runProgram(process.execPath, ['scripts/words.mjs']);
  },
  cli() {
    rmSync(join(projectRoot, 'dist/node'), { recursive: true, force: true });
    bundleDirectory('cli');
  },
  page: () => bundleDirectory('web'),
  library() {
    bundleDirectory('lib/api');
    copyFileSync(join(projectRoot, 'lib/api/types.ts'), join(projectRoot, 'dist/index.d.ts'));
    mkdirSync(join(projectRoot, 'dist/results'), { recursive: true });
    for (const file of readdirSync(join(projectRoot, 'lib/api/results')))
      copyFileSync(
        join(projectRoot, 'lib/api/results', file),
        join(projectRoot, 'dist/results', file.replace(/ts$/, 'd.ts')),
      );
    writeFileSync(join(projectRoot, 'dist/NOTICES.txt'), collectNotices());
  },
};

for (const name of positionals.length ? positionals : Object.keys(targets)) {
  if (!targets[name]) exitWithError(`Unknown build target "${name}"; expected ${Object.keys(targets).join(', ')}.`);
  targets[name]();
}
