import type { Engine } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import { formatRobustnessFinding } from '../findings/robustness';
import type { RobustnessResult } from './results/robustness';
import { serializePeriod } from './serializers';

export async function getRobustnessResult(
  engine: Engine,
  summary: AnalysisSummary,
  limit = 3,
): Promise<RobustnessResult> {
  const robustness = await engine.sendRequest('getRobustness', { limit });
  const { variations, periods } = robustness;
  return {
    finding: formatRobustnessFinding(robustness, 'en'),
    variations,
    periods: periods.map((leaders, index) => ({
      ...serializePeriod(index, summary),
      leaders: leaders.map(({ author, rank, variedRanks }) => ({
        key: author.key,
        author: author.name,
        rank,
        ranks: Object.fromEntries(variations.map((variation, column) => [variation, variedRanks[column]])),
      })),
    })),
  };
}
