// Collects each period's leaders with their summaries, for the leaders table and the report.
import type { Engine, RequestOptions } from '../../wasm/engine';
import { yieldToEventLoop } from '../../wasm/local-engine';
import type { Period } from '../../wasm/protocol/analysis';
import type { Headline, Leader, LeaderSummary, Leaders, RankInterval } from '../../wasm/protocol/leaders';
import { parseAnnotation } from '../project/schema';
import type { ExportContext } from './context';

export interface SummarizedLeader extends Leader, LeaderSummary {
  /** The user's label for the leader's position, or empty. */
  position: string;
  rankInterval: RankInterval;
}

export interface PeriodFinding extends Omit<Leaders, 'authors'> {
  periodIndex: number;
  period: Period;
  headline: Headline;
  leaders: SummarizedLeader[];
}

async function summarizeLeaders(
  engine: Engine,
  context: ExportContext,
  period: number,
  leaders: Leader[],
): Promise<SummarizedLeader[]> {
  if (leaders.length === 0) return [];
  const authors = leaders.map(({ author }) => author.index);
  const positionByAuthor = parseAnnotation('positions', context.annotations.positions);
  const texts = authors.map((author) => positionByAuthor[author] ?? '');
  const positions = await engine.sendRequest('pseudonymizeTexts', { texts });
  const summaries = await engine.sendRequest('getLeaderSummaries', { period, authors });
  const intervals = await engine.sendRequest('getRankIntervals', { period, authors });
  return leaders.map((leader, index) => ({
    ...leader,
    ...summaries[index],
    position: positions[index],
    rankInterval: intervals[index],
  }));
}

/** Returns the top `limit` leaders of each of `periodIndexes`, which defaults to all periods. */
export async function collectFindings(
  engine: Engine,
  context: ExportContext,
  { limit, periodIndexes = [...context.summary.periods.keys()] }: { limit: number; periodIndexes?: number[] },
  options: RequestOptions = {},
): Promise<PeriodFinding[]> {
  const findings: PeriodFinding[] = [];
  for (const periodIndex of periodIndexes) {
    options.onProgress?.({ stage: 'export', fraction: findings.length / periodIndexes.length });
    await yieldToEventLoop();
    const { authors, ...reply } = await engine.sendRequest('getLeaders', { period: periodIndex, limit }, options);
    const leaders = await summarizeLeaders(engine, context, periodIndex, authors);
    const headline = await engine.sendRequest('getHeadline', { period: periodIndex }, options);
    findings.push({ ...reply, headline, periodIndex, period: context.summary.periods[periodIndex], leaders });
  }
  return findings;
}
