// Builds what rebuild.py needs from the engine: dist/words.bin, the dictionary and build/wasm/extract_features.cjs.
import { compileTargets } from '../scripts/cmake.mjs';
import { setUpToolchain } from '../scripts/setup.mjs';
import { runProgram } from '../scripts/shell.mjs';

runProgram(process.execPath, ['scripts/build.mjs', 'engine']);
compileTargets(setUpToolchain(), 'wasm', ['extract_features']);
