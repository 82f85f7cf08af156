import { readFileSync } from 'node:fs';
import { csvFormat, csvParse } from 'd3-dsv';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze } from '../../lib/api/node';

const texts = ['en', 'zh']
  .flatMap((name) => csvParse(readFileSync(`samples/${name}.csv`, 'utf8')).slice(0, 25))
  .map(({ text }) => text.replaceAll('@', ''));

/** Rows with distinct times. Each may reply to an earlier row and may mention an author. */
const discussions = fc
  .array(
    fc.record({
      parentDistance: fc.nat(12),
      author: fc.nat(14),
      mentioned: fc.nat(60),
      delay: fc.integer({ min: 1, max: 20_000 }),
      text: fc.constantFrom(...texts),
      likes: fc.integer({ min: -2, max: 30 }),
    }),
    { minLength: 5, maxLength: 120, size: 'max' },
  )
  .map((records) => {
    let time = 1_600_000_000;
    return records.map(({ parentDistance, delay, ...rest }, i) => {
      time += delay;
      return {
        id: `c${i}`,
        parent: parentDistance > 0 && parentDistance <= i ? `c${i - parentDistance}` : '',
        time,
        ...rest,
      };
    });
  });

async function computeScores(rows, preset, getName = (author) => `user${author}`) {
  const table = rows.map(({ mentioned, author, text, ...rest }) => ({
    ...rest,
    author: getName(author),
    text: mentioned < 15 ? `@${getName(mentioned)} ${text}` : text,
  }));
  const { comments, users, periods } = await analyze(csvFormat(table), { preset });
  const authorByName = new Map(rows.map(({ author }) => [getName(author), author]));
  return {
    comments: comments.map(({ id, score }) => [id, score]),
    users: users.map(({ author, score }) => [authorByName.get(author), score]),
    periods: periods.map(({ size, leaders }) => [
      size,
      leaders.map(({ author, score }) => [authorByName.get(author), score]),
    ]),
  };
}

const assertProperty = (predicate) =>
  fc.assert(fc.asyncProperty(discussions, fc.constantFrom('default', 'paper'), fc.gen(), predicate), {
    seed: 5,
    numRuns: 25,
  });

test('renaming authors changes no rank', () =>
  assertProperty(async (rows, preset) => {
    expect(await computeScores(rows, preset, (author) => `Other_${99 - author}`)).toEqual(
      await computeScores(rows, preset),
    );
  }));

test('shuffling rows that have distinct times changes no rank', () =>
  assertProperty(async (rows, preset, generate) => {
    const order = generate(fc.shuffledSubarray, [...rows.keys()], { minLength: rows.length });
    expect(
      await computeScores(
        order.map((index) => rows[index]),
        preset,
      ),
    ).toEqual(await computeScores(rows, preset));
  }));

test('shifting all times changes no rank', () =>
  assertProperty(async (rows, preset, generate) => {
    const shift = generate(fc.integer, { min: -200_000_000, max: 100_000_000 });
    expect(
      await computeScores(
        rows.map((row) => ({ ...row, time: row.time + shift })),
        preset,
      ),
    ).toEqual(await computeScores(rows, preset));
  }));
