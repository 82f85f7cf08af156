import { serializeComparison } from '../../lib/api/compare';
import { type ComparisonRow, type ComparisonTable, type Measure, measures } from '../../wasm/protocol/compare';
import { defineCommand } from '../command';
import { booleanFlag, integerFlag } from '../flags';
import { analysisFlags, loadAnalysis, parsePeriodFlag, printResult } from '../load-analysis';
import { formatTable, printOutput, truncateToWidth } from '../terminal';

const formatRowLabel = ({ author, comment }: ComparisonRow): string =>
  comment
    ? `${truncateToWidth(author?.name ?? '?', 12)}: ${truncateToWidth(comment.text, 32)}`
    : truncateToWidth(author?.name ?? '', 28);

function formatRanks(heading: string, { rows, topRows, ndcg }: ComparisonTable): string {
  const columns: (Measure | 'likes')[] = topRows.likes ? [...measures, 'likes'] : [...measures];
  const cells = rows.map((row) => [formatRowLabel(row), ...columns.map((column) => row.ranks[column]?.rank ?? '–')]);
  if (ndcg)
    cells.push(['NDCG@10', ...columns.map((column) => (column === 'likes' ? '' : (ndcg[column]?.toFixed(3) ?? '–')))]);
  return formatTable([heading, ...columns], cells);
}

export const command = defineCommand({
  usage: 'FILE... [flags]',
  summary: 'The default rank beside Dynamic Opinion Rank and five baselines',
  flags: {
    json: booleanFlag("Print each measure's best as JSON"),
    top: integerFlag('N', 'How many of the best to take from each measure (5)', { min: 1, max: 9999 }),
    period: integerFlag('N', 'Compare within this period, counted from 1', { min: 1, max: 9999 }),
    ...analysisFlags,
  },
  async run(files, values) {
    const { json, top: limit = 5, period: periodNumber } = values;
    const analysis = await loadAnalysis(files, values);
    const { engine, summary } = analysis;
    const period = parsePeriodFlag(periodNumber, summary);
    const { authors, comments } = await engine.sendRequest('compareRankings', { period, limit });
    if (json) return printResult(analysis, serializeComparison({ authors, comments }));
    await printOutput(`${formatRanks('Rank of people', authors)}\n${formatRanks('Rank of comments', comments)}`);
    if (comments.ndcg) await printOutput('\nNDCG@10: how well each finds the liked without seeing likes. 1 is best.\n');
  },
});
