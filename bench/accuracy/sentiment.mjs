// Scores sentiment on DIRECTORY/sentiment/*.test.csv, whose columns are text and label.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { analyzeRows, computeMacroF1, readCsv } from '../support.mjs';

const presets = { default: [], paper: ['--preset', 'paper'] };
const roundScore = (value) => Number(value.toFixed(1));

export default function measureAccuracy(dataDirectory) {
  const table = {};
  for (const file of readdirSync(join(dataDirectory, 'sentiment')).filter((name) => name.endsWith('.test.csv'))) {
    const rows = readCsv(join(dataDirectory, 'sentiment', file));
    const expected = rows.map(({ label }) => label);
    table[file] = { texts: rows.length, classes: new Set(expected).size };
    for (const [preset, flags] of Object.entries(presets)) {
      const texts = rows.map(({ text }) => ({ text }));
      const predicted = analyzeRows(texts, ...flags).map(({ sentiment }) => sentiment);
      table[file][`macro-F1, ${preset}`] = roundScore(computeMacroF1(expected, predicted));
    }
  }
  console.table(table);
}
