import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatPromptResponses } from '../../../lib/findings/opinions';
import { formatNumberedOpinion } from '../../components/opinion-picker';
import {
  AuthorChip,
  type Column,
  changeScope,
  commonStrings,
  formatNumber,
  language,
  Table,
  truncateText,
} from '../../toolkit';
import type { OpinionOverview } from './opinion-overview';
import { t } from './strings';

const pageSize = 8;

type Thread = OpinionOverview['threads'][number];

/** Lists the largest threads, each with its size, its most frequent opinion and its prompt's author. */
export function ThreadOverviews({ overview }: { overview: OpinionOverview }): JSX.Element {
  const { threads, opinions, summary } = overview;
  const [limit, setLimit] = useState(pageSize);
  const visibleThreads = threads.slice(0, limit);

  function formatMainOpinion({ opinionCommentCounts: counts }: Thread): string {
    const maxCount = Math.max(0, ...counts);
    return maxCount > 0 ? formatNumberedOpinion(opinions[counts.indexOf(maxCount)], 110) : '–';
  }
  const columns: (Column<Thread> | false)[] = [
    {
      title: commonStrings.thread,
      renderCell: ({ thread, name }) => (
        <button type="button" class="chip thread-link" onClick={() => changeScope({ thread })}>
          <bdi>{truncateText(name, 80) || commonStrings.noText}</bdi>
        </button>
      ),
    },
    { title: t.activity, numeric: true, renderCell: ({ commentCount }) => formatNumber(commentCount) },
    summary.coverage.hasAuthors && {
      title: t.authorCount,
      numeric: true,
      renderCell: ({ authorCount }) => formatNumber(authorCount),
    },
    opinions.length > 0 && { title: t.mainOpinion, renderCell: formatMainOpinion },
    visibleThreads.some(({ prompt }) => prompt) && {
      title: t.promptColumn,
      renderCell: (thread) =>
        thread.prompt && (
          <>
            <AuthorChip author={thread.prompt.author} />
            <div class="muted small">{formatPromptResponses([thread], language.value)}</div>
          </>
        ),
    },
  ];
  return (
    <div class="thread-overviews">
      <h3>{t.threads}</h3>
      <Table label={t.threads} columns={columns.filter((column) => column !== false)} rows={visibleThreads} />
      {threads.length > limit && (
        <button type="button" onClick={() => setLimit(limit + 2 * pageSize)}>
          {t.moreThreads}
        </button>
      )}
    </div>
  );
}
