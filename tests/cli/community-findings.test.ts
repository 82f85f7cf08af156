import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { csvFormat, csvParse } from 'd3-dsv';
import { afterAll, expect, test } from 'vitest';
import { createDebateRows, createStanceLabelRows, formatCsv, getTrueStance } from '../wasm/debate';
import { runCli, samplePath } from './support';

const tempDirectory = mkdtempSync(join(tmpdir(), 'bellwether-'));
afterAll(() => rmSync(tempDirectory, { recursive: true }));

function writeTempFile(name: string, content: string): string {
  const path = join(tempDirectory, name);
  writeFileSync(path, content);
  return path;
}

const runOnFixture = (command: string, name: string, ...flags: string[]): string =>
  runCli(command, `tests/fixtures/faults/${name}.csv`, ...flags).stdout;

test('without times, conformity is unavailable and mood says that it uses row order', () => {
  expect(runOnFixture('conformity', 'no-times')).toBe('Not available, because the file has no time column.\n');
  expect(runOnFixture('mood', 'no-times')).toContain('periods follow the order of its rows');
});

test.each(['influence', 'stance', 'mood', 'conformity'])('without authors, %s gives that reason', (command) => {
  expect(runOnFixture(command, 'no-authors')).toContain('Not available, because the file has no author column.');
});

test.each(['influence', 'stance', 'conformity'])('without replies, %s gives that reason', (command) => {
  const path = writeTempFile(
    'flat.csv',
    'thread,author,time,text\n1,a,2024-01-01 10:00,Hello\n2,b,2024-01-01 11:00,Great',
  );
  expect(JSON.parse(runCli(command, path, '--json').stdout).unavailable).toBe('no_replies');
});

test('mood reports the turning points and the latest movement', () => {
  expect(runOnFixture('mood', 'mood-late-drop')).toMatch(
    /^The share of “positive” comments rose from 3\d% to 9\d%, then fell to \d%\.\n.*“negative” is the most frequent mood, at 86%/,
  );
  expect(runOnFixture('mood', 'mood-dip')).toMatch(
    /^The share of “negative” comments fell from 80% to 10%, then rose to 82%/,
  );
  expect(runOnFixture('mood', 'mood-dip', '--periods', '1')).toMatch(/^With only one period/);
});

test('influence reports an author who lowers sentiment', () => {
  const output = runOnFixture('influence', 'negative-influence');
  expect(output).toMatch(
    /^Thread starters become more negative after negative replies by Troll\.\nSentiment fell after 25 of 25/,
  );
  expect(output).toMatch(/^Troll +25 +0 +25 .* lowers$/m);
});

test('influence --known prints every recall at one precision', () => {
  const knownFlags = [0, 1, 2, 3, 4].flatMap((number) => ['--known', `helper${number}`]);
  const output = runOnFixture('influence', 'negative-influence', ...knownFlags);
  expect(output).toMatch(/^Naive Bayes( +\d+\.\d%){3}$/m);
});

test('stance says that the English sample has too few disputes', () => {
  expect(runCli('stance', samplePath).stdout).toMatch(/^There are too few disputes to tell[^%]*$/);
});

test('stance --out saves every author', () => {
  const path = join(tempDirectory, 'stances.csv');
  const labelPath = writeTempFile('labels.csv', formatCsv(createStanceLabelRows(6)));
  runCli('stance', writeTempFile('debate.csv', formatCsv(createDebateRows())), '--labels', labelPath, '--out', path);
  const rows = csvParse(readFileSync(path, 'utf8'));
  expect(rows).toHaveLength(60);
  expect(rows.filter((row) => row.inferred_stance !== getTrueStance(row.author))).toEqual([]);
  expect(rows.filter((row) => row.labelled === '1')).toHaveLength(6);
});

test('coding gives no verdict on five items, and states their threads', () => {
  const path = join(tempDirectory, 'sample.csv');
  runCli('coding', 'tests/fixtures/faults/negative-influence.csv', '--out', path, '--comments', '5', '--pairs', '0');
  const rows = csvParse(readFileSync(path, 'utf8').trimStart()).map((row) => ({ ...row, label: 'neutral' }));
  expect(rows[0].scope).toContain('305 threads');
  expect(runOnFixture('coding', 'negative-influence', '--labels', writeTempFile('ann.csv', csvFormat(rows)))).toMatch(
    /^Too few varied items are coded to judge sentiment\.\nThe sample has 5 items from 5 of 305 threads/,
  );
});
