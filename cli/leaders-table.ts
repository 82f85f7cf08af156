// Prints the leaders of each period as terminal tables.
import { getCrossThreadResults, getLeaderResults } from '../lib/api/result';
import type { DetailOptions, ResultLeader } from '../lib/api/types';
import { formatHeadline, formatHeadlineEvidence } from '../lib/findings/headline';
import { formatScope } from '../lib/findings/scope';
import { buildZoneTable } from '../lib/import/zone';
import { formatHours, formatTimestamp } from '../lib/messages';
import type { Engine } from '../wasm/engine';
import type { AnalysisSummary } from '../wasm/protocol/analysis';
import type { ZoneTable } from '../wasm/protocol/import';
import { formatPercent, formatTable, printOutput, sanitizeText, truncateToWidth } from './terminal';

interface LeaderTableOptions extends DetailOptions {
  /** The maximum row count of each table. */
  limit: number;
}

/** Prints the headline of `period`, or for null that of the whole scope with its evidence. */
async function printHeadline(engine: Engine, summary: AnalysisSummary, period: number | null): Promise<void> {
  const headline = await engine.sendRequest('getHeadline', { period });
  const lines = [formatHeadline(headline, summary, 'en'), formatHeadlineEvidence(headline, summary, 'en')];
  await printOutput(
    lines
      .slice(0, period === null ? 2 : 1)
      .map((line) => `${sanitizeText(line)}\n`)
      .join(''),
  );
}

/** Columns that are printed only if some leader's count is positive. */
const optionalCountColumns = [
  { key: 'persuadedCount', title: 'Persuaded' },
  { key: 'missingReplyCount', title: 'Replies not in file' },
] as const;

function formatPeriodHeading(summary: AnalysisSummary, { shifts }: ZoneTable, periodIndex: number): string {
  const { start, end, name, commentCount, isSparseTail } = summary.periods[periodIndex];
  const range = summary.settings.sinceThreadBegan
    ? `hours ${formatHours(start)} to ${formatHours(end)}, `
    : `${formatTimestamp(start, shifts)} to ${formatTimestamp(end, shifts)} ${summary.zone}, `;
  const title = sanitizeText(name) || `Period ${periodIndex + 1}`;
  return `\n${title}: ${summary.hasTimes ? range : ''}${commentCount} comments${isSparseTail ? ' (a thin tail)' : ''}\n`;
}

function formatLeaderSummary(leader: ResultLeader): string {
  const { best, worst } = leader.rankRange ?? { best: leader.rank, worst: leader.rank };
  const lines = [
    ['Rank range', `${best} to ${worst}`],
    ['Said', leader.keySentence],
    ['Words', leader.words?.join(', ')],
    ['Agreeing', leader.agreeing],
    ['Opposing', leader.opposing],
    ['Conceding', leader.conceding],
  ].flatMap(([label, text]) => (text ? [`  ${label}: ${truncateToWidth(text, 200)}\n`] : []));
  return `${sanitizeText(leader.author)}\n${lines.join('')}`;
}

async function printPeriod(engine: Engine, period: number, { limit, portraits }: LeaderTableOptions): Promise<void> {
  const { authors: leaders, comments } = await engine.sendRequest('getLeaders', { period, limit });
  if (leaders.length > 0) {
    const authors = leaders.map(({ author }) => author.index);
    const summaries = await engine.sendRequest('getLeaderSummaries', { period, authors, brief: true });
    const countColumns = optionalCountColumns.filter(({ key }) => leaders.some((leader) => leader[key] > 0));
    const rows = leaders.map(({ rank, author, isOutlier, share, responders, expectedResponders, reception }, index) => [
      rank,
      `${truncateToWidth(author.name, 24)}${isOutlier ? ' *' : ''}`,
      formatPercent(share),
      Math.round(expectedResponders.agree),
      Math.round(expectedResponders.disagree),
      Math.round(expectedResponders.neutral) + responders.repost,
      ...countColumns.map(({ key }) => leaders[index][key]),
      reception === 'neutral' ? 'mostly unclear' : (reception ?? ''),
      truncateToWidth(summaries[index].keySentence?.text ?? '', 60),
    ]);
    const header = [
      '#',
      'Leader',
      'Share',
      'Agree',
      'Disagree',
      'Other',
      ...countColumns.map(({ title }) => title),
      'Verdict',
      'Key sentence',
    ];
    await printOutput(formatTable(header, rows));
  } else if (comments.length > 0) {
    const rows = comments.map(({ rank, share, comment }) => [
      rank,
      formatPercent(share),
      truncateToWidth(comment.text, 90),
    ]);
    await printOutput(formatTable(['#', 'Share', 'Leading comment'], rows));
  }
  if (portraits)
    await printOutput((await getLeaderResults(engine, period, leaders, limit)).map(formatLeaderSummary).join(''));
}

async function printCrossThreadLeaders(engine: Engine, limit: number): Promise<void> {
  const rows = (await getCrossThreadResults(engine, limit)).map(({ author, threads, positive }) => [
    truncateToWidth(author, 24),
    threads.length,
    positive ? 'yes' : 'no',
  ]);
  await printOutput(
    rows.length
      ? `\n${formatTable(['Across threads', 'Threads led', 'Positive'], rows)}`
      : '\nNobody leads in more than one thread.\n',
  );
}

export async function printLeaders(
  engine: Engine,
  summary: AnalysisSummary,
  options: LeaderTableOptions,
): Promise<void> {
  const { commentCount, authorCount, threadCount } = summary;
  await printOutput(
    `Comments: ${commentCount}. People: ${authorCount}. Threads: ${threadCount}. A * marks who stands apart.\n`,
  );
  await printOutput(`Scope: ${sanitizeText(formatScope(summary, 'en'))}\n\n`);
  await printHeadline(engine, summary, null);
  const zone = buildZoneTable(summary.zone);
  for (const periodIndex of summary.periods.keys()) {
    await printOutput(formatPeriodHeading(summary, zone, periodIndex));
    if (summary.periods.length > 1) await printHeadline(engine, summary, periodIndex);
    await printPeriod(engine, periodIndex, options);
  }
  if (options.acrossThreads) await printCrossThreadLeaders(engine, options.limit);
}
