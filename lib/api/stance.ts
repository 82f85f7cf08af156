import type { Engine } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import { isUnavailable } from '../../wasm/protocol/interaction';
import type {
  AuthorStance,
  Homophily,
  PartitionTest,
  Stance,
  StanceGroup,
  StanceGroups,
  StanceMethod,
  StanceQuery,
  StanceSummary,
} from '../../wasm/protocol/stance';
import { getExportedStanceNames, getStanceConfidence } from '../export/author-stances';
import { formatStanceFinding } from '../findings/stance';
import type { Source } from '../import';
import { readFollows, readStanceLabels } from '../import/labels';
import type { Diagnostic } from '../messages';
import type {
  AuthorStanceOutput,
  HomophilyOutput,
  PartitionTestOutput,
  StanceGroupOutput,
  StanceGroupsOutput,
  StanceResult,
  StanceSummaryOutput,
} from './results/stance';
import { serializeAuthor, serializeUnavailable } from './serializers';

export type StanceNames = Record<Stance, string>;

const serializeAuthorStance = (entry: AuthorStance, names: StanceNames): AuthorStanceOutput => ({
  key: entry.author.key,
  author: entry.author.name,
  stance: entry.stance && names[entry.stance],
  confidence: entry.stance && getStanceConfidence(entry),
  labelled: entry.isLabeled,
});

const serializeGroup = (group: StanceGroup): StanceGroupOutput => ({
  comments: group.commentCount,
  leaders: group.leaders.map(serializeAuthor),
  people: group.authorCount,
  share: group.scoreShare,
});

const serializeGroups = (groups: StanceGroups): StanceGroupsOutput => ({
  against: serializeGroup(groups.against),
  for: serializeGroup(groups.for),
  unsure: serializeGroup(groups.unsure),
});

const serializeHomophily = (homophily: Homophily): HomophilyOutput => ({
  linkedIfDifferent: homophily.linkedIfDifferent,
  linkedIfSame: homophily.linkedIfSame,
  links: homophily.linkCount,
  sameByChance: homophily.sameByChance,
  sameIfLinked: homophily.sameIfLinked,
});

const serializeSummary = (summary: StanceSummary): StanceSummaryOutput => ({
  bridges: summary.bridges.map((bridge) => ({
    across: bridge.opponentCount,
    agreeing: bridge.agreeCount,
    disagreeing: bridge.disagreeCount,
    person: serializeAuthor(bridge.author),
    side: bridge.stance,
    within: bridge.allyCount,
  })),
  links: summary.links.map((link) => ({
    coupling: link.coupling,
    everyone: serializeHomophily(link.allAuthors),
    kind: link.kind,
    labelled: serializeHomophily(link.labeledAuthors),
  })),
  periods: summary.periods.map(serializeGroups),
  whole: serializeGroups(summary.overall),
  words: { against: summary.keywords.against, for: summary.keywords.for },
});

const outcomeOutputNames = {
  significant: 'real',
  tooFewDisputes: 'tooFewDisputes',
  notSignificant: 'noPattern',
} as const;

const serializePartitionTest = (test: PartitionTest): PartitionTestOutput => ({
  byChance: test.effect.baselineRate,
  crossing: test.effect.rate,
  disputes: test.disputeCount,
  effect: test.effect,
  verdict: outcomeOutputNames[test.outcome],
});

interface StanceInputs {
  labels?: Source;
  follows?: Source;
  mutual?: boolean;
  method?: StanceMethod;
}

/** Reads `labels` and `follows` into a query, which is unsupervised if there are no `labels`. */
export async function readStanceQuery(
  engine: Engine,
  { coverage }: AnalysisSummary,
  { labels, follows, mutual = false, method = 'refined' }: StanceInputs,
): Promise<{ query: StanceQuery; diagnostics: Diagnostic[] }> {
  // Without authors, the files' unknown names would hide the real reason.
  const emptyFile = { items: [], diagnostics: [] };
  const labelFile = labels && coverage.hasAuthors ? await readStanceLabels(engine, labels) : emptyFile;
  const followFile = follows && coverage.hasAuthors ? await readFollows(engine, follows) : emptyFile;
  return {
    query: {
      labels: labelFile.items.map(({ index, value }) => ({ author: index, stance: value })),
      follows: followFile.items,
      mutualOnly: mutual,
      method,
      allowUnsupervised: !labels,
    },
    diagnostics: [...labelFile.diagnostics, ...followFile.diagnostics],
  };
}

export async function getStanceResult(
  engine: Engine,
  { coverage }: AnalysisSummary,
  { query, diagnostics, compare }: { query: StanceQuery; diagnostics: Diagnostic[]; compare?: boolean },
): Promise<StanceResult> {
  const inference = await engine.sendRequest('inferStances', { query });
  const names = getExportedStanceNames(!query.allowUnsupervised);
  const entries = coverage.hasAuthors ? await engine.sendRequest('listAuthorStances', { query }) : [];
  const users = entries.map((entry) => serializeAuthorStance(entry, names));
  const problems = diagnostics.map(({ code, count, message, rows }) => ({ code, count, message, rows }));
  if (isUnavailable(inference))
    return { users, camps: null, proposal: null, ...serializeUnavailable(inference), problems };
  const { summary, partitionTest, labelTest } = inference;
  const methodScores = compare ? await engine.sendRequest('crossValidateStanceMethods', { query }) : undefined;
  return {
    users,
    camps: summary && serializeSummary(summary),
    proposal: partitionTest && serializePartitionTest(partitionTest),
    finding: formatStanceFinding(inference, 'en'),
    labelTest,
    trials: methodScores?.map(({ balancedAccuracy, method }) => ({ balancedAccuracy, method })),
    problems,
  };
}
