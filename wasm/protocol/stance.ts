import type { Author, Comment } from './common';
import type { Effect, OrUnavailable } from './interaction';
import type { Page, PageParams, SortOrder } from './tables';

export const stances = ['for', 'against'] as const;
export type Stance = (typeof stances)[number];

export const stanceMethods = ['refined', 'counts', 'sampleRank', 'vote'] as const;
export type StanceMethod = (typeof stanceMethods)[number];

export type ContactKind =
  'reply' | 'agreeing' | 'disagreeing' | 'quotation' | 'comeback' | 'mention' | 'repost' | 'follow';

export interface Follow {
  follower: number;
  followed: number;
}

/** The inputs of stance inference. The engine caches the result of the last query. */
export interface StanceQuery {
  labels: { author: number; stance: Stance }[];
  follows: Follow[];
  /** Counts a link only if it exists in both directions. */
  mutualOnly: boolean;
  method: StanceMethod;
  /** With too few labels, partitions the authors without labels instead of failing. The larger group is `for`. */
  allowUnsupervised: boolean;
}

export interface StanceGroup {
  /** Authors who wrote in the period. */
  authorCount: number;
  commentCount: number;
  /** The fraction of the period's total score. */
  scoreShare: number;
  leaders: Author[];
}

/** An author is `unsure` if neither stance has a probability of at least 60%. */
export interface StanceGroups {
  for: StanceGroup;
  against: StanceGroup;
  unsure: StanceGroup;
}

/** Probabilities over pairs of authors whose stances are known. */
export interface Homophily {
  linkCount: number;
  sameIfLinked: number;
  sameByChance: number;
  linkedIfSame: number;
  linkedIfDifferent: number;
}

export interface LinkStatistics {
  kind: ContactKind | 'any';
  /** Positive if the kind joins allies, negative if it joins opponents, and null for `any`. */
  coupling: number | null;
  allAuthors: Homophily;
  labeledAuthors: Homophily;
}

/** An author who addresses authors of the opposite stance. */
export interface BridgeAuthor {
  author: Author;
  stance: Stance;
  /** Distinct authors addressed. */
  opponentCount: number;
  allyCount: number;
  /** Responses to opponents. */
  agreeCount: number;
  disagreeCount: number;
}

export interface StanceSummary {
  overall: StanceGroups;
  periods: StanceGroups[];
  keywords: { for: string[]; against: string[] };
  bridges: BridgeAuthor[];
  /** The entry for `any` comes first. */
  links: LinkStatistics[];
}

/** The cross-validation of a partition found without labels. */
export interface PartitionTest {
  outcome: 'significant' | 'tooFewDisputes' | 'notSignificant';
  disputeCount: number;
  /** Of the weighted fraction of those held-out disputes that cross the partition. */
  effect: Effect;
}

export interface LabelTest {
  labelCount: number;
  /** Of the balanced accuracy with which each label is predicted without that label, against 0.5. */
  effect: Effect;
}

export interface StanceInference {
  /** Null if the labels were used. */
  partitionTest: PartitionTest | null;
  /** Null if the labels were not used. */
  labelTest: LabelTest | null;
  /** Null if the partition is not significant. */
  summary: StanceSummary | null;
}

export interface AuthorStance {
  author: Author;
  /** Null if there is no evidence about the author. */
  stance: Stance | null;
  /** The probability of `stance` is at least 60%. Other authors count as unsure. */
  isConfident: boolean;
  probabilityFor: number;
  isLabeled: boolean;
  commentCount: number;
}

export type StanceSortColumn = 'comments' | 'stance' | 'confidence';

export interface AuthorStanceQuery extends SortOrder<StanceSortColumn> {
  stanceQuery: StanceQuery;
  /** Words that must all occur in the author's name. */
  search: string;
}

/** Evidence and values are log odds of `for`, and exclude the author's own label. */
export interface StanceExplanation extends AuthorStance {
  textEvidence: number;
  contactEvidence: number;
  phrases: { text: string; value: number }[];
  comments: Comment[];
  contacts: { author: Author; stance: Stance | null; value: number; kinds: { kind: ContactKind; count: number }[] }[];
}

export interface StanceMethodScore {
  method: StanceMethod;
  balancedAccuracy: number;
}

export interface AuthorSample {
  author: Author;
  commentCount: number;
  /** Up to four comments from which to label the author's stance. */
  comments: Comment[];
}

export interface StanceRequests {
  inferStances: { params: { query: StanceQuery }; result: OrUnavailable<StanceInference> };
  /** Lists all authors by descending comment count. */
  listAuthorStances: { params: { query: StanceQuery }; result: AuthorStance[] };
  queryAuthorStances: { params: PageParams<AuthorStanceQuery>; result: Page<AuthorStance> };
  /** The result is null if no stances were inferred. */
  explainStance: { params: { query: StanceQuery; author: number }; result: StanceExplanation | null };
  crossValidateStanceMethods: { params: { query: StanceQuery }; result: StanceMethodScore[] };
  /** Returns author indexes, the most informative first. */
  selectAuthorsToLabel: { params: { query: StanceQuery; skipped: number[]; count: number }; result: number[] };
  getAuthorSamples: { params: { authors: number[] }; result: AuthorSample[] };
}
