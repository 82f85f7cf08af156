import type { Comment, NoParams, Sentiment } from './common';

export const sentimentMethods = ['lexicon', 'orientation', 'features', 'ngrams'] as const;
export type SentimentMethod = (typeof sentimentMethods)[number];

export const orientationMeasures = ['association', 'pmiAnd', 'pmiNear', 'lsa'] as const;
export type OrientationMeasure = (typeof orientationMeasures)[number];

/** With fewer labels than this, cross-validation metrics are unreliable. */
export const minReliableLabelCount = 200;
/** The most labels, and the most characters in their texts, that one file may give for training. */
export const maxTrainingSize = { labelCount: 150_000, characterCount: 20_000_000 };

export interface CommentLabel {
  comment: number;
  sentiment: Sentiment;
}

export interface TextLabel {
  text: string;
  sentiment: Sentiment;
}

/** Labels of comments in the open discussion, or of standalone texts, which need no discussion. */
export type SentimentLabels = CommentLabel[] | TextLabel[];

/** The out-of-fold performance of one method. Metrics are in [0, 1]. */
export interface CrossValidationResult<Method> {
  method: Method;
  accuracy: number;
  macroF1: number;
  /** A row per actual class, a column per predicted class. */
  confusion: number[][];
  /** The time to extract features and train once. */
  seconds: number;
}

/** The member names here and in `TrainingResult` are those that `train --json` prints. */
export interface CrossValidationReport<Method> {
  classes: Sentiment[];
  /** The number of labels in each of `classes`. */
  counts: number[];
  trials: CrossValidationResult<Method>[];
}

/** The lexicon's result is first in `trials`. */
export interface TrainingResult extends CrossValidationReport<SentimentMethod> {
  /** The method of `model`. */
  kept: SentimentMethod;
  /** The contents of a model file. */
  model: string;
}

export type OrientationComparison = CrossValidationReport<OrientationMeasure | 'orientation' | 'words'>;

export interface WordSuggestion {
  /** A hash of `text`, so that a word that may be a name can be stored without its text. */
  key: number;
  text: string;
  weight: number;
  /** Orientation scores, standardized over the discussion's words. */
  zScores: Record<OrientationMeasure, number>;
  commentCount: number;
  examples: Comment[];
}

export interface WordSuggestions {
  /** 0 if the discussion lacks positive or negative seed words. */
  seedCount: number;
  /** By descending confidence. */
  words: WordSuggestion[];
}

export interface CommentCard {
  /** With its full text. */
  comment: Comment;
  thread: string;
  parent: Comment | null;
}

export interface TrainRequests {
  /** Cross-validates every method, then trains `method`, or by default the best one, which may be the lexicon. */
  trainSentimentModel: { params: { labels: SentimentLabels; method?: SentimentMethod }; result: TrainingResult };
  /** Cross-validates each orientation measure alone, an MLP on all four, and an MLP on a bag of words. */
  compareOrientationMethods: { params: { labels: SentimentLabels }; result: OrientationComparison };
  /** Suggests polar words that the word lists lack. */
  suggestWords: { params: NoParams; result: WordSuggestions };
  /** Returns up to `count` unlabelled comments, the most informative first. */
  selectCommentsToLabel: { params: { labels: CommentLabel[]; skipped: number[]; count: number }; result: number[] };
  getCommentCards: { params: { comments: number[] }; result: CommentCard[] };
  /** Returns the first comment with each of `texts`, ignoring white space, or null. */
  findCommentsByText: { params: { texts: string[] }; result: (number | null)[] };
}
