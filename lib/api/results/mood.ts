import type { AuthorOutput, FindingText, UnavailableOutput } from './common.js';

export type SourceName = 'tone' | 'emotion' | 'labels';

/** A mood is an index into `moods`. */
export interface MoodSummaryOutput {
  emotions: string[];
  moods: string[];
  people: { periods: { comments: number[]; example: number; mood: number; period: number }[]; person: AuthorOutput }[];
  periods: { start: string | null; end: string | null; comments: number[]; emotions: number[]; people: number[] }[];
  source: SourceName;
  finding: FindingText;
  /** `earlier` and `later` are the shares at the last two turning points, or 0 unless `clear`. */
  trend: {
    clear: boolean;
    earlier: number;
    later: number;
    mood: number;
    overall: number;
    verdict: 'changed' | 'noClearChange' | 'onePeriod';
    /** `low` and `high` are the 99% confidence interval of the change in share between the last two turning points. */
    change: {
      turningPoints: { firstPeriod: number; lastPeriod: number; share: number; commentCount: number }[];
      low: number;
      high: number;
      finalMood: number;
      finalShare: number;
    } | null;
  };
}

export interface GainOutput {
  clear: boolean;
  margin: number;
  value: number;
}

export interface ScoreOutput {
  accuracy: number;
  macroF1: number;
}

export interface ForecastOutput {
  adds: { attributes: GainOutput; contacts: GainOutput; ownPast: GainOutput };
  cases: number;
  commonest: ScoreOutput;
  gain: GainOutput;
  moodCast: ScoreOutput;
  moods: string[];
  next: { mood: number; person: AuthorOutput }[];
  nextCounts: number[];
  sameAsLast: ScoreOutput;
  step: 'period' | 'comment';
  withPresent: ScoreOutput;
}

/** The output of `mood --json`, unless it is an `UnavailableOutput`. */
export interface MoodOutput extends MoodSummaryOutput {
  forecast: ForecastOutput | UnavailableOutput;
  /** Under the option `comments`. */
  comments?: { emotion: string; id: string; mood: string | null; thread: string }[];
}

export type MoodResult = MoodOutput | UnavailableOutput;
