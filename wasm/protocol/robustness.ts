import type { Author } from './common';

/** core/queries/robustness.hpp defines each. */
export type Variation =
  | 'shorterHalfLife'
  | 'longerHalfLife'
  | 'earlierPeriod'
  | 'laterPeriod'
  | 'toggledLikes'
  | 'otherPreset'
  | 'replyCount'
  | 'pageRank';

export interface LeaderRobustness {
  author: Author;
  rank: number;
  /** Parallel to `variations`. Null without a positive score. */
  variedRanks: (number | null)[];
}

export interface Robustness {
  /** Those that apply to the discussion and settings. */
  variations: Variation[];
  /** By period: its first `limit` authors; none if it has too few responses. */
  periods: LeaderRobustness[][];
}

export interface RobustnessRequests {
  getRobustness: { params: { limit: number }; result: Robustness };
}
