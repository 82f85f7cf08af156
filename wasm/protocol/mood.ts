// A mood is an index into the reply's `moodNames`.
import type { Author } from './common';
import type { LimitParams, OrUnavailable } from './interaction';

export const moodSources = ['sentiment', 'emotion', 'labels'] as const;
export type MoodSource = (typeof moodSources)[number];

export interface MoodParams {
  /** Defaults to `labels` if the file has a label column, else to `sentiment`. */
  source?: MoodSource;
}

/** One author's mood in one period. */
export interface MoodObservation {
  period: number;
  /** The most frequent mood of the author's comments. */
  mood: number;
  /** By mood. */
  commentCounts: number[];
  /** The index of a comment with that mood. */
  exampleComment: number;
}

/** Consecutive periods in which a mood's `share` of the `commentCount` comments does not change significantly. */
export interface MoodSegment {
  firstPeriod: number;
  lastPeriod: number;
  share: number;
  commentCount: number;
}

export interface MoodChange {
  /** The first segment, each peak and trough, and the last segment. */
  turningPoints: MoodSegment[];
  /** The 99% confidence interval of the signed change in share between the last two turning points. */
  low: number;
  high: number;
  /** The most frequent mood in the last segment, and its share. */
  finalMood: number;
  finalShare: number;
}

export interface MoodTrend {
  verdict: 'changed' | 'noClearChange' | 'onePeriod';
  /** The mood that changed most or, without a change, the most frequent mood. */
  mood: number;
  overallShare: number;
  /** Null unless `verdict` is `changed`. */
  change: MoodChange | null;
}

export interface MoodSummary {
  source: MoodSource;
  moodNames: string[];
  /** The last is `neutral`. */
  emotionNames: string[];
  trend: MoodTrend;
  /** `commentCounts` and `authorCounts` are by mood; `emotionCounts` counts comments by emotion. */
  periods: { commentCounts: number[]; authorCounts: number[]; emotionCounts: number[] }[];
  /** The authors who wrote in the most periods first. */
  authors: { author: Author; observations: MoodObservation[] }[];
}

export interface CommentMood {
  id: string;
  thread: string;
  /** The name of the mood, or null for a comment without a label. */
  mood: string | null;
  emotion: string;
}

export const forecastSteps = ['period', 'comment'] as const;
export type ForecastStep = (typeof forecastSteps)[number];

/** `withCurrentStyle` is MoodCast given the writing style in the predicted step, so it is not a forecast. */
export const forecastMethods = ['moodCast', 'persistence', 'majority', 'withCurrentStyle'] as const;
export type ForecastMethod = (typeof forecastMethods)[number];

export const moodFactors = ['attributes', 'ownHistory', 'contacts'] as const;
export type MoodFactor = (typeof moodFactors)[number];

export interface ForecastScore {
  macroF1: number;
  accuracy: number;
}

/** A difference in macro-F1, with the half-width of its 99% confidence interval. */
export interface F1Gain {
  value: number;
  margin: number;
  /** `value` exceeds `margin`. */
  isSignificant: boolean;
}

export interface MoodForecast {
  step: ForecastStep;
  moodNames: string[];
  testSampleCount: number;
  scores: Record<ForecastMethod, ForecastScore>;
  /** Of MoodCast over the better baseline. */
  baselineGain: F1Gain;
  /** Of MoodCast over the model without each factor. */
  ablationGains: Record<MoodFactor, F1Gain>;
  /** By mood: how many authors of the last period are predicted to have it next. */
  predictionCounts: number[];
  /** For those authors, the most active first. */
  predictions: { author: Author; mood: number }[];
}

export interface MoodRequests {
  summarizeMoods: { params: MoodParams & LimitParams; result: OrUnavailable<MoodSummary> };
  listCommentMoods: { params: MoodParams; result: CommentMood[] };
  /** Without `step`, forecasts the next period if enough authors write in several periods, else the next comment. */
  forecastMoods: { params: MoodParams & LimitParams & { step?: ForecastStep }; result: OrUnavailable<MoodForecast> };
}
