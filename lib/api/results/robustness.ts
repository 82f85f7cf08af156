import type { PeriodOutput } from './common.js';

export type VariationName =
  | 'shorterHalfLife'
  | 'longerHalfLife'
  | 'earlierPeriod'
  | 'laterPeriod'
  | 'toggledLikes'
  | 'otherPreset'
  | 'replyCount'
  | 'pageRank';

export interface LeaderRobustnessOutput {
  key: string;
  author: string;
  rank: number;
  /** The rank under each of `variations`; null without a positive score. */
  ranks: Partial<Record<VariationName, number | null>>;
}

export interface RobustnessResult {
  /** One sentence, in English. */
  finding: string;
  /** Those that apply to the discussion and the settings. */
  variations: VariationName[];
  /** A period with too few responses has no `leaders`. */
  periods: (PeriodOutput & { leaders: LeaderRobustnessOutput[] })[];
}
