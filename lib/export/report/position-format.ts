import type { Engine } from '../../../wasm/engine';
import type { AnalysisSummary } from '../../../wasm/protocol/analysis';
import { formatExactPosition, type Language } from '../../messages';

export type PositionFormatter = (position: number) => string;

/** Binds `formatExactPosition` to `summary` and to the time zone stored with the current discussion. */
export async function createPositionFormatter(
  engine: Engine,
  summary: AnalysisSummary,
  language: Language,
): Promise<PositionFormatter> {
  const { zone } = await engine.sendRequest('getDiscussionHeader', {});
  return (position) => formatExactPosition(position, summary, zone, language);
}
