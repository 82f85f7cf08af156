import type { Author, Comment, NoParams } from './common';
import type { Effect, LimitParams, OrUnavailable, PermutationTest } from './interaction';

export interface AuthorInfluence {
  author: Author;
  /** Conversations in which the author replied before the originator's follow-up. */
  responseCount: number;
  /** Influential responses after which the originator's sentiment rose, and fell. */
  positiveCount: number;
  negativeCount: number;
  /** `positiveCount + negativeCount`, and its ratio to `responseCount`. */
  influentialCount: number;
  influentialRate: number;
  /** The means of those two under the permutation null. */
  expectedCount: number;
  expectedRate: number;
  /** A substantial effect in either direction, or in each, at a false discovery rate of 1%. */
  isSignificant: boolean;
  isPositiveSignificant: boolean;
  isNegativeSignificant: boolean;
}

/** The `authorCount` authors with a substantial effect in one direction. The other members describe the first. */
export interface InfluentialAuthors {
  authorCount: number;
  author: Author;
  /** The author's responses of that polarity, and those after which the originator's sentiment moved the same way. */
  responseCount: number;
  influentialCount: number;
  effect: Effect;
}

export interface Influence {
  /** Conversations with a reply by another author. */
  conversationCount: number;
  /** Those whose originator then posted again. The next three counts are subsets of these. */
  followUpCount: number;
  increaseCount: number;
  decreaseCount: number;
  bereavementCount: number;
  /** An author's replies in one conversation count as one response. */
  responseCount: number;
  /** Those that are positive or negative. */
  polarResponseCount: number;
  /** Of the number of influential responses. */
  test: PermutationTest;
  /** Of that number, as a fraction of `polarResponseCount`. */
  effect: Effect;
  positiveAuthors: InfluentialAuthors | null;
  negativeAuthors: InfluentialAuthors | null;
  /** Significant authors first, then by descending `influentialCount - expectedCount`. */
  authors: AuthorInfluence[];
}

export interface InfluenceThread {
  initial: Comment;
  reply: Comment;
  followUp: Comment;
  /** The sign of the change in the originator's sentiment from `initial` to `followUp`. */
  sentimentChange: -1 | 0 | 1;
  mentionsDeath: boolean;
}

export interface InfluenceThreadFilter {
  author?: number;
  /** Selects the first response in each conversation that mentions a death, instead of influential responses. */
  bereavementOnly?: boolean;
}

export interface AuthorFeatures {
  names: string[];
  authors: Author[];
  /** Row-major: a row per author and a column per name. */
  values: Float32Array;
}

export const minKnownLeaderCount = 5;

/** Five classifiers, their ensemble, and two baselines. */
export type LeaderPredictionMethod =
  'bayes' | 'logistic' | 'forest' | 'oneClassSvm' | 'twoClassSvm' | 'ensemble' | 'commentCount' | 'rank';

export interface MethodRecall {
  method: LeaderPredictionMethod;
  /** By entry of `kValues`: the out-of-fold recall at K of the known leaders. */
  recalls: number[];
}

export interface LeaderPredictions {
  knownCount: number;
  authorCount: number;
  foldCount: number;
  kValues: number[];
  methods: MethodRecall[];
  /** The other authors, by the ensemble's `score` in [0, 1], descending. */
  candidates: { author: Author; score: number; commentCount: number; rank: number | null }[];
}

export interface InfluenceRequests {
  measureInfluence: { params: LimitParams; result: OrUnavailable<Influence> };
  /** Lists influential responses, positive ones first. */
  listInfluenceThreads: { params: LimitParams & InfluenceThreadFilter; result: InfluenceThread[] };
  getAuthorFeatures: { params: NoParams; result: AuthorFeatures };
  /** Lists the authors whose names match `search`, in rank order. */
  searchAuthors: { params: LimitParams & { search: string }; result: Author[] };
  predictLeaders: { params: LimitParams & { knownLeaders: number[] }; result: OrUnavailable<LeaderPredictions> };
}
