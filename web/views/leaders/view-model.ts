import type { ActivityBin } from '../../../wasm/protocol/activity';
import type { AnalysisSummary } from '../../../wasm/protocol/analysis';
import type { Headline, LeaderSummary, Leaders, Trajectories } from '../../../wasm/protocol/leaders';

/** The data that the view displays, all from one analysis and one period. */
export interface ViewModel {
  summary: AnalysisSummary;
  period: number | null;
  headline: Headline;
  leaders: Leaders;
  /** One per leader card, in rank order. */
  leaderSummaries: LeaderSummary[];
  trajectories: Trajectories;
  activity: ActivityBin[][];
  /** The largest number of activity bins in any period. */
  binCount: number;
}
