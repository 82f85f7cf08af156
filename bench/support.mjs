// What the benchmarks share: CSV files, the built command line, and scores.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { csvFormat, csvParse } from 'd3-dsv';
import { projectRoot } from '../scripts/shell.mjs';

export const tempDirectory = mkdtempSync(join(tmpdir(), 'bellwether-'));
process.on('exit', () => rmSync(tempDirectory, { recursive: true, force: true }));

export const readCsv = (path) => csvParse(readFileSync(path, 'utf8'));

export function writeCsv(name, rows, columns) {
  const path = join(tempDirectory, name);
  writeFileSync(path, `${csvFormat(rows, columns)}\n`);
  return path;
}

export const runCli = (...args) =>
  execFileSync(process.execPath, [join(projectRoot, 'dist/cli.js'), ...args.map(String)], {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    stdio: ['ignore', 'pipe', 'pipe'],
  });

/** Analyses rows of `{ text, parent?: row number, thread?, author? }`, a minute apart. Comments come back in order. */
export function analyzeRows(rows, ...flags) {
  const table = rows.map(({ text, parent, thread, author }, row) => ({
    id: `c${row}`,
    parent: parent === undefined ? '' : `c${parent}`,
    thread: thread ?? row,
    author: author ?? `u${row}`,
    time: new Date(Date.UTC(2024, 2, 5, 0, row)).toISOString(),
    text,
  }));
  return JSON.parse(runCli('analyze', writeCsv('rows.csv', table), '--json', ...flags)).comments;
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function computeMacroF1(expected, predicted) {
  const count = (labels, label) => labels.filter((other) => other === label).length;
  const hits = expected.filter((label, i) => label === predicted[i]);
  const f1 = (label) => (2 * count(hits, label)) / (count(expected, label) + count(predicted, label));
  return 100 * mean([...new Set(expected)].map(f1));
}

/** Two classes; any third answer counts half. */
export function computeBalancedAccuracy(expected, predicted) {
  const classes = [...new Set(expected)];
  const mark = (label, answer) => (answer === label ? 1 : classes.includes(answer) ? 0 : 0.5);
  return mean(
    classes.map((label) =>
      mean(predicted.filter((_, i) => expected[i] === label).map((answer) => mark(label, answer))),
    ),
  );
}
