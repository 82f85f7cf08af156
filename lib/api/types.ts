// The library's public types, which are also the form of `--json`. It is published with results/, and imports only that.
import type { Provenance, WithProvenance } from './results/common.js';
import type { CompareResult } from './results/compare.js';
import type { ConformityResult } from './results/conformity.js';
import type { GroupsResult } from './results/groups.js';
import type { InfluenceResult } from './results/influence.js';
import type { MoodResult } from './results/mood.js';
import type { NetworkResult } from './results/network.js';
import type { RobustnessResult } from './results/robustness.js';
import type { StanceMethod, StanceResult } from './results/stance.js';

export type {
  CompareResult,
  ConformityResult,
  GroupsResult,
  InfluenceResult,
  MoodResult,
  NetworkResult,
  Provenance,
  RobustnessResult,
  StanceResult,
  WithProvenance,
};

export interface ResultComment {
  /** Unique within its thread. */
  id: string;
  parent: string | null;
  thread: string;
  author: string | null;
  /** ISO 8601, in UTC. */
  time: string | null;
  text: string;
  sentiment: 'positive' | 'neutral' | 'negative';
  /** Agreement with the parent comment. A repost without text is neutral. */
  agreement: 'agree' | 'neutral' | 'disagree' | null;
  /** The score in points, summed over all periods. */
  score: number;
}

export interface ResultUser {
  /** Unique, unlike the display name `author`. */
  key: string;
  author: string;
  /** The score in points, summed over all periods. */
  score: number;
}

export interface ResultStanding {
  /** The share of the period's points, which is comparable across periods. */
  score: number;
  points: number;
  /** One-based. Equal scores have equal ranks. */
  rank: number;
  /** The points contributed by agreeing (`support`) and disagreeing (`opposition`) responses. */
  support: number;
  opposition: number;
  /** The number of distinct authors who responded directly, by agreement. */
  responders: { agree: number; neutral: number; disagree: number; repost: number };
  /** The number of distinct responders who said that they changed their mind. 0 under the `paper` preset. */
  persuaded: number;
  /** The number of replies that the file counts but does not hold. 0 under the `paper` preset. */
  missingReplies: number;
}

export interface ResultLeader extends ResultStanding {
  key: string;
  author: string;
  /** Whether DBSCAN separates the author from the rest, and they beat the null model. */
  standsApart: boolean;
  /** The responders' overall reception; `neutral` if most neither agreed nor disagreed. Null if they are too few. */
  verdict: 'endorsed' | 'contested' | 'rejected' | 'neutral' | null;
  /** The author's comment count in the period; 0 if only their earlier comments received responses. */
  wrote: number;
  /** This and the following members are present for each period's top five under the option `portraits`. */
  keySentence?: string | null;
  words?: string[];
  agreeing?: string | null;
  opposing?: string | null;
  conceding?: string | null;
  rankRange?: { best: number; worst: number };
}

/** The main finding on who led a period, or the whole scope. */
export interface ResultHeadline {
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
  /** In English, as the page words it. */
  text: string;
  evidence: string;
  /** Author keys: a group per holder of the lead under `succession`, else at most one group. */
  leaders: string[][];
  /** The null model's test of the first leader who stands apart, or else of the top author. */
  test: { key: string; observed: number; expected: number; pValue: number } | null;
}

export interface ResultPeriod {
  /** ISO 8601, in UTC; a duration such as `PT3600S` under `sinceThreadBegan`; null when the file has no times. */
  start: string | null;
  end: string | null;
  name: string;
  /** The number of comments written in the period. */
  size: number;
  /** Whether the period holds the sparse comments that follow the discussion's last burst. */
  thinTail: boolean;
  /** `apart`: one author leads. `tie`: the lead is shared. `close`: no one stands apart. `tooFew`: too few responders. */
  clarity: 'apart' | 'close' | 'tie' | 'tooFew';
  headline: ResultHeadline;
  /** `leaders` and `comments` are sorted by descending score, and have at most 100 entries each. */
  leaders: ResultLeader[];
  comments: (ResultStanding & { id: string; thread: string })[];
}

/** A diagnostic about input that was skipped, repaired or inferred. */
export interface ResultProblem {
  code: string;
  count: number;
  message: string;
  /** The row numbers of a few examples in the input file. */
  rows: number[];
}

export interface Result {
  comments: ResultComment[];
  users: ResultUser[];
  periods: ResultPeriod[];
  links: { explicit: number; implicit: number };
  problems: ResultProblem[];
  headline: ResultHeadline;
  /** The comments that were ranked. `thread` is the selected thread's key; `from` and `to` are ISO 8601, in UTC. */
  scope: { comments: number; threads: number; thread: string | null; from: string | null; to: string | null };
  /** The kinds of data that the file has. A count that needs a missing kind is unknown, although it reads 0. */
  coverage: {
    authors: boolean;
    times: boolean;
    likes: boolean;
    replies: 'complete' | 'partial' | 'counted' | 'inferred' | 'none';
  };
  /** The authors who lead in several threads. Present under the option `acrossThreads`. */
  acrossThreads?: { key: string; author: string; threads: string[]; positive: boolean }[];
  provenance: Provenance;
}

export type ResultQuotation = Pick<ResultComment, 'id' | 'thread' | 'author' | 'time' | 'text'>;

export interface ResultOpinionLeader {
  key: string;
  author: string;
  /** The points earned by the author's comments in the opinion, and their share of all its points. */
  points: number;
  share: number;
}

/** A group of comments that make the same point. */
export interface ResultOpinion {
  /** One-based, by descending `authorCount`. */
  id: number;
  /** The name that the user gave it in a project. */
  name: string | null;
  /** A passage of `statementComment`. */
  statement: string;
  keywords: string[];
  commentCount: number;
  authorCount: number;
  /** The author of `firstComment`. */
  firstAuthor: string | null;
  /** The top five, by descending points. */
  leaders: ResultOpinionLeader[];
  /** By period: the fraction of its comments that belong to the opinion. */
  periodShares: number[];
  /** By period: the top two. */
  periodLeaders: ResultOpinionLeader[][];
  /** The `id` of the opinion that it disputes most. */
  opposingOpinion: number | null;
  verdict: ResultLeader['verdict'];
  /** The expected numbers of distinct authors who answered it, by agreement. They are fractional. */
  responders: { agree: number; neutral: number; disagree: number };
  /** The number of authors who first voiced it after, or while, answering one of its comments. */
  adopterCount: number;
  statementComment: ResultQuotation;
  firstComment: ResultQuotation;
  typicalComments: ResultQuotation[];
  /** The first comment in the opinion of each of the earliest ten adopters. */
  adoptions: ResultQuotation[];
}

/** An author's move to the opposing opinion. */
export interface ResultOpinionChange {
  author: string | null;
  /** Opinion ids. */
  from: number;
  to: number;
  /** The author's last comment in `from`, the exchanges that followed, and their first comment in `to`. */
  lastComment: ResultQuotation;
  exchanges: ResultQuotation[];
  firstComment: ResultQuotation;
}

export interface OpinionsResult {
  /** In English, as the page words it. */
  headline: string;
  /** Empty if the comments form no groups. */
  opinions: ResultOpinion[];
  changes: ResultOpinionChange[];
  periods: Pick<ResultPeriod, 'start' | 'end' | 'name' | 'size'>[];
  /** Every comment, in the order of `Result.comments`, with its opinion's `id` or null. */
  comments: { id: string; thread: string; opinion: number | null }[];
}

/** An omitted option takes its default, or is derived from the data. */
export interface AnalysisOptions {
  preset?: 'default' | 'paper';
  /** The period count. It is exact, unless the data has too few distinct times. */
  periods?: number;
  cut?: 'bursts' | 'counts' | 'spans' | 'hour' | 'day' | 'week' | 'month' | 'custom';
  /** Period starts, in milliseconds since 1970. Sets `cut` to `custom`. */
  boundaries?: { start: number; name?: string }[];
  /** Rank only the thread with this key. */
  thread?: string;
  /** Rank only the comments with `value` in the column `name`. The name `file` selects by source file. */
  group?: { name: string; value: string };
  /** Rank only the comments written in [`from`, `to`], in milliseconds since 1970. */
  from?: number;
  to?: number;
  /** Measure periods, `from` and `to` from each thread's first comment. */
  sinceThreadBegan?: boolean;
  halfLifeHours?: number;
  useLikes?: boolean;
  /** DBSCAN's radius. */
  radius?: number;
  /** The keys or names of authors who are not ranked and contribute to no score. */
  exclude?: string[];
  /** Sentiment lexicon entries to add or override, with `weight` in [-4, 4]. */
  words?: { text: string; weight: number }[];
  /** The content of a sentiment model file. */
  model?: string;
  /** Replace every name with a pseudonym. */
  pseudonyms?: boolean;
}

export interface DetailOptions {
  /** Add a key sentence, keywords, typical replies and a rank interval for each period's top five. */
  portraits?: boolean;
  acrossThreads?: boolean;
}

export interface Options extends InputOptions, DetailOptions {}

/** The options of every function. */
export interface InputOptions extends AnalysisOptions {
  /** The column name for each role, overriding the inferred one. Null leaves the role unassigned. */
  columns?: Partial<
    Record<
      | 'text'
      | 'id'
      | 'parent'
      | 'root'
      | 'thread'
      | 'author'
      | 'authorId'
      | 'repliedTo'
      | 'replyCount'
      | 'time'
      | 'likes'
      | 'title'
      | 'label',
      string | null
    >
  >;
  /** A label that `TextDecoder` knows, such as `gb18030`. */
  encoding?: string;
  /** An IANA name or an offset such as `+08:00`, for times that name no zone, and for periods. */
  zone?: string;
  /** The first field of a date such as 03/05/24. */
  dateOrder?: 'day' | 'month' | 'year';
  sheet?: string;
  signal?: AbortSignal;
  onProgress?: (progress: { stage: string; fraction: number }) => void;
}

/** The content of a file. A string is the content too, never a path. */
export type Input = string | Uint8Array | Blob;

/** Analyzes one export, or several together. Rejects with an `InputError` if `input` or `options` is invalid. */
export declare function analyze(input: Input | Input[], options?: Options): Promise<Result>;

/** Groups the comments into opinions. Rejects like `analyze`. */
export declare function opinions(
  input: Input | Input[],
  options?: InputOptions,
): Promise<WithProvenance<OpinionsResult>>;

export interface ListOptions extends InputOptions {
  /** The maximum length of each list of authors. */
  top?: number;
}

export interface PeriodOptions extends ListOptions {
  /** A period, counted from 1. The default is the whole scope. */
  period?: number;
}

export interface GroupsOptions extends ListOptions {
  /** The column to compare by, or `file`. The default is the first of the result's `columns`. */
  by?: string;
}

export interface StanceOptions extends InputOptions {
  /** A table with the columns `author` and `stance`. Without it, two opposed groups are sought. */
  labels?: Input;
  /** A table with the columns `follower` and `followed`. */
  follows?: Input;
  /** Count a link only where it runs both ways. */
  mutual?: boolean;
  /** This and `compare`, which cross-validates every method, require `labels`. */
  method?: StanceMethod;
  compare?: boolean;
}

export interface InfluenceOptions extends ListOptions {
  /** The keys or names of five or more known leaders, to find authors like them. */
  known?: string[];
}

export interface MoodOptions extends ListOptions {
  source?: 'tone' | 'emotion' | 'labels';
  step?: 'period' | 'comment';
  /** Add every comment's mood and emotion. */
  comments?: boolean;
}

export interface ConformityOptions extends ListOptions {
  by?: 'tone' | 'emotion' | 'labels' | 'thread';
  /** A table with the columns `author` and `stance`, to test stances instead of `by`. */
  labels?: Input;
  /** The maximum delay of a repetition, in hours. */
  window?: number;
}

/** Measures each period's network, and the centralities of the authors of `period`. */
export declare function network(
  input: Input | Input[],
  options?: PeriodOptions,
): Promise<WithProvenance<NetworkResult>>;

/** Ranks each period's `top` (3) authors again with one setting varied at a time. */
export declare function robustness(
  input: Input | Input[],
  options?: ListOptions,
): Promise<WithProvenance<RobustnessResult>>;

/** Compares sentiment, opinions and the `top` (3) leaders between the values of a column. */
export declare function groups(input: Input | Input[], options?: GroupsOptions): Promise<WithProvenance<GroupsResult>>;

/** Returns the `top` (5) authors and comments under both presets and five baselines. */
export declare function compare(
  input: Input | Input[],
  options?: PeriodOptions,
): Promise<WithProvenance<CompareResult>>;

/** Infers each author's stance. */
export declare function stance(input: Input | Input[], options?: StanceOptions): Promise<WithProvenance<StanceResult>>;

/** Finds whose replies change others' sentiment. */
export declare function influence(
  input: Input | Input[],
  options?: InfluenceOptions,
): Promise<WithProvenance<InfluenceResult>>;

/** Finds turning points in the mood, and forecasts each author's next mood. */
export declare function mood(input: Input | Input[], options?: MoodOptions): Promise<WithProvenance<MoodResult>>;

/** Tests whether authors repeat the actions of their contacts and groups. */
export declare function conformity(
  input: Input | Input[],
  options?: ConformityOptions,
): Promise<WithProvenance<ConformityResult>>;

export declare class InputError extends Error {
  readonly code: string;
  readonly values: Record<string, string>;
}
