import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareShares, computeFisherPValue, computeWilsonInterval } from '../../lib/findings/proportions';

const countCombinations = (n: number, k: number): number =>
  k < 0 || k > n ? 0 : k === 0 ? 1 : (countCombinations(n - 1, k - 1) * n) / k;

test("Fisher's p-value equals twice the smaller hypergeometric tail", () => {
  expect(computeFisherPValue(4, 4, 0, 4)).toBeCloseTo(2 / 70, 12);
  const sample = fc.integer({ min: 1, max: 40 }).chain((size) => fc.tuple(fc.nat(size), fc.constant(size)));
  const property = fc.property(sample, sample, ([count, size], [otherCount, otherSize]) => {
    const sum = count + otherCount;
    let [lowerTail, upperTail] = [0, 0];
    for (let k = 0; k <= size; k++) {
      const probability =
        (countCombinations(size, k) * countCombinations(otherSize, sum - k)) / countCombinations(size + otherSize, sum);
      if (k <= count) lowerTail += probability;
      if (k >= count) upperTail += probability;
    }
    expect(computeFisherPValue(count, size, otherCount, otherSize)).toBeCloseTo(
      Math.min(1, 2 * lowerTail, 2 * upperTail),
      9,
    );
  });
  fc.assert(property, { seed: 1 });
  expect(computeFisherPValue(300_000, 1e6, 300_000, 1e6)).toBe(1);
});

test('each bound of the Wilson interval is 2.576 of its own standard errors from the share', () => {
  for (const bound of Object.values(computeWilsonInterval(0.3, 50)))
    expect(Math.abs(bound - 0.3) / Math.sqrt((bound * (1 - bound)) / 50)).toBeCloseTo(2.5758, 4);
});

test('a difference needs many authors, not many comments', () => {
  const isSignificant = (effectiveSize: number) =>
    compareShares([800, 200].map((count) => ({ total: 1000, effectiveSize, counts: [count] })))[0][0].isSignificant;
  expect([5, 100].map(isSignificant)).toEqual([false, true]);
});

test('groups drawn from one distribution differ in at most 1% of trials', () => {
  let state = 1;
  function drawCategory(): number {
    state = (state * 48271) % 2147483647;
    return Math.floor(4 * (state / 2147483647) ** 3);
  }
  const trials = Array.from({ length: 500 }, () =>
    compareShares(
      [3, 10, 40, 200].map((authorCount) => {
        const counts = [0, 0, 0, 0];
        // Each author repeats one category five times.
        for (let author = 0; author < authorCount; author++) counts[drawCategory()] += 5;
        return { total: 5 * authorCount, effectiveSize: authorCount, counts };
      }),
    ),
  );
  expect(trials.filter((shares) => shares.flat().some((share) => share.isSignificant)).length).toBeLessThanOrEqual(5);
});
