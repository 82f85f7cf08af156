import type { AuthorOutput, Effect, FindingText, UnavailableOutput } from './common.js';

export type StanceMethod = 'refined' | 'counts' | 'sampleRank' | 'vote';
export type ContactKind =
  'reply' | 'agreeing' | 'disagreeing' | 'quotation' | 'comeback' | 'mention' | 'repost' | 'follow';

export interface AuthorStanceOutput {
  key: string;
  author: string;
  /** `for` or `against`; without labels, `A` or `B`. */
  stance: string | null;
  confidence: number | null;
  labelled: boolean;
}

export interface StanceGroupOutput {
  comments: number;
  leaders: AuthorOutput[];
  people: number;
  share: number;
}

export type StanceGroupsOutput = Record<'against' | 'for' | 'unsure', StanceGroupOutput>;

export interface HomophilyOutput {
  linkedIfDifferent: number;
  linkedIfSame: number;
  links: number;
  sameByChance: number;
  sameIfLinked: number;
}

export interface StanceSummaryOutput {
  bridges: {
    across: number;
    agreeing: number;
    disagreeing: number;
    person: AuthorOutput;
    side: 'for' | 'against';
    within: number;
  }[];
  links: { coupling: number | null; everyone: HomophilyOutput; kind: ContactKind | 'any'; labelled: HomophilyOutput }[];
  periods: StanceGroupsOutput[];
  whole: StanceGroupsOutput;
  words: { against: string[]; for: string[] };
}

export interface PartitionTestOutput {
  byChance: number;
  crossing: number;
  disputes: number;
  effect: Effect;
  verdict: 'real' | 'tooFewDisputes' | 'noPattern';
}

/** The output of `stance --json`. */
export interface StanceResult extends Partial<UnavailableOutput> {
  users: AuthorStanceOutput[];
  camps: StanceSummaryOutput | null;
  proposal: PartitionTestOutput | null;
  /** The rows of `labels` and `follows` that were skipped. */
  problems: { code: string; count: number; message: string; rows: number[] }[];
  /** Absent if the result is unavailable. */
  finding?: FindingText;
  labelTest?: { labelCount: number; effect: Effect } | null;
  /** Under the option `compare`. */
  trials?: { balancedAccuracy: number; method: StanceMethod }[];
}
