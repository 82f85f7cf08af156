import type { Author, Diagnostic } from './common';
import type { Settings } from './settings';

export interface Period {
  start: number;
  end: number;
  /** The user-defined name, or empty. */
  name: string;
  commentCount: number;
  /** Whether the period collects the sparse comments after the last burst. */
  isSparseTail: boolean;
}

export interface Thread {
  index: number;
  key: string;
  commentCount: number;
  /** The beginning of the thread's first comment. */
  excerpt: string;
}

/** The kinds of data that the file has. A measure that needs a missing kind is unknown, not zero. */
export interface DataCoverage {
  hasAuthors: boolean;
  hasTimes: boolean;
  hasLikes: boolean;
  /** Some comment replies to, mentions or quotes another. Similar texts do not count. */
  hasReplies: boolean;
  /** The file states a positive reply count for some comment. */
  hasReplyCounts: boolean;
  /** A comment without a response in the data had none: the replies are complete, or the missing ones are counted. */
  canIdentifyUnanswered: boolean;
  /** `partial`: the file states more replies than it holds. `counted`: only counts. `inferred`: only mentions and quotations. */
  replies: 'complete' | 'partial' | 'counted' | 'inferred' | 'none';
}

/** The comments that the analysis covers. */
export interface ScopeSummary {
  commentCount: number;
  threadCount: number;
  /** The key of the selected thread, if any. */
  threadKey: string | null;
  /** The times of the first and the last comment; null if the file has no times. */
  firstTime: number | null;
  lastTime: number | null;
  /** The names of `settings.group`. The engine omits it; `runAnalysis` in lib/api/group-filter.ts adds it. */
  group?: { name: string; value: string };
}

export interface AnalysisSummary {
  commentCount: number;
  authorCount: number;
  threadCount: number;
  /** The 200 largest threads, in descending order of size. */
  threads: Thread[];
  /** Few authors write in more than one thread, so a ranking over all threads shows spurious trends. */
  hasSeparateAudiences: boolean;
  periods: Period[];
  /** The number of links that the preset's ranking uses. */
  linkCounts: { explicit: number; implicit: number };
  /** Comment counts by language. `other` has no lexicon, so those comments are ranked by their links alone. */
  languageCounts: { english: number; chinese: number; other: number };
  scope: ScopeSummary;
  coverage: DataCoverage;
  /** If false, periods follow file order, and their `start` and `end` advance one minute per comment. */
  hasTimes: boolean;
  hasApproximateTimes: boolean;
  /** The opened file was saved with pseudonyms, so it holds no real names. */
  isPseudonymous: boolean;
  hasLikes: boolean;
  hasLabels: boolean;
  /** An IANA time zone name, or an offset such as `+08:00`. */
  zone: string;
  /** The effective half-life: `settings.halfLifeHours` if set, else derived from the reply delays. */
  halfLifeHours: number;
  /** From both import and analysis. */
  diagnostics: Diagnostic[];
  settings: Settings;
}

export interface DiscussionParams {
  /** Selects the discussion that was imported but not yet analyzed, instead of the current analysis's. */
  usePending?: boolean;
}

export interface AnalysisRequests {
  /** Reruns only the stages that `settings` invalidate. The result replaces the current analysis only on success. */
  runAnalysis: {
    params: DiscussionParams & { settings: Settings };
    result: AnalysisSummary;
  };
  /** Resolves names to indexes. An author matches by key, or else by name; an unknown name gives `[]` or null. */
  findIndexes: {
    params: DiscussionParams & { authors?: string[]; threads?: string[]; comments?: { thread: string; id: string }[] };
    result: { authors: number[][]; threads: (number | null)[]; comments: (number | null)[] };
  };
  getAuthors: { params: { authors: number[] }; result: Author[] };
  /** Parses `text` in the discussion's time zone. Returns null unless it is an unambiguous date. */
  parseTime: { params: DiscussionParams & { text: string }; result: number | null };
}
