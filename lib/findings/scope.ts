// States which threads and dates an analysis covers.
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import { formatDateRange, formatZoneName, type Language } from '../messages';
import { formatCount, pluralize, truncateName } from './wording';

const en = {
  allThreads: (count: number) => (count === 1 ? '1 thread' : `All ${formatCount(count)} threads`),
  someThreads: (count: number, total: number) => `${formatCount(count)} of ${pluralize(total, 'thread')}`,
  annotate: (text: string, note: string) => `${text} (${note})`,
  noTimes: 'no dates',
  allComments: (count: number) => pluralize(count, 'comment'),
  someComments: (count: number, total: number) => `${formatCount(count)} of ${pluralize(total, 'comment')}`,
};

const zh: typeof en = {
  allThreads: (count) => (count === 1 ? '1 个帖子' : `全部 ${formatCount(count)} 个帖子`),
  someThreads: (count, total) => `${formatCount(total)} 个帖子中的 ${formatCount(count)} 个`,
  annotate: (text, note) => `${text}（${note}）`,
  noTimes: '无日期',
  allComments: (count) => `${formatCount(count)} 条评论`,
  someComments: (count, total) => `${formatCount(total)} 条评论中的 ${formatCount(count)} 条`,
};

const wordings = { en, zh };

/** Returns "All 25 threads", or "1 of 25 threads (KEY)" if a thread is selected. */
export function formatScopeThreads({ scope, threadCount }: AnalysisSummary, language: Language): string {
  const t = wordings[language];
  if (scope.threadCount === threadCount) return t.allThreads(threadCount);
  const threads = t.someThreads(scope.threadCount, threadCount);
  return scope.threadKey ? t.annotate(threads, truncateName(scope.threadKey)) : threads;
}

/** Returns one line with the group, the threads, the dates and the comment count of the scope. */
export function formatScope(summary: AnalysisSummary, language: Language): string {
  const t = wordings[language];
  const { firstTime, lastTime, commentCount, group } = summary.scope;
  return [
    ...(group ? [`${truncateName(group.name)} = ${truncateName(group.value)}`] : []),
    formatScopeThreads(summary, language),
    firstTime === null || lastTime === null
      ? t.noTimes
      : t.annotate(formatDateRange(firstTime, lastTime, language, summary.zone), formatZoneName(summary.zone)),
    commentCount === summary.commentCount
      ? t.allComments(commentCount)
      : t.someComments(commentCount, summary.commentCount),
  ].join(' · ');
}
