// Configures and builds the C++: as WebAssembly for the product, and natively under sanitizers for tests and fuzzers.
// The tests use GCC. The fuzzers need Clang, as does `tidy`, which is only configured, for its compile commands.
import { availableParallelism } from 'node:os';
import { exitWithError, findProgram, runProgram } from './shell.mjs';

/** @typedef {import('./setup.mjs').Toolchain} Toolchain */
/** @typedef {'wasm' | 'native' | 'fuzz' | 'tidy'} BuildKind */

/** @returns {string} */
const findGcc = () =>
  findProgram('g++-16', 'g++') ?? exitWithError('The native tests need GCC 16 or later, as g++ on the PATH.');

/** @param {Toolchain} toolchain @param {BuildKind} kind @param {string[]} [definitions] */
export function configureBuild({ compilerPrefix, env }, kind, definitions = []) {
  const compilerArgument =
    kind === 'wasm'
      ? `--toolchain=${compilerPrefix}/lib/emscripten-4.0.9/cmake/Modules/Platform/Emscripten.cmake`
      : `-DCMAKE_CXX_COMPILER=${kind === 'native' ? findGcc() : `${compilerPrefix}/bin/clang++`}`;
  const args = ['-S', '.', '-B', `build/${kind}`, '-G', 'Ninja', `-DTOOLCHAIN=${compilerPrefix}`, compilerArgument];
  runProgram('cmake', [...args, '-DCMAKE_CXX_COMPILER_LAUNCHER=ccache', ...definitions], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** @param {Toolchain} toolchain @param {BuildKind} kind @param {string[]} [targets] */
export function compileTargets({ env }, kind, targets = ['all']) {
  const jobCount = env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  const quietFlags = process.stdout.isTTY ? [] : ['--quiet'];
  runProgram('ninja', ['-C', `build/${kind}`, '-j', jobCount, ...quietFlags, ...targets], { env });
}
