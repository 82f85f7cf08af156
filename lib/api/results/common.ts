// Types that several results share. This directory is published as declarations, so it imports nothing outside itself.

export interface AuthorOutput {
  index: number;
  key: string;
  name: string;
}

export interface CommentOutput {
  agreement: 'agree' | 'neutral' | 'disagree' | 'repost' | null;
  author: AuthorOutput | null;
  id: string;
  index: number;
  likes: number | null;
  parent: number | null;
  period: number | null;
  text: string;
  thread: number;
  time: number | null;
  tone: 'positive' | 'neutral' | 'negative';
}

/** A result in English words: one sentence that states it, and the evidence. */
export interface FindingText {
  headline: string;
  detail: string;
}

/** A rate with its 99% confidence interval [`low`, `high`], compared with the rate expected by chance. */
export interface Effect {
  rate: number;
  baselineRate: number;
  low: number;
  high: number;
  verdict: 'substantial' | 'small' | 'absent' | 'inconclusive';
}

/** The discussion lacks what the analysis needs. `unavailable` is a code, such as `no_authors`. */
export interface UnavailableOutput {
  unavailable: string;
  message: string;
}

export interface PeriodOutput {
  /** One-based. */
  period: number;
  name: string;
  /** As in `ResultPeriod`. */
  start: string | null;
  end: string | null;
}

/** The settings that produced a result, named as the options are. Null is derived from the data, or is no limit. */
export interface ProvenanceSettings {
  preset: string;
  cut: string;
  periods: number | null;
  boundaries: { start: number; name: string }[];
  thread: string | null;
  group: { name: string; value: string } | null;
  from: number | null;
  to: number | null;
  sinceThreadBegan: boolean;
  /** The effective value, also where it was derived. */
  halfLifeHours: number;
  useLikes: boolean;
  radius: number;
  /** Author keys. */
  exclude: string[];
  words: { text: string; weight: number }[];
  usesModel: boolean;
  correctionCount: number;
  pseudonyms: boolean;
  zone: string;
  columns: Record<string, string | null>;
  encoding: string | null;
  dateOrder: string | null;
  sheet: string | null;
}

export interface Provenance {
  /** Of Bellwether. */
  version: string;
  /** The hexadecimal SHA-256 of each input file, in order; null for one that could not be read again. */
  sha256: (string | null)[];
  settings: ProvenanceSettings;
}

export type WithProvenance<Output> = Output & { provenance: Provenance };
