import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { analyzeCsv } from './support';

async function analyzeFixture(name: string, settings = {}) {
  const { engine } = await analyzeCsv(readFileSync(`tests/fixtures/rank/${name}.csv`, 'utf8'), settings);
  const { authors } = await engine.sendRequest('getLeaders', { period: null, limit: 10 });
  const getContext = (comment: number, target?: number) =>
    engine.sendRequest('getCommentContext', { comment, target, limit: 0 });
  return { engine, authors, getContext };
}

test('unmarked quotations and bare names are responses in a flat forum', async () => {
  const { authors, getContext } = await analyzeFixture('flat-forum');
  const { agree, neutral, disagree } = authors[0].responders;
  expect([authors[0].author.name, agree + neutral + disagree]).toEqual(['copper kettle', 4]);
  expect((await getContext(6)).link).toMatchObject({ kind: 'mention', target: { id: '6' } });
  expect((await getContext(7)).links.filter(({ kind }) => kind !== 'similar')).toEqual([]);
});

test('replies that the file counts but does not hold are a listed contribution', async () => {
  const { engine, authors } = await analyzeFixture('reply-counts-only');
  expect(authors.slice(0, 2).map(({ author, missingReplyCount }) => [author.name, missingReplyCount])).toEqual([
    ['南窗', 75],
    ['晚舟', 31],
  ]);
  const { contributions } = await engine.sendRequest('explainScore', { author: 0, period: null, limit: 10 });
  const contribution = contributions.find(({ origin }) => origin === 'missingReplies');
  expect(contribution.points).toBeCloseTo(75 * contribution.opinionWeight, 3);
});

test('correcting a mention leaves the reply of the same comment unchanged', async () => {
  const original = await analyzeFixture('mention');
  const corrections = [{ comment: 2, links: [{ target: 1, agreement: 'repost' }] }];
  const { getContext } = await analyzeFixture('mention', { corrections });
  expect((await getContext(2, 1)).link).toMatchObject({ kind: 'mention', agreement: 'repost' });
  expect((await getContext(2)).link).toEqual((await original.getContext(2)).link);
});

test('a link correction must target an earlier comment', async () => {
  const corrections = [{ comment: 2, links: [{ target: 5, agreement: 'agree' }] }];
  await expect(analyzeFixture('mention', { corrections })).rejects.toThrow('links[].target');
});
