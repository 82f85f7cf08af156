import { compareGroups, serializeGroupComparison } from '../../lib/api/groups';
import type { ShareOutput } from '../../lib/api/results/groups';
import { formatGroupsFinding, formatShareInterval, type GroupComparison } from '../../lib/findings/groups';
import { formatOpinionLabel, getOpinionNumber } from '../../lib/findings/opinions';
import { readOpinionEdits } from '../../lib/project/opinion-edits';
import { sentiments } from '../../wasm/protocol/common';
import { defineCommand } from '../command';
import { formatAuthorName, formatFinding } from '../community';
import { booleanFlag, integerFlag, stringFlag } from '../flags';
import { analysisFlags, formatScopeLine, loadAnalysis, printResult } from '../load-analysis';
import { formatTable, printOutput, sanitizeText, truncateToWidth } from '../terminal';

const maxPrintedOpinionCount = 5;

const formatShareCell = (share: ShareOutput): string => formatShareInterval(share) + (share.isSignificant ? ' *' : '');

function formatGroupTables({ by, columns, opinions, groups }: GroupComparison): string {
  const labels = groups.map(({ value }) => truncateToWidth(value, 32));
  const heading = truncateToWidth(by ?? '', 32);
  const sentimentRows = groups.map((group, index) => [
    labels[index],
    group.commentCount,
    group.authorCount,
    ...sentiments.map((sentiment) => formatShareCell(group.sentiment[sentiment])),
    group.leaders.map(({ author }) => formatAuthorName(author)).join(', '),
  ]);
  const opinionTables = opinions
    .filter(
      ({ index }) => index < maxPrintedOpinionCount || groups.some((group) => group.opinionShares[index].isSignificant),
    )
    .map((opinion) => {
      const rows = groups.map(({ opinionShares }, index) => [
        labels[index],
        formatShareCell(opinionShares[opinion.index]),
      ]);
      const title = `Opinion ${getOpinionNumber(opinion.index)}: ${truncateToWidth(formatOpinionLabel(opinion), 100)}`;
      return `${title}\n${formatTable([heading, 'Share of comments'], rows)}`;
    });
  return [
    formatTable([heading, 'Comments', 'Authors', 'Positive', 'Neutral', 'Negative', 'Leaders'], sentimentRows),
    ...opinionTables,
    `In parentheses: 99% confidence intervals. * marks a share that differs from the other groups' beyond chance.
Columns for --by: ${sanitizeText(columns.join(', '))}\n`,
  ].join('\n');
}

export const command = defineCommand({
  usage: 'FILE... [--by NAME] [flags]',
  summary: 'Compare leaders, opinions and sentiment between files, or between the values of a column',
  flags: {
    by: stringFlag('NAME', 'The column to compare by, or file; the default is the first available'),
    json: booleanFlag('Print every share, interval and test as JSON'),
    top: integerFlag('N', 'How many leaders to list for each group (3)', { min: 1, max: 9999 }),
    ...analysisFlags,
  },
  async run(files, values) {
    const analysis = await loadAnalysis(files, values);
    const params = { by: values.by, edits: readOpinionEdits(analysis), leaderLimit: values.top };
    const comparison = await compareGroups(analysis.engine, params);
    if (values.json) return printResult(analysis, serializeGroupComparison(comparison));
    await printOutput(formatScopeLine(analysis.summary) + formatFinding(formatGroupsFinding(comparison, 'en')));
    if (comparison.groups.length > 0) await printOutput(`\n${formatGroupTables(comparison)}`);
  },
});
