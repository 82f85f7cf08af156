// Builds everything and runs every test. Name layers of core/ (such as `rank`) to run only their native tests.
import { ensureBrowser } from './browsers.mjs';
import { compileTargets, configureBuild } from './cmake.mjs';
import { setUpToolchain } from './setup.mjs';
import { runPackage, runProgram } from './shell.mjs';

const layers = process.argv.slice(2);
const isFullRun = layers.length === 0;
const toolchain = setUpToolchain();
if (isFullRun) {
  ensureBrowser('chromium');
  ensureBrowser('firefox');
  runProgram(process.execPath, ['scripts/build.mjs']);
}

configureBuild(toolchain, 'native');
compileTargets(toolchain, 'native', isFullRun ? ['all'] : layers.map((layer) => `${layer}_test`));
const filter = isFullRun ? [] : ['-R', `^(${layers.join('|')})$`];
runProgram('ctest', ['--test-dir', 'build/native', '--output-on-failure', '-j', '2', ...filter], {
  env: toolchain.env,
});

if (isFullRun) runPackage('vitest', ['run']);
