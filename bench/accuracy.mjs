// Scores the built command line on a directory of labelled data: npm run accuracy -- DIRECTORY [measure ...]
// Each file in accuracy/ is a measure. Its default export takes the directory and prints a table.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { exitWithError } from '../scripts/shell.mjs';

const measures = readdirSync(new URL('accuracy', import.meta.url)).map((file) => file.replace('.mjs', ''));
const [dataDirectory, ...selectedNames] = process.argv.slice(2);
if (!dataDirectory || selectedNames.some((name) => !measures.includes(name)))
  exitWithError(`Usage: npm run accuracy -- DIRECTORY [${measures.join(' | ')} ...]`);

for (const name of selectedNames.length ? selectedNames : measures) {
  console.log(`\n${name}`);
  await (await import(`./accuracy/${name}.mjs`)).default(resolve(dataDirectory));
}
