import type { JSX } from 'preact';
import type { AuthorRow, AuthorSortColumn, Page, SortOrder } from '../../../wasm/protocol/tables';
import type { PagedJob } from '../../components/virtual-table/paged-request';
import { type VirtualColumn, VirtualTable } from '../../components/virtual-table/virtual-table';
import { AuthorChip, commonStrings, formatNumber, selectedAuthor, summary } from '../../toolkit';
import { t } from './strings';

type Column = VirtualColumn<AuthorRow, AuthorSortColumn>;

function createNumericColumn(title: string, sort: AuthorSortColumn, getValue: (row: AuthorRow) => number): Column {
  const renderCell = (row: AuthorRow): JSX.Element => (
    <span class={getValue(row) === 0 ? 'muted' : undefined}>
      {formatNumber(getValue(row), sort === 'score' ? 1 : 0)}
    </span>
  );
  return { title, sort, renderCell, numeric: true, width: sort === 'score' || sort === 'likes' ? 4.2 : 5.6 };
}

interface AuthorTableProps {
  job: PagedJob<Page<AuthorRow>>;
  order: SortOrder<AuthorSortColumn>;
  onOrderChange(order: SortOrder<AuthorSortColumn>): void;
}

export function AuthorTable(props: AuthorTableProps): JSX.Element {
  const countResponders = (row: AuthorRow): number => Object.values(row.responders).reduce((sum, count) => sum + count);
  const { hasReplies, hasReplyCounts } = summary.value.coverage;
  const columns: Column[] = [
    {
      title: commonStrings.rank,
      width: 3.9,
      numeric: true,
      renderCell: ({ rank }) => (rank === null ? '–' : formatNumber(rank)),
    },
    { title: commonStrings.author, sort: 'name', renderCell: (row) => <AuthorChip author={row.author} /> },
    createNumericColumn(commonStrings.score, 'score', (row) => row.score),
    createNumericColumn(t.commentCount, 'comments', (row) => row.commentCount),
    ...(hasReplyCounts
      ? [createNumericColumn(t.responsesReceived, 'responsesReceived', (row) => row.responsesReceived)]
      : []),
    ...(hasReplies
      ? [
          createNumericColumn(t.responsesGiven, 'responsesGiven', (row) => row.responsesGiven),
          createNumericColumn(t.responders, 'responders', countResponders),
          createNumericColumn(t.agreed, 'agree', (row) => row.responders.agree),
          createNumericColumn(t.disagreed, 'disagree', (row) => row.responders.disagree),
        ]
      : []),
    ...(summary.value.hasLikes ? [createNumericColumn(commonStrings.likes, 'likes', (row) => row.likes ?? 0)] : []),
  ];
  return (
    <VirtualTable
      {...props}
      label={t.title}
      columns={columns}
      isSelected={(row) => row.author.index === selectedAuthor.value}
      rowHeight={2.25}
    />
  );
}
