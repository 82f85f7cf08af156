import type { Author, Comment, PeriodParams } from './common';

export const measures = ['default', 'paper', 'earliest', 'replies', 'pageRank', 'authority', 'leaderRank'] as const;
export type Measure = (typeof measures)[number];

/** One value per measure, and one for the likes if the discussion has them. */
type ByColumn<T> = Record<Measure, T> & { likes?: T };

export interface RankedScore {
  /** 1-based. Equal scores share a rank. */
  rank: number;
  tied: boolean;
  score: number;
}

export interface ComparisonRow {
  /** In the comment table, the comment's author. */
  author: Author | null;
  comment: Comment | null;
  /** Null where the measure's score is 0. */
  ranks: ByColumn<RankedScore | null>;
}

export interface ComparisonTable {
  /** The union of every measure's top entries. */
  rows: ComparisonRow[];
  /** Indexes into `rows`, in rank order. */
  topRows: ByColumn<number[]>;
  /** NDCG@10 against the likes, which are hidden from every measure for this test. Omits a measure that has nothing to rank by; null if there are no likes. */
  ndcg: Partial<Record<Measure, number>> | null;
}

export interface Comparison {
  authors: ComparisonTable;
  comments: ComparisonTable;
}

export interface CompareRequests {
  /** Returns the top `limit` entries under both presets and five baselines, regardless of the current preset. */
  compareRankings: { params: PeriodParams & { limit: number }; result: Comparison };
}
