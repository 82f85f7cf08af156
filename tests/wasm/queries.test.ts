import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/node-engine';
import { measures } from '../../wasm/protocol/compare';
import { analyzeCsv, readSample } from './support';

const sample = readSample('en');

async function openTables(csv = sample, settings = {}) {
  const { engine } = await analyzeCsv(csv, settings);
  const queryTable = (request, query, offset = 0, count = 1000) =>
    engine.sendRequest(request, { query: { period: null, sort: 'score', descending: true, ...query }, offset, count });
  return { engine, queryTable };
}

test('comments are sorted as by a stable sort, and pages concatenate', async () => {
  const { queryTable } = await openTables();
  for (const period of [null, 1]) {
    const { rows } = await queryTable('queryComments', { period, sort: 'time', descending: false });
    expect(rows.length).toBeGreaterThan(20);
    for (const [sort, key] of Object.entries({ score: 'score', responses: 'responseCount', likes: 'likes' }))
      for (const descending of [true, false]) {
        const query = { period, sort, descending };
        const pages = [await queryTable('queryComments', query, 0, 7), await queryTable('queryComments', query, 7)];
        const expected = rows.toSorted((a, b) => (descending ? b[key] - a[key] : a[key] - b[key]));
        expect(pages.flatMap((page) => page.rows)).toEqual(expected);
      }
  }
  expect((await queryTable('queryComments', {}, 1e6)).rows).toEqual([]);
  await expect(queryTable('queryComments', { sort: 'colour' })).rejects.toMatchObject({ code: 'bad_request' });
});

test('each query filter matches the equivalent array filter', async () => {
  const { queryTable } = await openTables();
  const { rows } = await queryTable('queryComments', {});
  for (const [query, predicate] of [
    [{ sentiment: 'negative' }, (row) => row.sentiment === 'negative'],
    [{ agreement: 'agree' }, (row) => row.agreement === 'agree'],
    [{ unanswered: true }, (row) => row.responseCount === 0],
    [{ author: 2 }, (row) => row.author?.index === 2],
    [{ search: 'STREET "the "' }, (row) => /street/i.test(row.text) && /the /i.test(row.text)],
  ]) {
    const page = await queryTable('queryComments', query);
    expect(page.total).toBeGreaterThan(0);
    expect(page.rows).toEqual(rows.filter(predicate));
  }
});

test('a search ignores traditional characters, and under pseudonyms finds only displayed text', async () => {
  const text = 'id,parent,author,text\n1,,Quillon,這個問題很難\n2,1,Bob,@Quillon is right';
  const plain = await openTables(text);
  expect((await plain.queryTable('queryComments', { search: '问题' })).total).toBe(1);
  const pseudonymized = await openTables(text, { pseudonymSecret: 'secret' });
  for (const request of ['queryComments', 'queryAuthors']) {
    expect((await plain.queryTable(request, { search: 'quill' })).total).toBeGreaterThan(0);
    expect((await pseudonymized.queryTable(request, { search: 'quill' })).total).toBe(0);
  }
  const [{ author }] = (await pseudonymized.queryTable('queryAuthors', {})).rows;
  expect((await pseudonymized.queryTable('queryAuthors', { search: `"${author.name}"` })).total).toBe(1);
  const layout = await pseudonymized.engine.sendRequest('getNetworkLayout', { level: 'comments', limit: 10 });
  const comparison = await pseudonymized.engine.sendRequest('compareRankings', { period: null, limit: 5 });
  expect(JSON.stringify([layout, comparison])).not.toMatch(/quillon/i);
});

test('the author table, the network and the comparison agree with the leaders', async () => {
  const { engine, queryTable } = await openTables();
  const params = { level: 'authors', limit: 500 };
  const { indexes } = await engine.sendRequest('getNetworkLayout', params);
  for (const period of [null, 0, 1]) {
    const [best] = (await engine.sendRequest('getLeaders', { period, limit: 1 })).authors;
    expect((await queryTable('queryAuthors', { period })).rows[0]).toMatchObject({
      author: best.author,
      score: best.score,
      rank: 1,
    });
    const frame = await engine.sendRequest('getNetworkFrame', { ...params, period });
    expect(frame.scores[indexes.indexOf(best.author.index)]).toBeCloseTo(best.score, 3);
    expect(frame.from).toHaveLength(frame.totalEdgeCount);
    const { authors } = await engine.sendRequest('compareRankings', { period, limit: 3 });
    expect(authors.rows[authors.topRows.default[0]].author).toEqual(best.author);
  }
});

test('NDCG is computed without likes, regardless of the settings', async () => {
  const computeNdcg = async (settings) => {
    const { authors, comments } = await (await openTables(sample, settings)).engine.sendRequest('compareRankings', {
      period: null,
      limit: 1,
    });
    return [authors.ndcg, comments.ndcg];
  };
  const withoutLikes = await computeNdcg({ useLikes: false });
  expect(Object.keys(withoutLikes[0]).sort()).toEqual([...measures].sort());
  expect(await computeNdcg({})).toEqual(withoutLikes);
  expect(await computeNdcg({ preset: 'paper' })).toEqual(withoutLikes);
});

test('the lesson matches a manual computation of the paper preset, with no discussion open', async () => {
  const engine = await loadEngine();
  const comments = [
    { author: 'A', text: 'Great buses', parent: null, minutesLater: 0 },
    { author: 'B', text: 'Lovely trams', parent: 0, minutesLater: 60 },
    { author: '', text: 'Terrible roads', parent: 0, minutesLater: 60 },
  ];
  const settings = { preset: 'paper', halfLifeHours: 1, radius: 0.1 };
  const result = await engine.sendRequest('analyzeLesson', { comments, ...settings });
  expect(result.links.map(({ agreement, decay }) => [agreement, decay])).toEqual([
    ['agree', 0.5],
    ['disagree', 0.25],
  ]);
  expect(result.comments[0].contributions.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(
    1 + 0.85 * (0.5 - 0.25),
  );
  expect(result.comments[2].cues).toEqual([{ text: 'Terrible', value: -1, negators: [] }]);

  const blank = comments.map((comment) => ({ ...comment, author: '', text: '' }));
  expect((await engine.sendRequest('analyzeLesson', { comments: blank, ...settings })).clusters.points).toEqual([]);
  for (const invalid of [[], [{ ...comments[0], parent: 0 }]])
    await expect(engine.sendRequest('analyzeLesson', { comments: invalid, ...settings })).rejects.toMatchObject({
      code: 'bad_request',
    });
});

test('the compare command prints a table or JSON, and rejects a period out of range', () => {
  const runCompare = (...flags) =>
    spawnSync(process.execPath, ['dist/cli.js', 'compare', 'samples/en.csv', ...flags], { encoding: 'utf8' });
  const output = JSON.parse(runCompare('--json', '--top', '2').stdout);
  expect(output.people.best.default.map(({ rank }) => rank)).toEqual([1, 2]);
  expect(output.comments.best.earliest[0].id).toBe('1');
  expect(runCompare().stdout).toMatch(new RegExp(`^NDCG@10 +${output.people.ndcg.default.toFixed(3)}`, 'm'));
  expect(runCompare('--period', '99').status).toBe(2);
});
