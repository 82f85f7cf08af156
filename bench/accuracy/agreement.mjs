// Scores agreement on DIRECTORY/agreement/*.csv, whose columns are parent_text, reply_text and label.
// A set with three classes gets macro-F1; one with two, balanced accuracy.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { analyzeRows, computeBalancedAccuracy, computeMacroF1, readCsv } from '../support.mjs';

const presets = { default: [], paper: ['--preset', 'paper'] };

function scorePairs(pairs, flags) {
  const rows = pairs.flatMap((pair, index) => [
    { text: pair.parent_text, thread: index },
    { text: pair.reply_text, thread: index, parent: 2 * index },
  ]);
  const comments = analyzeRows(rows, ...flags);
  const expected = pairs.map(({ label }) => label);
  const predicted = pairs.map((_, index) => comments[2 * index + 1].agreement.replace('repost', 'neutral'));
  return expected.includes('neutral')
    ? { 'macro-F1': Number(computeMacroF1(expected, predicted).toFixed(1)) }
    : { 'balanced accuracy': Number(computeBalancedAccuracy(expected, predicted).toFixed(3)) };
}

export default function measureAccuracy(dataDirectory) {
  const table = {};
  for (const file of readdirSync(join(dataDirectory, 'agreement')).filter((name) => name.endsWith('.csv'))) {
    const pairs = readCsv(join(dataDirectory, 'agreement', file));
    for (const [preset, flags] of Object.entries(presets)) table[`${file}, ${preset}`] = scorePairs(pairs, flags);
  }
  console.table(table);
}
