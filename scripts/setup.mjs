// Installs the npm packages, and the pinned C++ toolchain into a cache directory that clones share.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { exitWithError, findProgram, projectRoot, runProgram } from './shell.mjs';

const cacheDirectory =
  process.env.BELLWETHER_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'bellwether');

/** The conda packages whose code is linked into the engine. */
export const linkedLibraries = [
  'emscripten=4.0.9',
  'eigen=5.0.1',
  'nlohmann_json=3.12.0',
  'unordered_dense=4.8.1',
  'fast_float=8.1.0',
  'dlib-cpp=20.0.1',
  'magic_enum=0.9.8',
  'libboost-headers=1.91.0',
];

/** @param {string} text */
const computeDigest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** Returns a conda prefix named by a digest of `packages`, and creates it on first use. @param {string[]} packages */
export function ensurePrefix(packages) {
  const prefix = join(cacheDirectory, computeDigest(packages.join()));
  const completionMarker = join(prefix, 'finished');
  if (existsSync(completionMarker)) return prefix;
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda) exitWithError('The build needs micromamba or conda on the PATH: see https://mamba.readthedocs.io.');
  console.error(`Installing ${packages[0]} and other build tools into ${prefix} (once).`);
  rmSync(prefix, { recursive: true, force: true });
  runProgram(conda, ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
  writeFileSync(completionMarker, '');
  return prefix;
}

/** Copies licences into `prefix` from conda's package cache, which may be cleaned later. @param {string} prefix */
function copyLicenses(prefix) {
  const metadataDirectory = join(prefix, 'conda-meta');
  for (const pin of linkedLibraries.filter((pin) => !existsSync(join(prefix, 'licenses', pin)))) {
    const record = readdirSync(metadataDirectory).find((file) => file.startsWith(`${pin.replace('=', '-')}-`));
    const metadata = JSON.parse(readFileSync(join(metadataDirectory, record), 'utf8'));
    cpSync(join(metadata.extracted_package_dir, 'info/licenses'), join(prefix, 'licenses', pin), { recursive: true });
  }
}

function installPackages() {
  const lockDigest = computeDigest(readFileSync(join(projectRoot, 'package-lock.json'), 'utf8'));
  const installMarker = join(projectRoot, 'node_modules', `.installed-${lockDigest}`);
  // npm runs `prepare` for an install from git, right after it has installed the packages itself.
  const isInstalledByNpm =
    process.env.npm_lifecycle_event === 'prepare' && existsSync(join(projectRoot, 'node_modules/vite'));
  if (existsSync(installMarker) || isInstalledByNpm) return;
  runProgram('npm', ['ci', '--include=dev', '--ignore-scripts']);
  writeFileSync(installMarker, '');
}

/** @typedef {{ compilerPrefix: string, env: NodeJS.ProcessEnv }} Toolchain @returns {Toolchain} */
export function setUpToolchain() {
  if (process.platform === 'win32') exitWithError('The build runs on Linux and macOS. On Windows, use WSL.');
  if (Number.parseInt(process.versions.node, 10) < 26)
    exitWithError(`The build needs Node 26 or later; found ${process.version}.`);
  installPackages();
  const [compiler, ...libraries] = linkedLibraries;
  const compilerPrefix = ensurePrefix([compiler, 'compiler-rt=21', 'cmake=4.4', 'ninja=1', 'gtest=1.18', ...libraries]);
  copyLicenses(compilerPrefix);
  // A separate prefix, because Emscripten's package pins binaryen 117, which fails every optimized link.
  const toolPrefix = ensurePrefix(['binaryen=121', 'clang-tools=22', 'ccache=4']);
  const env = {
    ...process.env,
    PATH: [join(toolPrefix, 'bin'), join(compilerPrefix, 'bin'), process.env.PATH].join(delimiter),
    EM_BINARYEN_ROOT: toolPrefix,
    CCACHE_DIR: join(cacheDirectory, 'objects'),
    CCACHE_BASEDIR: projectRoot,
    CCACHE_NOHASHDIR: '1',
    CCACHE_DEPEND: '1',
  };
  return { compilerPrefix, env };
}
