import { expect, test } from 'vitest';
import { analyzeCsv, readSample } from './support';

const sumPoints = (items: { points: number }[]) => items.reduce((total, { points }) => total + points, 0);

test.each(['default', 'paper'])('under the %s preset, the breakdown sums to each leader’s score', async (preset) => {
  const { engine } = await analyzeCsv(readSample('en'), { preset });
  for (const period of [null, 1]) {
    const leaders = await engine.sendRequest('getLeaders', { period, limit: 5 });
    expect(leaders.authors).toHaveLength(5);
    for (const leader of [...leaders.authors, ...leaders.comments]) {
      const subject = 'author' in leader ? { author: leader.author.index } : { comment: leader.comment.index };
      const { rank, origins, contributions, remainder } = await engine.sendRequest('explainScore', {
        ...subject,
        period,
        limit: 3,
      });
      expect(rank).toBe(leader.rank);
      expect(sumPoints(origins)).toBeCloseTo(leader.score, 3);
      expect(sumPoints([...contributions, remainder])).toBeCloseTo(leader.score, 3);
      const filtered = await engine.sendRequest('explainScore', {
        ...subject,
        period,
        limit: 3,
        origin: origins[0].origin,
      });
      expect(sumPoints([...filtered.contributions, filtered.remainder])).toBeCloseTo(origins[0].points, 3);
    }
  }
});

const disagreementCsv = `id,parent,author,time,text
1,,Rosalind,2024-03-01 10:00,This plan is wonderful
2,1,Tobias,2024-03-01 10:10,"I disagree, @Rosalind 😀 这个方案很糟糕"
3,2,Rosalind,2024-03-01 10:50,The meeting is on Tuesday
4,1,Imogen,2024-03-01 11:00,`;

test.each([null, 'secret'])('cues span their words, with the pseudonym secret %s', async (pseudonymSecret) => {
  const { engine } = await analyzeCsv(disagreementCsv, { pseudonymSecret });
  const { comment, segments, sentiment, link, ancestors, replies } = await engine.sendRequest('getCommentContext', {
    comment: 1,
    limit: 5,
  });
  const getNegativeCueTexts = (cues: { from: number; to: number; value: number }[]) =>
    cues.filter(({ value }) => value < 0).map(({ from, to }) => segments.slice(from, to).join(''));
  expect(segments.join('')).toBe(comment.text);
  expect(comment.text.includes('Rosalind')).toBe(pseudonymSecret === null);
  expect(getNegativeCueTexts(sentiment.cues)).toContainEqual(expect.stringMatching(/^很?糟糕$/));
  expect(getNegativeCueTexts(link.reasons)).toContainEqual(expect.stringMatching(/^(I )?disagree$/));
  expect(link).toMatchObject({ kind: 'reply', agreement: 'disagree', target: { index: 0 } });
  expect([ancestors, replies].map((list) => list.map(({ index }) => index))).toEqual([[0], [2]]);
});

test('every comment of the samples is split into segments that concatenate to its text', async () => {
  for (const language of ['en', 'zh']) {
    const { engine, summary } = await analyzeCsv(readSample(language));
    for (let index = 0; index < summary.commentCount; index++) {
      const { comment, segments } = await engine.sendRequest('getCommentContext', { comment: index, limit: 0 });
      expect(segments.join('')).toContain(comment.text.replace(/…$/, ''));
    }
  }
});

test('activity counts each comment once, under its sentiment, in bins of minimal width', async () => {
  const corrections = ['positive', 'negative', 'neutral', 'positive'].map((label, comment) => ({
    comment,
    tone: label,
  }));
  const { engine, summary } = await analyzeCsv(disagreementCsv, { periods: 1, corrections });
  const getTimeAt = (minutes: number) => summary.periods[0].start + minutes * 60_000;
  expect(await engine.sendRequest('getActivity', { maxBinCount: 2 })).toEqual([
    [
      { start: getTimeAt(0), positive: 1, neutral: 0, negative: 1 },
      { start: getTimeAt(50), positive: 1, neutral: 1, negative: 0 },
    ],
  ]);
  expect((await engine.sendRequest('getActivity', { maxBinCount: 9 }))[0].map(({ start }) => start)).toEqual(
    [0, 10, 50, 60].map(getTimeAt),
  );
});

test('an index out of range is rejected', async () => {
  const { engine } = await analyzeCsv(disagreementCsv);
  await expect(engine.sendRequest('getCommentContext', { comment: 4, limit: 1 })).rejects.toMatchObject({
    code: 'bad_request',
  });
  await expect(engine.sendRequest('explainScore', { author: 3, period: null, limit: 1 })).rejects.toMatchObject({
    code: 'bad_request',
  });
});
