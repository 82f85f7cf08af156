import { type ConfluenceComparison, compareConfluenceModels, listConfluenceModels } from '../../lib/api/confluence';
import { getConformityResult, readConformityOptions } from '../../lib/api/conformity';
import { formatConformityFinding, formatConformityVerdict } from '../../lib/findings/conformity';
import { confluenceModelLabels } from '../../lib/messages/community';
import {
  type Conformity,
  conformityKinds,
  type RepetitionCounts,
  windowHoursRange,
} from '../../wasm/protocol/conformity';
import { isUnavailable, type OrUnavailable } from '../../wasm/protocol/interaction';
import { createThreadPool } from '../../wasm/workers/node-pool';
import { defineCommand, UsageError } from '../command';
import { communityFlags, formatAuthorName, formatFinding, formatUnavailable, getListLimit } from '../community';
import { choiceFlag, integerFlag, numberFlag, stringFlag } from '../flags';
import { createFileSource } from '../input';
import { loadAnalysis, printResult } from '../load-analysis';
import { formatPercent, formatTable, printDiagnostics, printOutput } from '../terminal';

const actionFlagValues = ['tone', 'emotion', 'labels', 'thread'] as const;

const formatCountCells = (counts: RepetitionCounts | null): string[] =>
  counts ? [`${counts.count} of ${counts.opportunityCount}`, counts.expectedCount.toFixed(1)] : ['–', '–'];

function formatConformity(conformity: Conformity): string {
  const { eventCount, contactCount, windowHours, authors, pairs } = conformity;
  const testRows = conformityKinds.map((kind) => {
    const test = conformity[kind];
    if (!test) return [kind, '–', '–', '–', 'not available, because no group has a popular action'];
    return [
      kind,
      test.count,
      formatPercent(test.observed),
      formatPercent(test.nullMean),
      `${formatConformityVerdict(test.effect.verdict, 'en')} (p = ${test.pValue.toFixed(2)})`,
    ];
  });
  const authorRows = authors.map(({ author, individual, group }) => [
    formatAuthorName(author),
    ...formatCountCells(individual),
    ...formatCountCells(group),
  ]);
  const pairRows = pairs.map(({ follower, leader, peer }) => [
    formatAuthorName(follower),
    formatAuthorName(leader),
    ...formatCountCells(peer),
  ]);
  return [
    formatFinding(formatConformityFinding(conformity, 'en')),
    `${eventCount} actions, ${contactCount} pairs of contacts, a window of ${windowHours.toFixed(2)} hours
${formatTable(['Conformity', 'Repeats', 'Share', 'By chance', 'Verdict'], testRows)}`,
    formatTable(['Author', 'After a contact', 'By chance', 'After their group', 'By chance'], authorRows),
    formatTable(['Follower', 'Follows', 'Actions repeated', 'By chance'], pairRows),
  ].join('\n');
}

function formatConfluence(comparison: OrUnavailable<ConfluenceComparison>): string {
  if (isUnavailable(comparison)) return `Confluence\n${formatUnavailable(comparison)}\n`;
  const { testSampleCount, edgeCount, partitioned } = comparison;
  const rows = listConfluenceModels(comparison).map(({ name, rocAuc, accuracy, trainingSeconds }) => [
    confluenceModelLabels[name],
    rocAuc.toFixed(3),
    formatPercent(accuracy),
    trainingSeconds.toFixed(2),
  ]);
  const text = `Confluence: who else will take an action, tested on ${testSampleCount} later cases
${formatTable(['Model', 'AUC', 'Accuracy', 'Seconds'], rows)}`;
  if (!partitioned) return text;
  const { partitionCount, workerCount, cutEdgeCount } = partitioned;
  return `${text}${partitionCount} partitions on ${workerCount} workers cut ${cutEdgeCount} of ${edgeCount} links \
(${formatPercent(cutEdgeCount / (edgeCount || 1))}).\n`;
}

export const command = defineCommand({
  usage: 'FILE... [flags]',
  summary: 'Test whether authors repeat the actions of their contacts and groups',
  flags: {
    by: choiceFlag('NAME', 'What is repeated in a thread; tone (sentiment) is the default', actionFlagValues),
    labels: stringFlag('FILE', "Repeat authors' stances instead: the columns author,stance"),
    window: numberFlag('HOURS', 'How soon a repetition must come', windowHoursRange),
    workers: integerFlag('N', 'Also train the model on graph partitions, with this many workers (slow)', {
      min: 1,
      max: 64,
    }),
    ...communityFlags,
  },
  async run(files, values) {
    if (values.by && values.labels) throw new UsageError('--labels cannot be combined with --by.');
    const analysis = await loadAnalysis(files, values);
    const { engine, summary } = analysis;
    const labels = values.labels ? createFileSource(values.labels) : undefined;
    const { options, diagnostics } = await readConformityOptions(engine, summary, { ...values, labels });
    printDiagnostics(diagnostics);
    const limit = getListLimit(values);
    const pool = values.workers === undefined ? undefined : await createThreadPool(values.workers);
    if (values.json) return printResult(analysis, await getConformityResult(engine, options, limit, pool));

    const conformity = await engine.sendRequest('measureConformity', { options, limit });
    if (isUnavailable(conformity)) return printOutput(`${formatUnavailable(conformity)}\n`);
    const comparison = await compareConfluenceModels(engine, options, pool);
    await printOutput(`${formatConformity(conformity)}\n${formatConfluence(comparison)}`);
  },
});
