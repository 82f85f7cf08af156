import type { AuthorOutput, CommentOutput, Effect, FindingText, UnavailableOutput } from './common.js';

export interface InfluenceCountsOutput {
  aboutDeath: number;
  conversations: number;
  fell: number;
  finding: FindingText;
  people: {
    beyondChance: boolean;
    count: number;
    lifted: number;
    lowered: number;
    liftsBeyondChance: boolean;
    lowersBeyondChance: boolean;
    person: AuthorOutput;
    rate: number;
    shuffledCount: number;
    shuffledRate: number;
    threads: number;
  }[];
  responses: number;
  returns: number;
  rose: number;
  total: { beyondChance: boolean; effect: Effect; observed: number; p: number; shuffled: number };
}

export interface ThreadOutput {
  aboutDeath: boolean;
  after: CommentOutput;
  before: CommentOutput;
  move: -1 | 0 | 1;
  reply: CommentOutput;
}

export interface LeaderPredictionsOutput {
  everyone: number;
  folds: number;
  known: number;
  methods: { method: string; recall: number[] }[];
  people: { person: AuthorOutput; posts: number; rank: number | null; score: number }[];
  tops: number[];
}

/** The output of `influence --json`. */
export type InfluenceResult = (InfluenceCountsOutput | UnavailableOutput) & {
  threads: ThreadOutput[];
  deathThreads: ThreadOutput[];
  /** Under the option `known`. */
  lookalikes?: LeaderPredictionsOutput | UnavailableOutput;
};
