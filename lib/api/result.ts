// Maps the engine's replies to the public `Result` of the library and of `analyze --json`. Member order is public too.
import type { Engine } from '../../wasm/engine';
import type { AnalysisSummary, Period } from '../../wasm/protocol/analysis';
import type { ScoreEntry } from '../../wasm/protocol/common';
import type { Leader } from '../../wasm/protocol/leaders';
import { formatHeadline, formatHeadlineEvidence } from '../findings/headline';
import type {
  DetailOptions,
  Result,
  ResultComment,
  ResultHeadline,
  ResultLeader,
  ResultPeriod,
  ResultStanding,
} from './types';

const commentBatchSize = 2000;
const maxLeaderCount = 100;
/** The number of leaders per period that get a summary under the option `portraits`. */
const summarizedLeaderCount = 5;

export const formatIsoTime = (time: number): string => new Date(time).toISOString().replace('.000', '');

export function formatPeriodBounds(period: Period, summary: AnalysisSummary): Pick<ResultPeriod, 'start' | 'end'> {
  function formatBound(time: number): string | null {
    if (!summary.hasTimes) return null;
    return summary.settings.sinceThreadBegan ? `PT${time / 1000}S` : formatIsoTime(time);
  }
  return { start: formatBound(period.start), end: formatBound(period.end) };
}

/** Yields all comments in index order, in batches. */
export async function* streamCommentResults(engine: Engine, summary: AnalysisSummary): AsyncGenerator<ResultComment[]> {
  for (let offset = 0; offset < summary.commentCount; offset += commentBatchSize) {
    const records = await engine.sendRequest('getCommentBatch', { offset, count: commentBatchSize });
    yield records.map(([id, parent, thread, author, time, text, sentiment, agreement, score]) => ({
      id,
      parent,
      thread,
      author,
      time: time === null ? null : formatIsoTime(time),
      text,
      sentiment,
      agreement: agreement === 'repost' ? 'neutral' : agreement,
      score,
    }));
  }
}

function serializeStanding(entry: ScoreEntry & { rank: number }): ResultStanding {
  const { agree, disagree, neutral, repost } = entry.responders;
  return {
    score: entry.share,
    points: entry.score,
    rank: entry.rank,
    support: entry.support,
    opposition: entry.opposition,
    responders: { agree, disagree, neutral, repost },
    persuaded: entry.persuadedCount,
    missingReplies: entry.missingReplyCount,
  };
}

/** Maps `leaders` to their public form. The first `summaryCount` also get a summary and a rank interval. */
export async function getLeaderResults(
  engine: Engine,
  period: number | null,
  leaders: Leader[],
  summaryCount: number,
): Promise<ResultLeader[]> {
  const results: ResultLeader[] = leaders.map((leader) => ({
    key: leader.author.key,
    author: leader.author.name,
    ...serializeStanding(leader),
    standsApart: leader.isOutlier,
    verdict: leader.reception,
    wrote: leader.commentCount,
  }));
  const authors = leaders.slice(0, summaryCount).map(({ author }) => author.index);
  if (authors.length === 0) return results;
  const intervals = await engine.sendRequest('getRankIntervals', { period, authors });
  const summaries = await engine.sendRequest('getLeaderSummaries', { period, authors });
  for (const [index, { keySentence, keywords, agreeingReply, opposingReply, concedingReply }] of summaries.entries())
    results[index] = {
      ...results[index],
      keySentence: keySentence?.text ?? null,
      words: keywords,
      agreeing: agreeingReply?.text ?? null,
      opposing: opposingReply?.text ?? null,
      conceding: concedingReply?.text ?? null,
      rankRange: { best: intervals[index].best, worst: intervals[index].worst },
    };
  return results;
}

async function getHeadlineResult(
  engine: Engine,
  summary: AnalysisSummary,
  period: number | null,
): Promise<ResultHeadline> {
  const headline = await engine.sendRequest('getHeadline', { period });
  const { kind, leaderGroups, test } = headline;
  return {
    kind,
    text: formatHeadline(headline, summary, 'en'),
    evidence: formatHeadlineEvidence(headline, summary, 'en'),
    leaders: leaderGroups.map((group) => group.map(({ key }) => key)),
    test: test && {
      key: test.author.key,
      observed: test.observedCount,
      expected: test.expectedCount,
      pValue: test.pValue,
    },
  };
}

async function getPeriodResults(
  engine: Engine,
  summary: AnalysisSummary,
  summaryCount: number,
): Promise<ResultPeriod[]> {
  const results: ResultPeriod[] = [];
  for (const [period, { name, commentCount, isSparseTail }] of summary.periods.entries()) {
    const { authors, comments, clarity } = await engine.sendRequest('getLeaders', { period, limit: maxLeaderCount });
    results.push({
      ...formatPeriodBounds(summary.periods[period], summary),
      name,
      size: commentCount,
      thinTail: isSparseTail,
      clarity,
      leaders: await getLeaderResults(engine, period, authors, summaryCount),
      comments: comments.map((entry) => ({
        id: entry.comment.id,
        thread: entry.threadKey,
        ...serializeStanding(entry),
      })),
      headline: await getHeadlineResult(engine, summary, period),
    });
  }
  return results;
}

export async function getCrossThreadResults(
  engine: Engine,
  limit: number,
): Promise<NonNullable<Result['acrossThreads']>> {
  const leaders = await engine.sendRequest('getCrossThreadLeaders', { limit });
  return leaders.map(({ author, threads, positive }) => ({
    key: author.key,
    author: author.name,
    threads: threads.map(({ key }) => key),
    positive,
  }));
}

export async function getResultWithoutComments(
  engine: Engine,
  summary: AnalysisSummary,
  { portraits, acrossThreads }: DetailOptions,
): Promise<Omit<Result, 'comments' | 'provenance'>> {
  const { scope, coverage } = summary;
  return {
    users: (await engine.sendRequest('getAuthorScores', {})).map(([key, author, score]) => ({ key, author, score })),
    periods: await getPeriodResults(engine, summary, portraits ? summarizedLeaderCount : 0),
    links: { explicit: summary.linkCounts.explicit, implicit: summary.linkCounts.implicit },
    problems: summary.diagnostics.map(({ code, count, message, rows }) => ({ code, count, message, rows })),
    headline: await getHeadlineResult(engine, summary, null),
    scope: {
      comments: scope.commentCount,
      threads: scope.threadCount,
      thread: scope.threadKey,
      from: scope.firstTime === null ? null : formatIsoTime(scope.firstTime),
      to: scope.lastTime === null ? null : formatIsoTime(scope.lastTime),
    },
    coverage: {
      authors: coverage.hasAuthors,
      times: coverage.hasTimes,
      likes: coverage.hasLikes,
      replies: coverage.replies,
    },
    ...(acrossThreads && { acrossThreads: await getCrossThreadResults(engine, maxLeaderCount) }),
  };
}
