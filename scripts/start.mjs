// Builds the page, prints its path, and opens it where there is a display.
import { runProgram } from './shell.mjs';

runProgram(process.execPath, ['scripts/build.mjs']);
runProgram(process.execPath, ['dist/cli.js', 'page']);
