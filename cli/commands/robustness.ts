import { getRobustnessResult } from '../../lib/api/robustness';
import { getVariationLabels } from '../../lib/findings/robustness';
import { defineCommand } from '../command';
import { booleanFlag, integerFlag } from '../flags';
import { analysisFlags, formatScopeLine, loadAnalysis, printResult } from '../load-analysis';
import { formatTable, printOutput, truncateToWidth } from '../terminal';

export const command = defineCommand({
  usage: 'FILE... [flags]',
  summary: "How each period's leaders hold when the settings vary",
  flags: {
    json: booleanFlag("Print each leader's rank under each variation as JSON"),
    top: integerFlag('N', 'How many leaders to rank again in each period (3)', { min: 1, max: 100 }),
    ...analysisFlags,
  },
  async run(files, values) {
    const analysis = await loadAnalysis(files, values);
    const { engine, summary } = analysis;
    const result = await getRobustnessResult(engine, summary, values.top);
    if (values.json) return printResult(analysis, result);

    const { finding, variations, periods } = result;
    const labels = getVariationLabels(summary.settings, 'en');
    const rows = periods.flatMap(({ period, leaders }) =>
      leaders.map(({ author, rank, ranks }) => [
        period,
        truncateToWidth(author, 24),
        rank,
        ...variations.map((name) => ranks[name] ?? '–'),
      ]),
    );
    const header = ['Period', 'Author', 'Rank', ...variations.map((name) => labels[name])];
    await printOutput(
      `${formatScopeLine(summary)}${finding}\n${rows.length > 0 ? `\n${formatTable(header, rows)}` : ''}`,
    );
  },
});
