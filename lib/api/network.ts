import type { Engine } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import { formatNetworkCaveat } from '../findings/network';
import type { NetworkResult } from './results/network';
import { serializePeriod } from './serializers';

/** Returns every period's structure, and the centralities of the top `limit` authors of `period`. */
export async function getNetworkResult(
  engine: Engine,
  summary: AnalysisSummary,
  period: number | null,
  limit = summary.authorCount,
): Promise<NetworkResult> {
  const { periods, whole } = await engine.sendRequest('getNetworkStructure', {});
  const { rows, isExact } = await engine.sendRequest('getCentralities', { period, offset: 0, limit });
  return {
    periods: periods.map((structure, index) => ({ ...serializePeriod(index, summary), ...structure })),
    whole,
    users: rows.map(({ author, ...centralities }) => ({ key: author.key, author: author.name, ...centralities })),
    usersPeriod: period === null ? null : period + 1,
    isExact,
    caveat: formatNetworkCaveat(summary, 'en'),
  };
}
