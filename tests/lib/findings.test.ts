// Findings on damaged, incomplete and random files.
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { csvFormat, csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { type ExportFormat, streamExport } from '../../lib/export';
import { formatHeadline, formatHeadlineEvidence } from '../../lib/findings/headline';
import { formatScope } from '../../lib/findings/scope';
import { analyzeCsv } from '../wasm/support';

const readFixture = (name: string) => readFileSync(`tests/fixtures/findings/${name}.csv`, 'utf8');
/** The discussion from which the damaged files derive. */
const undamagedRows = csvParse(readFixture('spam-ring')).filter(({ id }) => !id.startsWith('s'));

async function analyzeFindings(csv: string, settings = {}) {
  const { engine, summary } = await analyzeCsv(csv, settings);
  const headline = await engine.sendRequest('getHeadline', { period: null });
  const query = { period: null, sort: 'score', descending: true } as const;
  const authorPage = await engine.sendRequest('queryAuthors', { query, offset: 0, count: 1000 });
  return {
    engine,
    summary,
    headline,
    authorPage,
    sentence: formatHeadline(headline, summary, 'en'),
    diagnosticCodes: summary.diagnostics.map(({ code }) => code),
    findAuthor: (name: string) => authorPage.rows.find(({ author }) => author.name === name),
    readExport: (format: ExportFormat) =>
      text(streamExport(engine, { summary, name: 'comments.csv', annotations: {} }, format)),
  };
}

/** Returns a post by `author` and `replyCount` replies to it, a minute apart. */
const createPostRows = (author: string, replyCount: number, startMinute: number, thread = 'main') =>
  Array.from({ length: replyCount + 1 }, (_, index) => ({
    id: `${author}${index}`,
    parent: index ? `${author}0` : '',
    thread,
    author: index ? `${author}-reader${index}` : author,
    time: new Date(Date.UTC(2024, 2, 1, 9, startMinute + index)).toISOString(),
    text: index
      ? `${author}${index}a ${author}${index}b ${author}${index}c`
      : `The library should open later, because ${author} works shifts.`,
  }));

test('random replies give no leader in any period', async () => {
  const { engine, sentence } = await analyzeFindings(readFixture('random'));
  expect(sentence).toBe('No clear leader.');
  expect((await engine.sendRequest('getTrajectories', { limit: 8 })).periodLeaders.flat()).toEqual([]);
  expect(
    (await engine.sendRequest('getClusters', { period: null })).points.filter(({ isOutlier }) => isOutlier),
  ).toEqual([]);
});

test('a near tie is a shared lead', async () => {
  const rows = [...createPostRows('ann', 40, 0, 'first'), ...createPostRows('bob', 37, 0, 'second')];
  const { sentence, headline, summary } = await analyzeFindings(csvFormat(rows), { cut: 'counts', periods: 1 });
  expect(sentence).toMatch(/^(ann and bob|bob and ann) shared the lead\.$/);
  expect(formatHeadline(headline, summary, 'zh')).toMatch(/^(ann、bob|bob、ann) 共同领先。$/);
  expect(formatHeadlineEvidence(headline, summary, 'en')).toContain('too close to put in order');
});

test('the chart, the headline and the report agree on the leader of a sparse last period', async () => {
  const lateRows = createPostRows('bob', 12, 0).map((row, index) => ({
    ...row,
    time: new Date(Date.UTC(2024, 2, 10 + 9 * index)).toISOString(),
  }));
  const { engine, summary, sentence, readExport } = await analyzeFindings(
    csvFormat([...createPostRows('ann', 150, 0), ...lateRows]),
  );
  expect(summary.periods.at(-1)?.isSparseTail).toBe(true);
  expect((await engine.sendRequest('getTrajectories', { limit: 8 })).periodLeaders.at(-1)).toHaveLength(1);
  expect(sentence).toBe('The lead passed from ann to bob.');
  expect(await readExport({ kind: 'html', language: 'en' })).toContain(`<h1>${sentence}</h1>`);
});

test.for(['outlier-1970', 'outlier-2099', 'spam-ring'])('%s keeps the headline, and is reported', async (name) => {
  const [expected, actual] = [
    await analyzeFindings(csvFormat(undamagedRows)),
    await analyzeFindings(readFixture(name)),
  ];
  expect(expected.headline.kind).toBe('succession');
  expect(actual.sentence).toBe(expected.sentence);
  expect(actual.diagnosticCodes.filter((code) => !expected.diagnosticCodes.includes(code))).toHaveLength(1);
});

test('a newest-first file without times has the headline of the same rows in order', async () => {
  const csv = readFixture('newest-first-notime');
  const expected = await analyzeFindings(csvFormat(csvParse(csv).toReversed()));
  expect(expected.headline.kind).toBe('succession');
  expect((await analyzeFindings(csv)).sentence).toBe(expected.sentence);
});

test('a burst of one-off accounts is one responder', async () => {
  const { summary, findAuthor } = await analyzeFindings(readFixture('spam-ring'));
  expect(summary.diagnostics.find(({ code }) => code === 'account_bursts')?.count).toBe(30);
  expect(Object.values(findAuthor('coin_guru').responders).reduce((sum, count) => sum + count)).toBe(1);
  expect(findAuthor('coin_guru').rank).toBeGreaterThan(10);
});

test('reply counts are used, and measures that need the replies are unknown', async () => {
  const { engine, summary, authorPage, findAuthor, headline } = await analyzeFindings(readFixture('reply-counts-only'));
  expect(summary.coverage).toMatchObject({ replies: 'counted', hasReplies: false, canIdentifyUnanswered: true });
  expect(findAuthor('南窗')).toMatchObject({ rank: 1, responsesReceived: 75, unanswered: false });
  expect(headline.test?.observedCount).toBe(75);
  expect(findAuthor('AI全文总结')).toBeUndefined();
  expect([authorPage.unansweredAuthorCount, authorPage.activeAuthorCount]).toEqual([2, 5]);
  const { authors } = await engine.sendRequest('compareRankings', { period: null, limit: 10 });
  expect(authors.rows[authors.topRows.replies[0]].ranks.replies?.score).toBe(75);
  for (const measure of ['pageRank', 'authority', 'leaderRank']) expect(authors.ndcg).not.toHaveProperty(measure);
});

test('quotations and names give responders in a flat forum', async () => {
  const { summary, findAuthor } = await analyzeFindings(readFixture('flat-forum'));
  expect(summary.coverage).toMatchObject({ replies: 'inferred', canIdentifyUnanswered: false });
  expect(Object.values(findAuthor('copper kettle').responders).reduce((sum, count) => sum + count)).toBe(4);
  expect(findAuthor('Finch42').responsesReceived).toBe(1);
});

test('similar texts are not edges of the network', async () => {
  const csv =
    'author,text\nann,Night buses carry nurses home after hospital shifts\nbob,Night buses carry nurses home past closed pubs';
  const { engine, summary, headline } = await analyzeFindings(csv);
  expect(summary.linkCounts).toEqual({ explicit: 0, implicit: 1 });
  expect(headline.kind).toBe('noReplies');
  expect((await engine.sendRequest('getNetworkLayout', { level: 'authors', limit: 10 })).linkedNodeCount).toBe(0);
});

test('the report, the tables and the graphs state their threads and dates', async () => {
  const rows = [...createPostRows('ann', 20, 0, 'first'), ...createPostRows('bob', 9, 3000, 'second')];
  const { summary, readExport } = await analyzeFindings(csvFormat(rows), { thread: 1 });
  const scope = '1 of 2 threads (second) · 3 Mar 2024 (UTC) · 10 of 31 comments';
  expect(formatScope(summary, 'en')).toBe(scope);
  expect(await readExport({ kind: 'html', language: 'en' })).toContain(scope);
  for (const kind of ['gexf', 'graphml'] as const)
    expect(await readExport({ kind, nodes: 'people', period: null })).toContain(scope);
  for (const table of ['leaders', 'periods'] as const)
    expect(csvParse(await readExport({ kind: 'csv', table }))[0]).toMatchObject({
      scope_threads: '1 of 2 threads (second)',
      scope_from: expect.stringContaining('2024-03-03'),
    });
});
