import type { Agreement, Author, Comment, PeriodParams, ScoreEntry, Sentiment } from './common';

export type LinkKind = 'reply' | 'mention' | 'quotation' | 'similar';

/** The category of a contribution. The four agreements are direct responses; `further` is replies to those. */
export type Origin = Agreement | 'further' | 'similar' | 'likes' | 'base' | 'concession' | 'missingReplies';

/** One addend of a score. */
export interface Contribution {
  origin: Origin;
  /** Null if `depth` is 0. */
  kind: LinkKind | null;
  /** 1 for a direct response, 2 for a reply to one, and so on; 0 for any other origin. */
  depth: number;
  agreement: Agreement;
  points: number;
  /** The response that contributes the points; the receiving comment itself if there is none. */
  source: Comment;
  receiver: number;
  /** The opinion weight of `receiver`, which is a factor of `points`. */
  opinionWeight: number;
}

export interface ScoreBreakdown {
  /** The requested author, or the requested comment's author. */
  author: Author | null;
  /** False for a bot or an excluded author. */
  isEligible: boolean;
  /** Null if the subject has neither a comment nor a score in the period. */
  entry: ScoreEntry | null;
  /** Null without a score. */
  rank: number | null;
  /** The points sum to the score. */
  origins: { origin: Origin; points: number; count: number }[];
  /** The largest `limit` contributions; with `remainder`, they sum to the score. */
  contributions: Contribution[];
  remainder: { count: number; points: number };
  /** At most `limit` of the author's comments written or responded to in the period, by descending points. */
  comments: { comment: Comment; points: number; opinionWeight: number }[];
  commentCount: number;
}

/** The text segments in [`from`, `to`), possibly none, and their contribution to a classifier's score. */
export interface Cue {
  from: number;
  to: number;
  value: number;
}

export interface CommentLink {
  target: Comment;
  kind: LinkKind;
  agreement: Agreement;
  /** Whether a correction's `agreement`, which names no target, applies to this link. */
  isDefault: boolean;
}

export interface CommentContext {
  comment: Comment;
  /** The comment's whole text, split at cue boundaries. */
  segments: string[];
  sentiment: { uncorrected: Sentiment; cues: Cue[] };
  /** The link to `target`, else the first. `reasons` is empty under the `paper` preset, which compares sentiments. */
  link: {
    target: Comment;
    kind: LinkKind;
    agreement: Agreement;
    /** Before any correction of the label. Null if rules, and not the network, classified the link. */
    probabilities: Record<'agree' | 'neutral' | 'disagree', number> | null;
    reasons: (Cue & { rule: string })[];
    /** After corrections. */
    concedes: boolean;
    /** Null unless a concession was detected. Its range is empty if no listed phrase occurs. */
    concessionCue: Cue | null;
  } | null;
  /** Every link that the preset uses, including `link`. */
  links: CommentLink[];
  /** `probability` is null under the `paper` preset and for an unknown language. `weight` includes corrections. */
  opinion: { probability: number | null; weight: number };
  /** The nearest three ancestors, oldest first. */
  ancestors: Comment[];
  /** The first `limit` replies. */
  replies: Comment[];
  replyCount: number;
}

export interface ScoreBreakdownRequests {
  /** Decomposes an author's or a comment's score. `origin` filters `contributions` and `remainder`. */
  explainScore: {
    params: PeriodParams & ({ author: number } | { comment: number }) & { limit: number; origin?: Origin | null };
    result: ScoreBreakdown;
  };
  /** Returns a comment with its neighbors and the cues that determined its sentiment and agreement. */
  getCommentContext: { params: { comment: number; limit: number; target?: number }; result: CommentContext };
}
