import { getNetworkResult } from '../../lib/api/network';
import type { NetworkResult } from '../../lib/api/results/network';
import {
  centralityMeasures,
  formatMeasure,
  sampledCentralityNotes,
  structureMeasures,
} from '../../lib/findings/network';
import { defineCommand } from '../command';
import { communityFlags, getListLimit } from '../community';
import { integerFlag } from '../flags';
import { formatScopeLine, loadAnalysis, parsePeriodFlag, printResult } from '../load-analysis';
import { formatTable, printOutput, truncateToWidth } from '../terminal';

function formatNetwork({ periods, whole, users, usersPeriod, isExact, caveat }: NetworkResult): string {
  const structureRows = [...periods, { ...whole, period: 'All' }].map((row) => [
    row.period,
    ...structureMeasures.map(({ name, digits }) => formatMeasure(row[name], digits)),
  ]);
  const authorRows = users.map((user) => [
    truncateToWidth(user.author, 28),
    ...centralityMeasures.map(({ name, digits }) => formatMeasure(user[name], digits)),
    user.isCore ? 'yes' : 'no',
  ]);
  const authorHeading = usersPeriod === null ? 'Author' : `Author in period ${usersPeriod}`;
  return [
    caveat && `${caveat}\n`,
    formatTable(['Period', ...structureMeasures.map(({ en }) => en)], structureRows),
    whole.edgeCount > 0 && formatTable([authorHeading, ...centralityMeasures.map(({ en }) => en), 'Core'], authorRows),
    !isExact && `${sampledCentralityNotes.en}\n`,
  ]
    .filter(Boolean)
    .join('\n');
}

export const command = defineCommand({
  usage: 'FILE... [flags]',
  summary: "Each period's network structure, and each author's centralities",
  flags: {
    period: integerFlag('N', 'Compute the centralities within this period, counted from 1', { min: 1, max: 10_000 }),
    ...communityFlags,
  },
  async run(files, values) {
    const analysis = await loadAnalysis(files, values);
    const { engine, summary } = analysis;
    const result = await getNetworkResult(
      engine,
      summary,
      parsePeriodFlag(values.period, summary),
      getListLimit(values),
    );
    await (values.json ? printResult(analysis, result) : printOutput(formatScopeLine(summary) + formatNetwork(result)));
  },
});
