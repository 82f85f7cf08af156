import type { Author, Comment } from './common';
import type { Effect, LimitParams, OrUnavailable, PermutationTest } from './interaction';

/** An action is posting a comment of one category in one thread. With `thread`, all comments have the same category. */
export type ActionKind = 'sentiment' | 'emotion' | 'labels' | 'thread' | 'stance';

export interface ConformityOptions {
  /** Defaults to `sentiment`. */
  actionKind?: ActionKind;
  /** For `actionKind: 'stance'`: each labeled author's stance, as an integer in [0, 10). */
  stances?: { author: number; stance: number }[];
  /** The maximum delay of a repetition. By default it is derived from the delays in the discussion. */
  windowHours?: number;
}

export const windowHoursRange = { min: 0.001, max: 1_000_000 } as const;

export const conformityKinds = ['individual', 'peer', 'group'] as const;
export type ConformityKind = (typeof conformityKinds)[number];

/** `observed` and `nullMean` are rates; `count` is the observed number of repetitions. */
export interface ConformityTest extends PermutationTest {
  count: number;
  effect: Effect;
}

export interface RepetitionCounts {
  count: number;
  opportunityCount: number;
  /** The mean of `count` under permuted times. */
  expectedCount: number;
}

export interface AuthorConformity {
  author: Author;
  individual: RepetitionCounts;
  group: RepetitionCounts | null;
}

export interface PeerConformity {
  leader: Author;
  follower: Author;
  peer: RepetitionCounts;
}

/** A test is null if there were no opportunities. Lists are sorted by descending `count - expectedCount`. */
export interface Conformity {
  eventCount: number;
  contactCount: number;
  windowHours: number;
  /** The test whose effect is the overall verdict. */
  decisiveKind: ConformityKind;
  individual: ConformityTest | null;
  peer: ConformityTest | null;
  group: ConformityTest | null;
  authors: AuthorConformity[];
  pairs: PeerConformity[];
}

export interface ConfluenceSize {
  trainingSampleCount: number;
  testSampleCount: number;
  /** In the training graph. */
  edgeCount: number;
}

export interface ConfluencePartitions {
  /** The edges between partitions, which are dropped. */
  cutEdgeCount: number;
  weightCount: number;
  /** Each is packed for `loadGraphPartition`. */
  partitions: Float32Array[];
}

/** On the test samples. Each is 0.5 for a random classifier. */
export interface ConfluenceMetrics {
  rocAuc: number;
  accuracy: number;
  macroF1: number;
}

export interface TrainingStep {
  /** The result if `isDone`; otherwise every partition is to be evaluated at these weights. */
  weights: number[];
  isDone: boolean;
}

export interface ConformityRequests {
  measureConformity: { params: LimitParams & { options: ConformityOptions }; result: OrUnavailable<Conformity> };
  /** Lists the comments by which `follower` repeated an action of `leader`. */
  listRepetitions: {
    params: LimitParams & { options: ConformityOptions; leader: number; follower: number };
    result: { earlier: Comment; later: Comment }[];
  };

  // The steps of `compareConfluenceModels` (lib/api/confluence.ts).
  getConfluenceSize: { params: { options: ConformityOptions }; result: OrUnavailable<ConfluenceSize> };
  /** Returns the weights. */
  trainConfluence: { params: { options: ConformityOptions; useConformity: boolean }; result: number[] };
  evaluateConfluence: { params: { options: ConformityOptions; weights: number[] }; result: ConfluenceMetrics };
  partitionConfluenceGraph: { params: { options: ConformityOptions }; result: ConfluencePartitions };

  // Distributed training: the workers hold and evaluate the partitions, and one engine holds the L-BFGS state.
  loadGraphPartition: { params: { partition: number; bytes: Uint8Array }; result: null };
  /** Returns the negative log likelihood, followed by its gradient. */
  evaluateGraphPartition: { params: { partition: number; weights: number[] }; result: number[] };
  /** Replaces any training run in progress on this engine. */
  startPartitionedTraining: { params: { weightCount: number }; result: TrainingStep };
  /** `evaluations` holds each partition's evaluation at the last step's weights, in partition order. */
  advancePartitionedTraining: { params: { evaluations: number[][] }; result: TrainingStep };
}
