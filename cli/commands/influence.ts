import { getInfluenceResult, resolveAuthorNames } from '../../lib/api/influence';
import { streamAuthorFeaturesCsv } from '../../lib/export/author-features';
import { formatInfluenceFinding } from '../../lib/findings/influence';
import { leaderPredictionMethodLabels } from '../../lib/messages/community';
import type { Comment } from '../../wasm/protocol/common';
import type { Influence, InfluenceThread, LeaderPredictions } from '../../wasm/protocol/influence';
import { isUnavailable, type OrUnavailable } from '../../wasm/protocol/interaction';
import { defineCommand } from '../command';
import { communityFlags, formatAuthorName, formatFinding, formatUnavailable, getListLimit } from '../community';
import { checkWritable, forceFlag, saveFile } from '../files';
import { repeatableFlag, stringFlag } from '../flags';
import { loadAnalysis, printResult } from '../load-analysis';
import { formatPercent, formatTable, printOutput, truncateToWidth } from '../terminal';

const maxPrintedThreadCount = 3;

function formatThread({ initial, reply, followUp, mentionsDeath }: InfluenceThread): string {
  const formatLine = (role: string, { author, sentiment, text }: Comment): string =>
    `  ${role.padEnd(6)} ${formatAuthorName(author)} (${sentiment}): ${truncateToWidth(text, 70)}\n`;
  return `${mentionsDeath ? '  About a death\n' : ''}${formatLine('before', initial)}${formatLine('reply', reply)}${formatLine('after', followUp)}`;
}

function formatInfluence(influence: OrUnavailable<Influence>, threads: InfluenceThread[]): string {
  if (isUnavailable(influence)) return `Influence on others' sentiment\n${formatUnavailable(influence)}\n`;
  const { followUpCount, conversationCount, increaseCount, decreaseCount, bereavementCount, test } = influence;
  const rows = influence.authors.map((entry) => [
    formatAuthorName(entry.author),
    entry.responseCount,
    entry.positiveCount,
    entry.negativeCount,
    formatPercent(entry.influentialRate),
    formatPercent(entry.expectedRate),
    [entry.isPositiveSignificant && 'raises', entry.isNegativeSignificant && 'lowers'].filter(Boolean).join(', ') ||
      'no',
  ]);
  return [
    formatFinding(formatInfluenceFinding(influence, 'en')),
    `The starter came back in ${followUpCount} of ${conversationCount} conversations: sentiment rose in ${increaseCount} \
and fell in ${decreaseCount}, and ${bereavementCount} mention a death. Permutation test: p = ${test.pValue.toFixed(3)}.\n`,
    formatTable(['Author', 'Conversations', 'Raised', 'Lowered', 'Rate', 'By chance', 'Significant'], rows),
    ...threads.map(formatThread),
  ].join('\n');
}

function formatPredictions(predictions: OrUnavailable<LeaderPredictions>): string {
  if (isUnavailable(predictions)) return `Authors like the known leaders\n${formatUnavailable(predictions)}\n`;
  const { knownCount, authorCount, foldCount, kValues, methods, candidates } = predictions;
  const recallRows = methods.map(({ method, recalls }) => [
    leaderPredictionMethodLabels[method],
    ...recalls.map((recall) => formatPercent(recall)),
  ]);
  const candidateRows = candidates.map(({ author, score, commentCount, rank }) => [
    formatAuthorName(author),
    score.toFixed(2),
    commentCount,
    rank ?? '–',
  ]);
  return `Recall of ${knownCount} known leaders among ${authorCount} authors, in ${foldCount} folds
${formatTable(['Method', ...kValues.map((k) => `Top ${k}`)], recallRows)}
${formatTable(['Most like them', 'Score', 'Comments', 'Rank'], candidateRows)}`;
}

export const command = defineCommand({
  usage: 'FILE... [flags]',
  summary: "Find whose replies change others' sentiment, and who resembles known leaders",
  flags: {
    known: repeatableFlag('PERSON', 'A known leader: give five or more to find others (repeatable)'),
    features: stringFlag('FILE', "Save every author's features as CSV"),
    force: forceFlag,
    ...communityFlags,
  },
  async run(files, values) {
    const limit = getListLimit(values);
    if (values.features) checkWritable(values.features, values.force);
    const analysis = await loadAnalysis(files, values);
    const { engine } = analysis;
    const knownLeaders = values.known && (await resolveAuthorNames(engine, values.known));
    if (values.features) await saveFile(values.features, streamAuthorFeaturesCsv(engine), values.force);
    if (values.json) return printResult(analysis, await getInfluenceResult(engine, { knownLeaders, limit }));

    const influence = await engine.sendRequest('measureInfluence', { limit });
    const author = isUnavailable(influence) ? undefined : influence.authors[0].author.index;
    const threads = await engine.sendRequest('listInfluenceThreads', { author, limit: maxPrintedThreadCount });
    const predictions = knownLeaders && (await engine.sendRequest('predictLeaders', { knownLeaders, limit }));
    await printOutput(formatInfluence(influence, threads) + (predictions ? `\n${formatPredictions(predictions)}` : ''));
  },
});
