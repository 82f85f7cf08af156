// The expandable parts of an opinion's card.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { getPeriodShares } from '../../../lib/findings/opinions';
import type { Comment } from '../../../wasm/protocol/common';
import type { Opinion } from '../../../wasm/protocol/opinions';
import { OpinionPicker } from '../../components/opinion-picker';
import {
  AuthorChip,
  type Column,
  CommentLine,
  commonStrings,
  formatPercent,
  formatPeriodLabel,
  JobStatus,
  summary,
  Table,
  useRequest,
} from '../../toolkit';
import { t } from './strings';
import type { ViewModel } from './view-model';

const commentsPerPage = 10;

export interface OpinionProps {
  opinion: Opinion;
  viewModel: ViewModel;
}

/** Renders `children` only while expanded. */
export function Disclosure({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}

interface CommentListProps {
  comments: Comment[];
  renderControls?(comment: Comment): ComponentChildren;
}

export const CommentList = ({ comments, renderControls }: CommentListProps): JSX.Element => (
  <ul class="item-list opinion-comments">
    {comments.map((comment) => (
      <li key={comment.index}>
        <CommentLine comment={comment} maxLength={300} />
        {renderControls?.(comment)}
      </li>
    ))}
  </ul>
);

export function OpinionHistory({ opinion, viewModel }: OpinionProps): JSX.Element {
  const { periodCommentCounts, periodLeaders, adoptions, adopterCount } = opinion;
  const shares = getPeriodShares(opinion, viewModel.summary);
  const activePeriods = [...shares.keys()].filter((period) => shares[period] > 0 || periodLeaders[period].length > 0);
  const columns: Column<number>[] = [
    { title: commonStrings.period, renderCell: (period) => formatPeriodLabel(period, viewModel.summary) },
    { title: t.commentCount, numeric: true, renderCell: (period) => periodCommentCounts[period] },
    { title: t.share, numeric: true, renderCell: (period) => formatPercent(shares[period]) },
    {
      title: t.leaders,
      renderCell: (period) => (
        <div class="byline">
          {periodLeaders[period].map(({ author, share }) => (
            <span key={author.index}>
              <AuthorChip author={author} /> {formatPercent(share)}
            </span>
          ))}
        </div>
      ),
    },
  ];
  return (
    <>
      <h4>{t.firstComment}</h4>
      <CommentList comments={[opinion.firstComment]} />
      <h4>{t.periodLeaders}</h4>
      <Table label={`${t.periodLeaders} (${opinion.index + 1})`} columns={columns} rows={activePeriods} />
      {adopterCount > 0 && (
        <>
          <h4>{t.adoptions(adoptions.length, adopterCount)}</h4>
          <CommentList comments={adoptions} />
        </>
      )}
    </>
  );
}

/** Lists the opinion's comments by page, each with a control that moves it. */
export function OpinionComments({ opinion, viewModel }: OpinionProps): JSX.Element {
  const [requestedPage, setPage] = useState(0);
  const lastPage = Math.ceil(opinion.commentCount / commentsPerPage) - 1;
  const page = Math.min(requestedPage, lastPage);
  const offset = page * commentsPerPage;
  // `opinion.index` is valid only for the analysis and the edits of `viewModel`.
  const params = { edits: viewModel.edits, opinion: opinion.index, offset, limit: commentsPerPage };
  const job = useRequest('getOpinionComments', viewModel.summary === summary.value ? params : null);
  return (
    <>
      <CommentList
        comments={job.data ?? []}
        renderControls={({ index }) => (
          <OpinionPicker kind="move" comment={index} currentOpinion={opinion.index} opinions={viewModel.opinions} />
        )}
      />
      <JobStatus job={job} />
      {lastPage > 0 && (
        <div class="toolbar">
          <button type="button" disabled={page === 0} onClick={() => setPage(page - 1)}>
            {t.previousPage}
          </button>
          <button type="button" disabled={page === lastPage} onClick={() => setPage(page + 1)}>
            {t.nextPage}
          </button>
          <span class="muted small">
            {t.pageRange(offset + 1, Math.min(offset + commentsPerPage, opinion.commentCount))}
          </span>
        </div>
      )}
    </>
  );
}
