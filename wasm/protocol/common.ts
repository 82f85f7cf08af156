// Types that several request groups share; core/api/serializers/ produces them.
// Comments, authors, threads and periods are identified by index. Times are milliseconds since the Unix epoch.

export const sentiments = ['positive', 'neutral', 'negative'] as const;
export type Sentiment = (typeof sentiments)[number];

export const agreements = ['agree', 'neutral', 'disagree', 'repost'] as const;
export type Agreement = (typeof agreements)[number];

/** Whether the nodes of a graph are authors or comments. */
export type NodeLevel = 'authors' | 'comments';

export type { Diagnostic } from '../../lib/messages';

export interface Author {
  index: number;
  /** Distinguishes authors with the same `name`. */
  key: string;
  name: string;
}

export interface Comment {
  index: number;
  id: string;
  parent: number | null;
  thread: number;
  period: number | null;
  author: Author | null;
  time: number | null;
  text: string;
  likes: number | null;
  sentiment: Sentiment;
  /** The agreement with `parent`; null for a root comment. */
  agreement: Agreement | null;
}

/** The score of one comment or author in one period. */
export interface ScoreEntry {
  /** The sum of the contributions, in points. */
  score: number;
  /** `score` divided by the period's total, so comparable across periods. In [0, 1]; signed under the `paper` preset. */
  share: number;
  support: number;
  opposition: number;
  /** The number of distinct authors who responded directly, by agreement. */
  responders: Record<Agreement, number>;
  /** Comments written in the period; 0 for an author who only received responses in it. */
  commentCount: number;
  /** The number of distinct responders who conceded. 0 under the `paper` preset, as is `missingReplyCount`. */
  persuadedCount: number;
  /** The number of replies that the file counts but does not hold. */
  missingReplyCount: number;
}

export interface PeriodParams {
  /** A period index, or null for the whole scope. */
  period: number | null;
}

/** The parameters of a request that takes none: pass `{}`. */
export type NoParams = Record<string, never>;
