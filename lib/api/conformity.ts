import type { Engine } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { Conformity, ConformityOptions, ConformityTest, RepetitionCounts } from '../../wasm/protocol/conformity';
import { isUnavailable, type OrUnavailable } from '../../wasm/protocol/interaction';
import type { PoolOptions } from '../../wasm/workers/pool';
import { formatConformityFinding } from '../findings/conformity';
import type { Source } from '../import';
import { readStanceLabels } from '../import/labels';
import type { Diagnostic } from '../messages';
import { type ConfluenceComparison, type ConfluenceModel, compareConfluenceModels } from './confluence';
import type { UnavailableOutput } from './results/common';
import type {
  ConfluenceOutput,
  ConformityOutput,
  ConformityResult,
  CountsOutput,
  ModelOutput,
  TestOutput,
} from './results/conformity';
import { parseSourceName, serializeAuthor, serializeUnavailable } from './serializers';
import type { ConformityOptions as PublicOptions } from './types';

const serializeTest = (test: ConformityTest | null): TestOutput | null =>
  test && {
    beyondChance: test.isSignificant,
    count: test.count,
    effect: test.effect,
    observed: test.observed,
    p: test.pValue,
    shuffled: test.nullMean,
  };

const serializeCounts = ({ count, opportunityCount, expectedCount }: RepetitionCounts): CountsOutput => ({
  count,
  of: opportunityCount,
  shuffled: expectedCount,
});

const serializeModel = (model: ConfluenceModel): ModelOutput => ({
  accuracy: model.accuracy,
  area: model.rocAuc,
  macroF1: model.macroF1,
  weights: model.weights,
  seconds: model.trainingSeconds,
});

function serializeConfluence(comparison: OrUnavailable<ConfluenceComparison>): ConfluenceOutput | UnavailableOutput {
  if (isUnavailable(comparison)) return serializeUnavailable(comparison);
  const { partitioned } = comparison;
  return {
    learnedCases: comparison.trainingSampleCount,
    links: comparison.edgeCount,
    linksCut: partitioned?.cutEdgeCount,
    testedCases: comparison.testSampleCount,
    parts: partitioned?.partitionCount,
    workers: partitioned?.workerCount,
    withoutConformity: serializeModel(comparison.withoutConformity),
    withConformity: serializeModel(comparison.withConformity),
    inParts: partitioned && serializeModel(partitioned),
  };
}

const serializeConformity = (
  conformity: Conformity,
  comparison: OrUnavailable<ConfluenceComparison>,
): ConformityOutput => ({
  actions: conformity.eventCount,
  contacts: conformity.contactCount,
  finding: formatConformityFinding(conformity, 'en'),
  group: serializeTest(conformity.group),
  individual: serializeTest(conformity.individual),
  pairs: conformity.pairs.map(({ follower, leader, peer }) => ({
    follower: serializeAuthor(follower),
    leader: serializeAuthor(leader),
    peer: serializeCounts(peer),
  })),
  peer: serializeTest(conformity.peer),
  people: conformity.authors.map(({ author, group, individual }) => ({
    group: group && serializeCounts(group),
    individual: serializeCounts(individual),
    person: serializeAuthor(author),
  })),
  windowHours: conformity.windowHours,
  confluence: serializeConfluence(comparison),
});

/** Returns the request options. With `labels`, the repeated action is the author's stance. */
export async function readConformityOptions(
  engine: Engine,
  { coverage }: AnalysisSummary,
  { by, window, labels }: Pick<PublicOptions, 'by' | 'window'> & { labels?: Source },
): Promise<{ options: ConformityOptions; diagnostics: Diagnostic[] }> {
  if (!labels || !coverage.hasAuthors)
    return { options: { actionKind: parseSourceName(by), windowHours: window }, diagnostics: [] };
  const { items, diagnostics } = await readStanceLabels(engine, labels);
  const stances = items.map(({ index, value }) => ({ author: index, stance: Number(value === 'for') }));
  return { options: { actionKind: 'stance', stances, windowHours: window }, diagnostics };
}

export async function getConformityResult(
  engine: Engine,
  options: ConformityOptions,
  limit?: number,
  pool?: PoolOptions,
): Promise<ConformityResult> {
  const conformity = await engine.sendRequest('measureConformity', { options, limit });
  if (isUnavailable(conformity)) return serializeUnavailable(conformity);
  return serializeConformity(conformity, await compareConfluenceModels(engine, options, pool));
}
