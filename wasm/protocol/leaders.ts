import type { Author, Comment, PeriodParams, ScoreEntry } from './common';

/** `neutral`: most responders answered without taking sides. */
export type Reception = 'endorsed' | 'contested' | 'rejected' | 'neutral';

/** `apart`: one author leads. `tie`: the lead is shared. `close`: no one stands apart. `tooFew`: too few responders. */
export type Clarity = 'apart' | 'close' | 'tie' | 'tooFew';

export interface Leader extends ScoreEntry {
  author: Author;
  /** 1-based. Equal scores share a rank. */
  rank: number;
  /** Whether DBSCAN separates the author from the rest, and they beat the null model. */
  isOutlier: boolean;
  /** From `expectedResponders`. Null if they are too few. */
  reception: Reception | null;
  /** The sums of the responders' class probabilities. Those who only reposted are not counted. */
  expectedResponders: Record<'agree' | 'neutral' | 'disagree', number>;
}

export interface LeadingComment extends ScoreEntry {
  comment: Comment;
  threadKey: string;
  rank: number;
}

export interface Leaders {
  /** In rank order; only positive scores. */
  authors: Leader[];
  comments: LeadingComment[];
  /** The number of distinct authors who responded to anyone in the period. */
  responderCount: number;
  clarity: Clarity;
}

export interface Trajectories {
  /** The top authors of any period, with their share and rank (null without a score) in every period. */
  authors: { author: Author; shares: number[]; ranks: (number | null)[] }[];
  /** The leaders of each period: none if there is no clear leader, and several if the lead is shared. */
  periodLeaders: number[][];
}

/** The main finding on who led a period or the whole scope. lib/findings/headline.ts words it. */
export interface Headline {
  /** See `HeadlineKind` in core/queries/findings/headline.hpp. */
  kind:
    | 'noAuthors'
    | 'noReplies'
    | 'tooFew'
    | 'noLeader'
    | 'leader'
    | 'shared'
    | 'succession'
    | 'periodLeader'
    | 'threadLeaders';
  period: number | null;
  /** The authors to name: a group per holder of the lead under `succession`, else at most one group. */
  leaderGroups: Author[][];
  /** The number of periods that the first named author led or shared; 0 for the headline of a single period. */
  ledPeriodCount: number;
  /** Periods have different leaders, but only because different threads were active. */
  isThreadTurnover: boolean;
  /** This and the following members describe the ranking of `period`, or of the whole scope as one period. */
  clarity: Clarity;
  responderCount: number;
  /** Null if the responders are too few. */
  top: { author: Author; share: number; responderCount: number; reception: Reception | null } | null;
  /** The null model's test of the first leader who stands apart, or else of the top author. */
  test: {
    author: Author;
    observedCount: number;
    expectedCount: number;
    pValue: number;
    isSignificant: boolean;
    /** Whether the counts include likes, which stand in for replies in a file without them. */
    usesLikes: boolean;
  } | null;
}

export interface LeaderSummary {
  /** The author's one to three sentences that best state their position, their comment, and its parent. */
  keySentence: { text: string; comment: Comment; parent: Comment | null } | null;
  keywords: string[];
  agreeingReply: Comment | null;
  opposingReply: Comment | null;
  /** The earliest response that says that the author changed its writer's mind. */
  concedingReply: Comment | null;
  /** The total over the author's comments written or responded to in the period; null if there are no likes. */
  likes: number | null;
}

/** The central 90% bootstrap interval of a rank. */
export interface RankInterval {
  best: number;
  worst: number;
}

export interface Clusters {
  /** One point per distinct feature vector, in rank order. Every feature is in [0, 1]. */
  points: {
    features: { score: number; bestComment: number; responders: number; support: number };
    /** The first of the `count` authors at this point. */
    author: Author;
    count: number;
    cluster: number;
    isOutlier: boolean;
  }[];
  clusterCount: number;
  largestCluster: number;
}

export interface CrossThreadLeader {
  author: Author;
  threads: { thread: number; key: string; rank: number; support: number; opposition: number }[];
  /** Support exceeds opposition in more than one of the threads that the author leads (POLD). */
  positive: boolean;
}

export interface LeaderRequests {
  getLeaders: { params: PeriodParams & { limit: number }; result: Leaders };
  getHeadline: { params: PeriodParams; result: Headline };
  getTrajectories: { params: { limit: number }; result: Trajectories };
  /** `brief` omits the keywords and the replies. */
  getLeaderSummaries: { params: PeriodParams & { authors: number[]; brief?: boolean }; result: LeaderSummary[] };
  /** Resamples the responders. This is slow, so request it after displaying the leaders. */
  getRankIntervals: { params: PeriodParams & { authors: number[] }; result: RankInterval[] };
  getClusters: { params: PeriodParams; result: Clusters };
  /** Returns the authors who lead several threads, regardless of the thread filter. */
  getCrossThreadLeaders: { params: { limit: number }; result: CrossThreadLeader[] };
}
