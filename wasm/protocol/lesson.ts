import type { Agreement, Sentiment } from './common';
import type { Clusters } from './leaders';
import type { Preset } from './settings';

export interface LessonComment {
  /** Empty for an anonymous comment. */
  author: string;
  text: string;
  /** The index of an earlier comment. */
  parent: number | null;
  /** The delay after the previous comment. */
  minutesLater: number;
}

export interface LessonLink {
  from: number;
  to: number;
  /** True for a reply, mention or quotation; false for a similarity link. */
  explicit: boolean;
  similarity: number;
  agreement: Agreement;
  delayHours: number;
  /** The time-decay factor for `delayHours`, in [0, 1]. */
  decay: number;
}

export interface LessonContribution {
  source: number;
  /** 1 for a direct response, 2 for a reply to one; 0 if the source is not a response. */
  depth: number;
  agreement: Agreement;
  points: number;
}

export interface Lesson {
  comments: {
    tokens: { text: string; isContent: boolean }[];
    /**
     * The values sum to the sentiment score. Under the `paper` preset, each of `negators` has inverted `value`; otherwise
     * it is empty, and `text` includes any negator.
     */
    cues: { text: string; value: number; negators: string[] }[];
    sentiment: Sentiment;
    /** The points sum to the comment's score. */
    contributions: LessonContribution[];
  }[];
  /** The links that the preset uses. */
  links: LessonLink[];
  clusters: Clusters;
}

export interface LessonRequests {
  /** Returns every stage's result for 1 to 20 comments. It neither needs nor changes the current analysis. */
  analyzeLesson: {
    params: { comments: LessonComment[]; preset: Preset; radius: number; halfLifeHours: number };
    result: Lesson;
  };
}
