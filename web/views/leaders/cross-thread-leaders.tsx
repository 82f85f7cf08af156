import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CrossThreadLeader } from '../../../wasm/protocol/leaders';
import { AuthorChip, type Column, commonStrings, JobStatus, Table, truncateText, useRequest } from '../../toolkit';
import { t } from './strings';

const countSupportedThreads = ({ threads }: CrossThreadLeader): number =>
  threads.filter(({ support, opposition }) => support > opposition).length;

/** Lists the authors who lead several threads. Requested only when expanded, because it ranks every thread. */
export function CrossThreadLeaders(): JSX.Element {
  const [open, setOpen] = useState(false);
  const job = useRequest('getCrossThreadLeaders', open ? { limit: 20 } : null);
  const columns: Column<CrossThreadLeader>[] = [
    {
      title: commonStrings.author,
      renderCell: ({ author, positive }) => (
        <>
          <AuthorChip author={author} /> {positive && <span class="tag">{t.positiveLeader}</span>}
        </>
      ),
    },
    {
      title: t.threadsLed,
      numeric: true,
      renderCell: ({ threads }) => threads.length,
      getSortKey: ({ threads }) => threads.length,
    },
    { title: t.supportedIn, numeric: true, renderCell: countSupportedThreads, getSortKey: countSupportedThreads },
    {
      title: t.threadRanks,
      renderCell: ({ threads }) =>
        truncateText(
          threads
            .map(({ rank }) => rank)
            .sort((a, b) => a - b)
            .join(', '),
          40,
        ),
    },
  ];
  return (
    <details class="cross-thread-leaders" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.crossThreadTitle}</summary>
      <JobStatus job={job} />
      {job.data?.length === 0 && <p>{t.noCrossThreadLeaders}</p>}
      {job.data?.[0] && (
        <>
          <Table label={t.crossThreadTitle} columns={columns} rows={job.data} />
          <p class="muted small">{t.positiveNote}</p>
        </>
      )}
    </details>
  );
}
