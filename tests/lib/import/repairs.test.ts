import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseCellLiteral } from '../../../lib/import/cell-literal';
import { openProject, writeProject } from '../../../lib/project';
import { parseSettings } from '../../../wasm/protocol/settings';
import { analyzeRows, exportTable } from '../export/support';
import { createFile, engine, formatCsv, importAndAnalyze, importDiscussion } from './support';

const readFault = (name: string) => readFileSync(`tests/fixtures/faults/${name}.csv`, 'utf8');
const getTime = (minute: number) => new Date(Date.UTC(2024, 2, 5, 9, minute)).toISOString();
const createRows = (count: number) =>
  Array.from({ length: count }, (_, index) => [`c${index}`, '', `u${index % 5}`, getTime(index), `Point ${index}`]);
const importRows = (rows: unknown[][]) =>
  importAndAnalyze(formatCsv([['id', 'parent', 'author', 'time', 'text'], ...rows]));

test.each(['outlier-1970', 'outlier-2099'])('%s is reported, and dated between its neighbors', async (name) => {
  const { comments, findDiagnostic } = await importAndAnalyze(readFault(name));
  expect(findDiagnostic('outlying_times')).toMatchObject({ count: 1, rows: [4] });
  expect(comments[2]).toMatchObject({ id: '3', time: expect.stringMatching(/^2025-03-10T18:08:27/) });
});

test('a mistyped year is re-dated, but an old post and a late reply are not', async () => {
  const rows = createRows(60);
  rows[0][3] = '2021-01-01T00:00:00Z';
  rows[20][3] = rows[20][3].replace('2024', '2023');
  rows[31] = ['late', 'c30', 'ann', '2026-01-01T00:00:00Z', 'Still true'];
  expect((await importRows(rows)).findDiagnostic('outlying_times')).toMatchObject({ count: 1, rows: [22] });
});

test('a newest-first file without times is reversed', async () => {
  const { comments, diagnosticCounts } = await importAndAnalyze(readFault('newest-first-notime'));
  expect(comments.map(({ id }) => Number(id))).toEqual(Array.from({ length: 302 }, (_, index) => index + 1));
  expect(diagnosticCounts.newest_first).toBe(302);
});

test('reported reply counts are read, and an AI summary account is a bot', async () => {
  const { mapping, findDiagnostic } = await importAndAnalyze(readFault('reply-counts-only'));
  expect([mapping.replyCount, findDiagnostic('automated_authors')?.rows]).toEqual(['sub_comment_count', [7]]);
});

test.each([
  ['chat-10', '10', true],
  ['10', 'comment_10', true],
  ['10', 'https://example.org/c/10/', true],
  ['j72b5aa', '41786006914', true],
  ['10', 'post_10', false],
  ['c-10', 'p-10', false],
])('id %s and parent %s are the same comment: %s', async (id, parent, isSame) => {
  const { comments } = await importRows([
    [id, '', 'ann', getTime(0), 'Open late'],
    ['x11', parent, 'bo', getTime(1), 'Why not'],
  ]);
  expect(comments[1].parent).toBe(isSame ? id : null);
});

test('names link replies when no parent id resolves', async () => {
  const { parentById, diagnosticCounts } = await importRows([
    ['a', 'p9', 'ann', getTime(0), 'Open late'],
    ['b', 'p9', 'bo', getTime(1), '@ann Why not'],
  ]);
  expect([parentById.b, diagnosticCounts.missing_parents]).toEqual(['a', 1]);
});

test.each([
  ['a list of texts', 'author,text,replies\nann,Open late,"[\'Yes\', ""It\'s dear""]"\nbo,Close early,[]'],
  ['flattened items', "author,text,replies/0/text,replies/1/text\nann,Open late,Yes,It's dear\nbo,Close early,,"],
])('replies are read from %s', async (_, text) => {
  const { comments } = await importAndAnalyze(text);
  expect(comments.filter(({ parent }) => parent === comments[0].id).map(({ text }) => text)).toEqual([
    'Yes',
    "It's dear",
  ]);
});

test('a truncated list of replies is reported', async () => {
  const { findDiagnostic } = await importAndAnalyze(
    "author,text,replies\nann,Open late,['Yes']\nbo,Close early,['Cut sho",
  );
  expect(findDiagnostic('skipped_records')).toMatchObject({ count: 1, rows: [3] });
});

test('a Python literal keeps long ids, escapes and constants', () => {
  expect(parseCellLiteral(String.raw`[{'id': 734280000000000101, 'a': 'None\n\U0001f600\xa0\'', 'b': None}]`)).toEqual([
    { id: '734280000000000101', a: "None\n😀\xa0'", b: null },
  ]);
});

test('objects in the author and text cells yield their name and text', async () => {
  const richText = {
    type: 'doc',
    content: ['Open late.', 'Please.'].map((text) => ({ type: 'paragraph', content: [{ text }] })),
  };
  const { comments } = await importAndAnalyze(
    formatCsv([
      ['user', 'content'],
      ["{'id': 7, 'screen_name': 'mira', 'avatar': 'a.png'}", JSON.stringify(richText)],
    ]),
  );
  expect(comments).toMatchObject([{ author: 'mira', text: 'Open late.\nPlease.' }]);
});

test('a floor number that replies lack gives their level', async () => {
  const { report } = await importAndAnalyze('楼层,用户名,评论内容\n1,甲,好主意\n,乙,同意\n,丙,不同意\n2,丁,太贵了');
  expect(report.replyCount).toBe(2);
});

test('a column whose values contradict its name is reported or refused', async () => {
  const { mapping, findDiagnostic } = await importAndAnalyze('author,text\n09:15:00,Open late\n09:16:10,Why not');
  expect([mapping.author, findDiagnostic('rejected_columns')?.values.columns]).toEqual([undefined, 'author = author']);
  await expect(importDiscussion('author,comment\na,1\nb,2\nc,3\nd,4\ne,5\nf,6')).rejects.toMatchObject({
    code: 'implausible_text',
    values: { column: 'comment' },
  });
});

test.each([
  ['时间,评论\n2024-03-05 17:00,好主意', {}, '+08:00', '2024-03-05T09:00:00Z'],
  ['时间,评论\n2024-03-05 17:00,好主意', { zone: 'UTC' }, 'UTC', '2024-03-05T17:00:00Z'],
  ['time,text,subreddit\n2024-03-05 17:00,好主意,china', {}, 'UTC', '2024-03-05T17:00:00Z'],
  ['time,text\n2024-03-05 17:00,図書館は静かです', {}, 'UTC', '2024-03-05T17:00:00Z'],
])('the zone of %j with %j is %s', async (text, options, zone, time) => {
  const { report, comments } = await importAndAnalyze(text, options);
  expect([report.zone, comments[0].time]).toEqual([zone, time]);
});

test('counts with Spanish and Korean units are read', async () => {
  const context = await analyzeRows(engine, 'text,likes\nOpen late,"1,2 mil"\nToo noisy,1.2만\n');
  expect((await exportTable(engine, context, 'comments')).map(({ likes }) => likes)).toEqual(['1200', '12000']);
});

test('attributes and reply counts survive a project, and addresses stay out', async () => {
  const createTable = (prefix: string) =>
    formatCsv([
      ['id', 'text', 'gender', 'ip', 'reply_count'],
      ...['f', 'm', '', 'f'].map((gender, index) => [prefix + index, `Point ${index}`, gender, '192.0.2.1', index]),
    ]);
  const { summary } = await importAndAnalyze([
    createFile(createTable('a'), 'a.csv'),
    createFile(createTable('b'), 'b.csv'),
  ]);
  const saveProject = async () =>
    Buffer.concat(await Array.fromAsync(writeProject(engine, { name: 'a', summary, annotations: {} })));
  const saved = await saveProject();
  await openProject(engine, createFile(saved, 'a.bellwether'));
  await engine.sendRequest('runAnalysis', { settings: parseSettings(), usePending: true });
  expect(await engine.sendRequest('getDiscussionHeader', {})).toMatchObject({
    hasReplyCounts: true,
    attributes: [
      { isSourceFile: true, values: ['a.csv', 'b.csv'] },
      { name: 'gender', values: ['f', 'm'] },
    ],
  });
  expect(await saveProject()).toEqual(saved);
});
