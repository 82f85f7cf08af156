import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { streamExport } from '../../../lib/export';
import { loadEngine } from '../../../wasm/node-engine';
import { parseSettings } from '../../../wasm/protocol/settings';
import {
  allExportFormats,
  analyzeRows,
  createClassroomRows,
  exportTable,
  exportToBuffer,
  extractText,
  identifyingPattern,
  readSample,
} from './support';

const engine = await loadEngine();

const formula = '=HYPERLINK("http://x.example","a,b")';
const markup = '<script>alert("&\'")</script>]]>';
const edgeCaseRows = [formula, markup, '你好，“世界”\n第二行 😀', 'bell\u0007 \uffff'].map((text, i) => ({
  id: `123456789012345678${i}`,
  parent: i ? '1234567890123456780' : '',
  author: [markup, formula, '张三', '@bob'][i],
  time: `2024-03-05T17:0${i}:00+08:00`,
  text,
}));

const findElements = (xml: string, name: string) =>
  DomUtils.getElementsByTagName(name, parseDocument(xml, { xmlMode: true }));

test('the leaders table has a row per leader and period, matching getLeaders', async () => {
  const context = await analyzeRows(engine, readSample('en'));
  const expected = await engine.sendRequest('getLeaders', { period: 2, limit: 10 });
  context.annotations = { positions: { [expected.authors[0].author.index]: 'Ban all cars' } };
  const rows = (await exportTable(engine, context, 'leaders')).filter(({ period }) => period === '3');
  expect(rows.map(({ author }) => author)).toEqual(expected.authors.map(({ author }) => author.name));
  expect(rows[0]).toMatchObject({ rank: '1', position: 'Ban all cars', start: '2025-03-15T10:10:00Z' });
  expect(Number(rows[0].score)).toBeCloseTo(expected.authors[0].score, 5);
  expect(Number(rows[0].disagreed)).toBe(expected.authors[0].responders.disagree);
});

test('the other tables have a row per period, author, comment and link', async () => {
  const context = await analyzeRows(engine, readSample('zh'));
  const { periods, authorCount, commentCount, linkCounts } = context.summary;
  const rowCounts = {
    periods: periods.length,
    people: authorCount,
    comments: commentCount,
    links: linkCounts.explicit + linkCounts.implicit,
  };
  for (const [name, rowCount] of Object.entries(rowCounts))
    expect(await exportTable(engine, context, name)).toHaveLength(rowCount);
  const [topLeader] = (await engine.sendRequest('getLeaders', { period: null, limit: 1 })).authors;
  expect((await exportTable(engine, context, 'people'))[0]).toMatchObject({ author: topLeader.author.name, rank: '1' });
});

test('an author with a score of zero has no rank', async () => {
  const context = await analyzeRows(engine, 'id,parent_id,author,text\n1,,ann,Open late\n2,1,bo,So should the buses\n');
  const rows = await exportTable(engine, context, 'people');
  expect(rows.map(({ author, rank }) => `${author}:${rank}`)).toEqual(['ann:1', 'bo:']);
});

test('a Chinese report has its notes on the data in Chinese', async () => {
  const context = await analyzeRows(engine, 'id,parent_id,author,text\n1,,ann,Open late\n2,1,bo,I agree\n');
  const report = new TextDecoder().decode(await exportToBuffer(engine, context, { kind: 'html', language: 'zh' }));
  expect(report).toContain('数据中没有时间');
});

test('CSV keeps Chinese, long ids and formulas as text for Excel', async () => {
  const context = await analyzeRows(engine, edgeCaseRows);
  expect([...(await exportToBuffer(engine, context, { kind: 'csv', table: 'comments' })).subarray(0, 3)]).toEqual([
    0xef, 0xbb, 0xbf,
  ]);
  const rows = await exportTable(engine, context, 'comments');
  expect(rows[0]).toMatchObject({
    comment_id: '1234567890123456780\t',
    text: `'${formula}`,
    time: edgeCaseRows[0].time,
  });
  expect(rows[2].text).toBe(edgeCaseRows[2].text);
  for (const table of ['leaders', 'periods', 'people', 'links'] as const)
    for (const row of await exportTable(engine, context, table))
      for (const cell of Object.values(row)) expect(cell).not.toMatch(/^[=+@]/);
});

test('another library reads the workbook, with unchanged texts and no formula', async () => {
  const bytes = await exportToBuffer(engine, await analyzeRows(engine, edgeCaseRows), { kind: 'xlsx' });
  const sheets = await readWorkbook(bytes);
  expect(sheets.map(({ sheet }) => sheet)).toEqual([
    'leaders',
    'periods',
    'people',
    'comments',
    'links',
    'opinions',
    'memberships',
    'structure',
    'centralities',
    'settings',
  ]);
  const [header, ...rows] = sheets[3].data;
  const getColumn = (name: string) => rows.map((row) => row[header.indexOf(name)]);
  expect(getColumn('comment_id')).toEqual(edgeCaseRows.map(({ id }) => id));
  expect(getColumn('text').slice(0, 3)).toEqual(edgeCaseRows.slice(0, 3).map(({ text }) => text));
  expect(+getColumn('time')[1] / 1000).toBeCloseTo(Date.UTC(2024, 2, 5, 17, 1) / 1000, 1);
  for (const part of Object.values(unzipSync(bytes))) expect(findElements(strFromU8(part), 'f')).toEqual([]);
});

test.each(['gexf', 'graphml'] as const)('%s is a graph whose edges join its nodes, for any text', async (kind) => {
  const context = await analyzeRows(engine, edgeCaseRows);
  for (const nodes of ['people', 'comments'] as const) {
    const xml = extractText(await exportToBuffer(engine, context, { kind, nodes, period: null }));
    expect(xml.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\uffff]|<script|\]\]>|&(?!(amp|lt|gt|quot|#\d+);)/u);
    const nodeElements = findElements(xml, 'node');
    const labels = nodeElements.map(({ attribs, children }) => attribs.label ?? DomUtils.textContent(children[0]));
    expect(labels.slice(0, 3)).toEqual([markup, formula, '张三']);
    const edges = findElements(xml, 'edge').map(({ attribs }) => [attribs.source, attribs.target]);
    expect(edges).toEqual(nodeElements.slice(1).map(({ attribs }) => [attribs.id, nodeElements[0].attribs.id]));
  }
});

test("a period's graph has the period's comments and their link targets", async () => {
  const context = await analyzeRows(engine, readSample('en'));
  const xml = extractText(await exportToBuffer(engine, context, { kind: 'gexf', nodes: 'comments', period: 1 }));
  const ids = findElements(xml, 'node').map(({ attribs }) => attribs.id);
  expect(ids.length).toBeGreaterThanOrEqual(context.summary.periods[1].commentCount);
  expect(ids.length).toBeLessThan(context.summary.commentCount / 2);
  for (const { attribs } of findElements(xml, 'edge'))
    expect(ids).toEqual(expect.arrayContaining([attribs.source, attribs.target]));
});

test('the report states the headline and the current settings, in either language', async () => {
  const context = await analyzeRows(engine, readSample('en'), { halfLifeHours: 36, useLikes: false });
  const english = extractText(await exportToBuffer(engine, context, { kind: 'html', language: 'en' }));
  expect(english).toContain('The lead passed from sourdough_sentinel to spreadsheet_heron');
  expect(english).toContain('half after a delay of 36 hours');
  expect(english).not.toContain('Likes counted');
  expect(extractText(await exportToBuffer(engine, context, { kind: 'html', language: 'zh' }))).toContain(
    '半衰期为 36 小时',
  );
  const escapedReport = extractText(
    await exportToBuffer(engine, await analyzeRows(engine, edgeCaseRows), { kind: 'html', language: 'en' }),
  );
  expect(escapedReport).toContain('&lt;script>');
  expect(escapedReport).not.toContain('<script');
});

test.each([
  ['no times or authors', [{ text: 'one' }, { text: 'two' }], {}],
  ['time since each thread began', edgeCaseRows, { sinceThreadBegan: true }],
  ["the paper's preset", edgeCaseRows, { preset: 'paper' }],
])('every export works with %s', async (_, rows, settings) => {
  const context = await analyzeRows(engine, rows, settings);
  for (const format of allExportFormats)
    expect(extractText(await exportToBuffer(engine, context, format))).not.toMatch(/NaN|undefined|Infinity|1970-/);
});

test('under pseudonyms no export holds a name or the secret', async () => {
  const settings = {
    cut: 'custom',
    boundaries: [{ start: Date.UTC(2024, 2, 3), name: 'After Zelda spoke' }],
    words: [{ text: 'Yorick', weight: 2 }],
    excluded: [4],
  };
  const context = {
    ...(await analyzeRows(engine, createClassroomRows(), settings)),
    name: 'Yorick.csv',
    annotations: { positions: { 0: 'with xerxes_77' } },
  };
  // These few comments form no opinions, and the other two tables name no author.
  for (const format of allExportFormats.filter(
    (entry) => !/opinions|memberships|structure/.test(JSON.stringify(entry)),
  ))
    expect(extractText(await exportToBuffer(engine, context, format))).toMatch(identifyingPattern);
  context.summary = await engine.sendRequest('runAnalysis', {
    settings: parseSettings({ ...settings, pseudonymSecret: 'open-sesame' }),
  });
  for (const format of allExportFormats) {
    const text = extractText(await exportToBuffer(engine, context, format));
    expect(text.match(identifyingPattern)?.[0], JSON.stringify(format)).toBeUndefined();
    expect(text).not.toContain('open-sesame');
  }
});

test('an export reads the analysis that was current at its start, and can be aborted', async () => {
  const rows = Array.from({ length: 3000 }, (_, i) => ({
    id: i,
    author: `writer${i}`,
    text: `${i} ${'long '.repeat(200)}`,
  }));
  const context = await analyzeRows(engine, rows);
  const format = { kind: 'csv', table: 'comments' } as const;
  const expectedBytes = await exportToBuffer(engine, context, format);
  const controller = new AbortController();
  const chunksBeforeAbort = Array.of<unknown>();
  await expect(async () => {
    for await (const chunk of streamExport(engine, context, format, controller))
      controller.abort(void chunksBeforeAbort.push(chunk));
  }).rejects.toMatchObject({ name: 'AbortError' });
  expect(chunksBeforeAbort).toHaveLength(1);

  const chunks = [];
  for await (const chunk of streamExport(engine, context, format))
    if (chunks.push(chunk) === 1) await analyzeRows(engine, edgeCaseRows);
  expect(chunks.length).toBeGreaterThan(2);
  expect(Buffer.concat(chunks).equals(expectedBytes)).toBe(true);
});
