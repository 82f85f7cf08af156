import type { AuthorOutput, Effect, FindingText, UnavailableOutput } from './common.js';

export interface TestOutput {
  beyondChance: boolean;
  count: number;
  effect: Effect;
  observed: number;
  p: number;
  shuffled: number;
}

export interface CountsOutput {
  count: number;
  of: number;
  shuffled: number;
}

export interface ModelOutput {
  accuracy: number;
  area: number;
  macroF1: number;
  weights: number[];
  seconds: number;
}

/** The optional members are present only with `--workers`, which the library lacks. */
export interface ConfluenceOutput {
  learnedCases: number;
  links: number;
  linksCut?: number;
  testedCases: number;
  parts?: number;
  workers?: number;
  withoutConformity: ModelOutput;
  withConformity: ModelOutput;
  inParts?: ModelOutput;
}

/** The output of `conformity --json`, unless it is an `UnavailableOutput`. */
export interface ConformityOutput {
  actions: number;
  contacts: number;
  finding: FindingText;
  group: TestOutput | null;
  individual: TestOutput | null;
  pairs: { follower: AuthorOutput; leader: AuthorOutput; peer: CountsOutput }[];
  peer: TestOutput | null;
  people: { group: CountsOutput | null; individual: CountsOutput; person: AuthorOutput }[];
  windowHours: number;
  confluence: ConfluenceOutput | UnavailableOutput;
}

export type ConformityResult = ConformityOutput | UnavailableOutput;
