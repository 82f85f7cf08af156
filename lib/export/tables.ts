// Builds the leaders and periods tables. Their headers are not translated, so that scripts can rely on them.
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { Cell, Table } from '../../wasm/protocol/export';
import { formatScopeThreads } from '../findings/scope';
import { hourMs } from '../messages';
import type { PeriodFinding, SummarizedLeader } from './findings';

export const leadersPerPeriod = 10;

type Columns<Row> = Record<string, (row: Row) => Cell>;

export const buildTable = <Row>(rows: Row[], columns: Columns<Row>): Table => ({
  header: Object.keys(columns),
  rows: rows.map((row) => Object.values(columns).map((getCell) => getCell(row))),
});

/** A period's bounds are times, hours under `sinceThreadBegan`, or empty if the discussion has no times. */
function createPeriodColumns({ hasTimes, settings }: AnalysisSummary): Columns<PeriodFinding> {
  const toBoundCell = (time: number): Cell => (settings.sinceThreadBegan ? time / hourMs : { time });
  const unitSuffix = settings.sinceThreadBegan ? '_hours' : '';
  return {
    period: ({ periodIndex }) => periodIndex + 1,
    period_name: ({ period }) => period.name,
    [`start${unitSuffix}`]: ({ period }) => (hasTimes ? toBoundCell(period.start) : null),
    [`end${unitSuffix}`]: ({ period }) => (hasTimes ? toBoundCell(period.end) : null),
    clarity: ({ clarity }) => (clarity === 'tooFew' ? 'too few' : clarity),
  };
}

/** The threads and dates that the whole table covers, repeated in each row. */
export function createScopeColumns(summary: AnalysisSummary): Columns<unknown> {
  const threads = formatScopeThreads(summary, 'en');
  const toTimeCell = (time: number | null): Cell => (time === null ? null : { time });
  return {
    scope_threads: () => threads,
    scope_from: () => toTimeCell(summary.scope.firstTime),
    scope_to: () => toTimeCell(summary.scope.lastTime),
  };
}

export const buildLeadersTable = (summary: AnalysisSummary, findings: PeriodFinding[]): Table =>
  buildTable<PeriodFinding & { leader: SummarizedLeader }>(
    findings.flatMap((finding) => finding.leaders.map((leader) => ({ ...finding, leader }))),
    {
      ...createPeriodColumns(summary),
      rank: ({ leader }) => leader.rank,
      author_id: ({ leader }) => leader.author.key,
      author: ({ leader }) => leader.author.name,
      position: ({ leader }) => leader.position,
      score: ({ leader }) => leader.score,
      share: ({ leader }) => leader.share,
      support: ({ leader }) => leader.support,
      opposition: ({ leader }) => leader.opposition,
      agreed: ({ leader }) => leader.responders.agree,
      disagreed: ({ leader }) => leader.responders.disagree,
      unclear: ({ leader }) => leader.responders.neutral,
      reposted: ({ leader }) => leader.responders.repost,
      verdict: ({ leader }) => leader.reception,
      stands_apart: ({ leader }) => Number(leader.isOutlier),
      best_rank: ({ leader }) => leader.rankInterval.best,
      worst_rank: ({ leader }) => leader.rankInterval.worst,
      comments: ({ leader }) => leader.commentCount,
      likes: ({ leader }) => leader.likes,
      words: ({ leader }) => leader.keywords.join(', '),
      quotation: ({ leader }) => leader.keySentence?.text ?? null,
      persuaded: ({ leader }) => leader.persuadedCount,
      missing_replies: ({ leader }) => leader.missingReplyCount,
      ...createScopeColumns(summary),
    },
  );

export const buildPeriodsTable = (summary: AnalysisSummary, findings: PeriodFinding[]): Table =>
  buildTable(findings, {
    ...createPeriodColumns(summary),
    comments: ({ period }) => period.commentCount,
    responders: ({ responderCount }) => responderCount,
    thin_tail: ({ period }) => Number(period.isSparseTail),
    leader: ({ headline }) => headline.leaderGroups[0]?.[0].name ?? null,
    share: ({ headline }) => (headline.leaderGroups.length > 0 ? (headline.top?.share ?? null) : null),
    shared_with: ({ headline }) =>
      headline.leaderGroups[0]
        ?.slice(1)
        .map(({ name }) => name)
        .join(', ') || null,
    ...createScopeColumns(summary),
  });
