import { getOpinionsResult } from '../../lib/api/opinions';
import { opinionStrings } from '../../lib/findings/opinion-strings';
import {
  formatOpinionChange,
  formatOpinionHistory,
  formatOpinionLabel,
  formatOpinionSize,
  formatOpinionsEvidence,
  formatOpinionsHeadline,
  getOpinionNumber,
  getPeriodShares,
} from '../../lib/findings/opinions';
import { formatScope } from '../../lib/findings/scope';
import { readOpinionEdits } from '../../lib/project/opinion-edits';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { Opinion } from '../../wasm/protocol/opinions';
import { defineCommand } from '../command';
import { booleanFlag, integerFlag } from '../flags';
import { analysisFlags, loadAnalysis, printResult } from '../load-analysis';
import { formatPercent, formatTable, printOutput, sanitizeText, truncateToWidth } from '../terminal';

const t = opinionStrings.en;

const formatLines = (lines: string[], indent = ''): string =>
  lines
    .filter(Boolean)
    .map((line) => `${indent}${sanitizeText(line)}\n`)
    .join('');

/** Formats the periods in which `opinion` has a comment or a leader. */
function formatPeriodTable(opinion: Opinion, summary: AnalysisSummary): string {
  const rows = getPeriodShares(opinion, summary).flatMap((share, period) => {
    const leaderName = truncateToWidth(opinion.periodLeaders[period][0]?.author.name ?? '', 32);
    const row = [period + 1, opinion.periodCommentCounts[period], formatPercent(share, 0), leaderName];
    return share > 0 || leaderName ? [row] : [];
  });
  return formatTable(['Period', 'Comments', 'Share', 'Leader'], rows).replace(/^(?=.)/gm, '  ');
}

function formatOpinion(opinion: Opinion, summary: AnalysisSummary): string {
  const heading = [
    t.numbered(getOpinionNumber(opinion.index)),
    opinion.name,
    formatOpinionSize(opinion, summary, 'en'),
  ].filter(Boolean);
  const details = [
    formatOpinionLabel({ ...opinion, name: '' }),
    opinion.keywords.length > 0 ? `Keywords: ${opinion.keywords.join(', ')}` : '',
    formatOpinionHistory(opinion, 'en'),
  ];
  const periodTable = summary.periods.length > 1 ? formatPeriodTable(opinion, summary) : '';
  return `\n${formatLines([heading.join(' · ')])}${formatLines(details, '  ')}${periodTable}`;
}

export const command = defineCommand({
  usage: 'FILE... [flags]',
  summary: 'What people thought, and who led each opinion',
  flags: {
    json: booleanFlag("Print every opinion, and each comment's opinion, as JSON"),
    top: integerFlag('N', 'How many opinions the text shows (10)', { min: 1, max: 9999 }),
    ...analysisFlags,
  },
  async run(files, values) {
    const { json, top: limit = 10 } = values;
    const analysis = await loadAnalysis(files, values);
    const { engine, summary } = analysis;
    const edits = readOpinionEdits(analysis);
    if (json) return printResult(analysis, await getOpinionsResult(engine, summary, edits));
    const reply = await engine.sendRequest('getOpinions', { edits, limit });
    await printOutput(
      formatLines([
        formatScope(summary, 'en'),
        formatOpinionsHeadline(reply, 'en'),
        formatOpinionsEvidence(reply, summary, edits.length > 0, 'en'),
        reply.opinionCount > limit ? t.largestOnly(limit) : '',
      ]),
    );
    for (const opinion of reply.opinions) await printOutput(formatOpinion(opinion, summary));
    const changeLines = reply.changes.map((change) => formatOpinionChange(change, 'en'));
    if (changeLines.length > 0) await printOutput(`\n${t.changesTitle}\n${formatLines(changeLines, '  ')}`);
  },
});
