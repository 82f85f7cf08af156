// Inputs that were once misread, with their right values, and the accounting of records over every fixture.
import { readFileSync } from 'node:fs';
import { dsvFormat } from 'd3-dsv';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import type { ImportReport } from '../../../lib/import';
import samples from '../../fixtures/formats/manifest.json';
import regressions from '../../fixtures/regressions/manifest.json';
import { getRunOptions } from '../../fuzz/settings';
import { createFile, engine, importAndAnalyze, importDiscussion } from './support';

const readFixture = (path: string) => [createFile(readFileSync(`tests/fixtures/${path}`), path.replace(/.*\//, ''))];

afterEach(() => vi.unstubAllEnvs());

test.for(regressions)('$file is read correctly', async (entry) => {
  const { file, fault, note, env, refused, parents, absent_problems, contains_text, absent_text, ...expected } = entry;
  if (env) vi.stubEnv('TZ', env.TZ);
  const files = readFixture(`regressions/${file}`);
  if (refused) return expect(importDiscussion(files)).rejects.toThrow(/damaged|checksum|CRC/);
  const { comments, parentById, diagnosticCounts } = await importAndAnalyze(files);
  const { authors } = await engine.sendRequest('getLeaders', { period: null, limit: 1 });
  const [first = comments[0]] = comments
    .filter(({ time }) => time)
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  expect({
    comment_count: comments.length,
    reply_count: comments.filter(({ parent }) => parent !== null).length,
    thread_count: new Set(comments.map(({ thread }) => thread)).size,
    authors: [...new Set(comments.map(({ author }) => author).filter(Boolean))].sort(),
    first_time: first.time,
    first_text: first.text,
    top_author: authors[0]?.author.name,
  }).toMatchObject(expected);
  expect(parentById).toMatchObject(parents ?? {});
  for (const code of absent_problems ?? []) expect(diagnosticCounts).not.toHaveProperty(code);
  const texts = comments.map(({ text }) => text).join('\n');
  if (contains_text) expect(texts).toContain(contains_text);
  if (absent_text) expect(texts).not.toContain(absent_text);
});

const sumDiagnostics = ({ diagnostics }: ImportReport, ...codes: string[]) =>
  diagnostics.reduce((sum, { code, count }) => sum + (codes.includes(code) ? count : 0), 0);

/** Returns the number of rows that `report` accounts for, as comments or as skipped for a reason. */
const countAccountedRows = (report: ImportReport) =>
  report.commentCount +
  sumDiagnostics(report, 'duplicates', 'empty_rows', 'system_notices', 'unpublished', 'private_replies') -
  sumDiagnostics(report, 'embedded_replies');

test.for([
  ...samples.map(({ file }) => `formats/${file}`),
  ...regressions.filter(({ refused }) => !refused).map(({ file }) => `regressions/${file}`),
])('every record of %s is a comment or is skipped for a reason', async (path) => {
  const report = await importDiscussion(readFixture(path));
  expect(countAccountedRows(report)).toBe(report.tables.reduce((sum, { rowCount }) => sum + rowCount, 0));
  if (!path.endsWith('.csv')) return;
  // Another parser counts the rows. Stray quotes mislead it, but those files have one row on each line.
  const text = readFileSync(`tests/fixtures/${path}`, 'latin1').trim();
  const rows = sumDiagnostics(report, 'stray_quotes')
    ? text.split('\n')
    : dsvFormat(/^[^,\n]*;/.test(text) ? ';' : ',').parseRows(text);
  expect(countAccountedRows(report)).toBe(rows.length - 1);
});

test('every line of a damaged CSV is a comment or is skipped for a reason', async () => {
  const header = 'id,parent,author,time,text';
  const formatRow = (id: number, text: string, author = `u${id % 7}`) =>
    `${id},${id % 3 ? id - 1 : ''},${author},2024-03-05T09:${10 + id}:00Z,${text}`;
  const createLines: ((id: number) => string)[] = [
    (id) => formatRow(id, `Point ${id}`),
    (id) => formatRow(id, 'yes, and no'),
    (id) => formatRow(id, '"Never closed'),
    (id) => formatRow(id, 'Split name', 'Books, Ltd'),
    () => formatRow(1, 'Point 1'),
    () => header,
  ];
  const kinds = fc.array(fc.nat(createLines.length - 1), { maxLength: 15 });
  const property = fc.asyncProperty(kinds, async (damagedKinds) => {
    // An unclosed quote is repaired only if most lines after it are well-formed; otherwise the file is refused.
    const lines = [0, 0, 0, ...damagedKinds.flatMap((kind) => [kind, 0, 0])].map((kind, index) =>
      createLines[kind](index + 1),
    );
    const report = await importDiscussion([header, ...lines].join('\n'));
    expect(countAccountedRows(report) + sumDiagnostics(report, 'repeated_headers')).toBe(lines.length);
    expect(sumDiagnostics(report, 'unreadable_times')).toBe(0);
  });
  await fc.assert(property, getRunOptions(40, 7));
});
