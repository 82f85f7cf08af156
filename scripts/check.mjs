// Checks formatting, lint and types. `--fix` only formats, and applies Biome's and Ruff's safe fixes.
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { configureBuild } from './cmake.mjs';
import { ensurePrefix, setUpToolchain } from './setup.mjs';
import { exitWithError, projectRoot, runPackage, runProgram } from './shell.mjs';

const toolchain = setUpToolchain();
const { env } = toolchain;
const fileListing = runProgram('git', ['ls-files', '-co', '--exclude-standard', '*.cpp', '*.hpp'], { stdio: 'pipe' });
const cppFiles = String(fileListing.stdout)
  .split('\n')
  .filter((file) => file && existsSync(join(projectRoot, file)));

/** Both tools are native programs; pyproject.toml configures them. @param {'ruff' | 'ty'} tool @param {string[]} toolArguments */
const runPythonTool = (tool, toolArguments) =>
  runProgram(join(ensurePrefix(['ruff=0.16', 'ty=0.0.28']), 'bin', tool), toolArguments);

/** Configures `kind` and returns its translation units, most of which are unity sources. @param {'wasm' | 'tidy'} kind */
function listTranslationUnits(kind) {
  configureBuild(toolchain, kind);
  const commands = JSON.parse(readFileSync(join(projectRoot, `build/${kind}/compile_commands.json`), 'utf8'));
  return commands.map((/** @type {{ file: string }} */ { file }) => file);
}

/** @param {'wasm' | 'tidy'} kind @param {string[]} files @param {string[]} [flags] */
function runClangTidy(kind, files, flags = []) {
  // clang-tidy's package lacks the compiler's own headers. It cannot read that older compiler's SSE ones, which
  // Eigen, dlib and fast_float do without.
  const compilerFlags = [...flags, `-resource-dir=${toolchain.compilerPrefix}/lib/clang/21`, '-U__SSE2__'];
  const command = [
    'clang-tidy',
    '--quiet',
    '--config-file=.clang-tidy',
    '-p',
    `build/${kind}`,
    ...compilerFlags.map((flag) => `--extra-arg=${flag}`),
  ];
  const options = { env, input: files.join('\n'), stdio: ['pipe', 'inherit', 'inherit'] };
  runProgram('xargs', ['-n', '1', '-P', String(availableParallelism()), ...command], options);
}

/** Does the work of misc-unused-using-decls, which does not see the sources that a unity source includes. */
function checkUsingDeclarations() {
  for (const file of cppFiles) {
    const source = readFileSync(join(projectRoot, file), 'utf8');
    for (const [, names] of source.matchAll(/^\s*using (\w+::[^;=]+);/gm))
      for (const name of names.split(',').map((qualified) => qualified.split('::').at(-1)))
        if (!RegExp(`(?<!::)\\b${name}\\b`).test(source)) exitWithError(`${file}: unused using declaration "${name}".`);
  }
}

if (process.argv.includes('--fix')) {
  runProgram('clang-format', ['-i', ...cppFiles], { env });
  runPackage('biome', ['check', '--write']);
  runPythonTool('ruff', ['check', '--fix-only']);
  runPythonTool('ruff', ['format']);
} else {
  runProgram('clang-format', ['--dry-run', '--Werror', ...cppFiles], { env });
  runPackage('biome', ['ci', '--error-on-warnings']);
  runPackage('tsc', ['--strict']);
  runPythonTool('ruff', ['format', '--check']);
  runPythonTool('ruff', ['check']);
  runPythonTool('ty', ['check']);
  const wasmSources = listTranslationUnits('wasm').filter((file) =>
    /\/(engine|pack_words|extract_features)\.dir\//.test(file),
  );
  const emscriptenFlags = String(runProgram('em++', ['--cflags', '-fwasm-exceptions'], { env, stdio: 'pipe' }).stdout);
  runClangTidy('wasm', wasmSources, [...emscriptenFlags.trim().split(' '), '-Qunused-arguments']);
  const fuzzers = cppFiles.filter((file) => file.startsWith('tests/fuzz/'));
  runClangTidy('tidy', [...listTranslationUnits('tidy'), ...fuzzers], [`-I${join(projectRoot, 'tests/core')}`]);
  checkUsingDeclarations();
}
