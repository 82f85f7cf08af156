import type { Comment } from './common';

/** The answers to each coding question, in the order of the confusion matrices. */
export const codingAnswers = {
  sentiment: ['positive', 'neutral', 'negative'],
  agreement: ['agree', 'neutral', 'disagree'],
} as const;
export type CodingQuestion = 'sentiment' | 'agreement';

export interface SampleOptions {
  /** The number of comments to code for sentiment. */
  comments: number;
  /** The number of reply-parent pairs to code for agreement. */
  pairs: number;
  seed: number;
}

export const defaultSampleOptions: SampleOptions = { comments: 100, pairs: 100, seed: 1 };
export const maxSampleOptions: SampleOptions = { comments: 5000, pairs: 5000, seed: 999_999_999 };

/** An item for blind coding: it omits the author, time, likes and predicted label. */
export interface SampleItem {
  code: string;
  question: CodingQuestion;
  text: string;
  /** The parent's text if `question` is `agreement`, else null. */
  parent: string | null;
}

/** Krippendorff's alpha with its 95% confidence interval; null where undefined. */
export interface KrippendorffAlpha {
  value: number | null;
  low: number | null;
  high: number | null;
  /** The number of items with two or more labels. */
  units: number;
  /** The observed agreement, in [0, 1]. */
  observed: number;
}

export interface Concordance {
  alpha: KrippendorffAlpha;
  /** Rows are the coders' answers; columns are the predicted answers. */
  confusion: number[][];
}

/** How well the predictions match the coders; core/reliability/reliability.hpp defines each value. */
export type ReliabilityVerdict =
  'tooFewItems' | 'codersDisagree' | 'reliable' | 'tentative' | 'inconclusive' | 'unreliable' | 'chance';

export interface Reliability {
  verdict: ReliabilityVerdict;
  itemCount: number;
  /** The number of threads that the items come from, and the number in the file. */
  threadCount: number;
  totalThreadCount: number;
  amongCoders: KrippendorffAlpha;
  byCoder: Concordance[];
  /** All labels of all coders, each paired with the prediction. */
  pooled: Concordance;
  /** The first 50 items whose majority answer differs from the prediction. Answers index `codingAnswers`. */
  differences: { comment: Comment; parent: Comment | null; majorityAnswer: number; predictedAnswer: number }[];
}

export interface CodingRequests {
  drawCodingSample: { params: SampleOptions; result: SampleItem[] };
  /** Returns the question of each item code, or null for a code from another discussion. */
  getCodingQuestions: { params: { codes: string[] }; result: (CodingQuestion | null)[] };
  /** `coders` holds each coder's `[code, answer]` pairs. A question without answers gives null. */
  computeReliability: { params: { coders: [string, number][][] }; result: Record<CodingQuestion, Reliability | null> };
}
