import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { opinions } from '../../lib/api/node';
import { loadEngine } from '../../wasm/node-engine';
import { analyzeRows, exportToBuffer, parseCsv } from '../lib/export/support';
import { createOpinionCsv, themes } from '../opinion-fixture';
import { runCli } from './support';

const directory = mkdtempSync(join(tmpdir(), 'bellwether-'));
afterAll(() => rmSync(directory, { recursive: true }));

function writeInput(name: string, content: string | Uint8Array) {
  writeFileSync(join(directory, name), content);
  return join(directory, name);
}

const csv = createOpinionCsv();
const inputPath = writeInput('thread.csv', csv);

test('--json recovers the planted opinions and their leaders, and equals the library result', async () => {
  const result = JSON.parse(runCli('opinions', inputPath, '--json', '--periods', '3').stdout);
  expect(result.opinions).toHaveLength(themes.length);
  for (const [index, { leader, authorCount, claim }] of themes.entries()) {
    const opinion = result.opinions[index];
    expect(opinion).toMatchObject({ id: index + 1, authorCount, commentCount: authorCount, firstAuthor: leader });
    expect(opinion.statement).toContain(claim);
    expect(opinion.leaders[0].author).toBe(leader);
    const periodCounts = opinion.periodShares.map((share, period) => share * result.periods[period].size);
    expect(periodCounts.reduce((sum, count) => sum + count)).toBeCloseTo(authorCount);
  }
  for (const { id, opinion } of result.comments) expect(opinion, id).toBe(id === 'post' ? null : Number(id[0]) + 1);
  expect(await opinions(csv, { periods: 3 })).toEqual(result);
});

test('the text names each opinion and its leader, up to --top', () => {
  const { stdout } = runCli('opinions', inputPath, '--top', '2');
  expect(stdout).toContain('The comments form 3 groups of opinion.');
  expect(stdout).toMatch(/Opinion 2 · 24 people\n.*clean air.*\n.*\n.*Led by Nurse\./);
  expect(stdout).not.toContain('Opinion 3');
});

test('comments that form no groups are reported as such', () => {
  const path = writeInput('few.csv', 'author,text\nAnn,Buses need lanes\nBob,Cats sleep all day\n');
  expect(runCli('opinions', path)).toMatchObject({ status: 0, stdout: expect.stringContaining('form no groups') });
  expect(JSON.parse(runCli('opinions', path, '--json').stdout)).toMatchObject({
    opinions: [],
    comments: [{ opinion: null }, { opinion: null }],
  });
});

test('the edits in a project apply to the command, the tables and the report', async () => {
  const engine = await loadEngine();
  // Comments 1, 2 and 3 are the leaders'. The last edit refers to no comment, and is ignored.
  const opinionEdits = [
    { kind: 'merge', comment: 3, target: 2 },
    { kind: 'rename', comment: 2, name: 'For <the> closure' },
    { kind: 'dismiss', comment: 9999 },
  ];
  const context = { ...(await analyzeRows(engine, csv)), annotations: { opinionEdits } };
  const projectPath = writeInput('edited.bellwether', await exportToBuffer(engine, context, { kind: 'bellwether' }));
  expect(JSON.parse(runCli('opinions', projectPath, '--json').stdout).opinions).toMatchObject([
    { name: 'For <the> closure', authorCount: 42 },
    { name: null, authorCount: 30 },
  ]);

  const outputPaths = ['opinions.csv', 'memberships.csv', 'report.html'].map((name) => join(directory, name));
  runCli('analyze', projectPath, ...outputPaths.flatMap((path) => ['--out', path]));
  const [opinionTable, membershipTable, report] = outputPaths.map((path) => readFileSync(path));
  expect(parseCsv(opinionTable)[0]).toMatchObject({ opinion: '1', name: 'For <the> closure', people: '42' });
  expect(parseCsv(membershipTable).filter(({ opinion }) => opinion === '1')).toHaveLength(42);
  expect(String(report)).toContain('For &lt;the> closure');
});
