// Interval estimates of proportions, and tests of their differences between groups.
import type { ShareOutput } from '../api/results/groups';

const significanceLevel = 0.01;
/** The standard normal quantile at 1 - `significanceLevel` / 2. */
const criticalZ = 2.5758293035489;

export interface GroupCounts {
  total: number;
  /** The number of independent observations, in [1, `total`]. */
  effectiveSize: number;
  /** By category. */
  counts: number[];
}

/** Returns the 99% score interval (Wilson 1927) of `share` among `size` observations. */
export function computeWilsonInterval(share: number, size: number): { low: number; high: number } {
  const weight = criticalZ ** 2 / size;
  const center = share + weight / 2;
  const margin = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4);
  return { low: Math.max(0, (center - margin) / (1 + weight)), high: Math.min(1, (center + margin) / (1 + weight)) };
}

/** Returns the two-sided p-value, twice the smaller tail, of Fisher's exact test on two counts out of their sizes. */
export function computeFisherPValue(count: number, size: number, otherCount: number, otherSize: number): number {
  const sum = count + otherCount;
  const mode = Math.floor(((size + 1) * (sum + 1)) / (size + otherSize + 2));
  /** The hypergeometric P(k + 1) / P(k), which is 0 at the end of the support. */
  const getRatio = (k: number): number => ((size - k) * (sum - k)) / ((k + 1) * (otherSize - sum + k + 1));
  let [total, lowerTail, upperTail] = [0, 0, 0];
  function addTerm(k: number, weight: number): void {
    total += weight;
    if (k <= count) lowerTail += weight;
    if (k >= count) upperTail += weight;
  }
  // Weights are relative to the mode, so they cannot overflow.
  const minWeight = 1e-300;
  for (let k = mode, weight = 1; weight > minWeight; weight *= getRatio(k++)) addTerm(k, weight);
  for (let k = mode - 1, weight = 1; k >= Math.max(0, sum - otherSize) && weight > minWeight; k--) {
    weight /= getRatio(k);
    addTerm(k, weight);
  }
  return Math.min(1, (2 * Math.min(lowerTail, upperTail)) / total);
}

/** Tests each group's share of each category against all other groups, with a Bonferroni correction over the tests. */
export function compareShares(groups: GroupCounts[]): ShareOutput[][] {
  const sumGroups = (getValue: (group: GroupCounts) => number): number =>
    groups.reduce((sum, group) => sum + getValue(group), 0);
  const getVarianceWeight = ({ total, effectiveSize }: GroupCounts): number => total ** 2 / effectiveSize;
  const grandTotal = sumGroups(({ total }) => total);
  const varianceWeightSum = sumGroups(getVarianceWeight);
  const categoryTotals = groups[0]?.counts.map((_, category) => sumGroups(({ counts }) => counts[category])) ?? [];
  // With two groups, both make the same test.
  const testCount = categoryTotals.length * (groups.length === 2 ? 1 : groups.length);
  return groups.map((group) => {
    const { total, effectiveSize, counts } = group;
    const othersTotal = grandTotal - total;
    // Kish's effective size of the pooled groups.
    const othersSize = Math.round(othersTotal ** 2 / (varianceWeightSum - getVarianceWeight(group)));
    return counts.map((count, category) => {
      const share = count / total;
      const othersShare = othersTotal > 0 ? (categoryTotals[category] - count) / othersTotal : null;
      const rawPValue =
        othersShare === null
          ? 1
          : computeFisherPValue(
              Math.round(share * effectiveSize),
              effectiveSize,
              Math.round(othersShare * othersSize),
              othersSize,
            );
      const pValue = Math.min(1, rawPValue * testCount);
      return {
        count,
        share,
        ...computeWilsonInterval(share, effectiveSize),
        othersShare,
        pValue,
        isSignificant: pValue <= significanceLevel,
      };
    });
  });
}
