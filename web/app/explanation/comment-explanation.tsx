import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Comment } from '../../../wasm/protocol/common';
import type { CommentContext } from '../../../wasm/protocol/score-breakdown';
import { AgreementBadge, AuthorChip, CommentLine, ResponseBar } from '../../components/chips';
import { JobStatus } from '../../components/job-status';
import { commonStrings } from '../../i18n/common';
import { formatTime, truncateText } from '../../i18n/format';
import { changeScope } from '../../state/boundaries';
import { useRequest } from '../../state/hooks';
import { setSelection, summary } from '../../state/store';
import { Classifications, HighlightedText } from './classifications';
import { OpinionMembership } from './opinion-membership';
import { ContributionList, initialRowCount, OriginTable, RankSummary, useScoreBreakdown } from './score-breakdown';
import { t } from './strings';

const CommentItem = ({ comment }: { comment: Comment }): JSX.Element => (
  <li>
    <CommentLine comment={comment} maxLength={180}>
      {comment.agreement && <AgreementBadge agreement={comment.agreement} />}
    </CommentLine>
  </li>
);

function ReplyContext({
  data: { comment: details, ancestors, link, links },
}: {
  data: CommentContext;
}): JSX.Element | null {
  if (!link) return null;
  const earlierComments = ancestors.filter(({ index }) => index !== link.target.index);
  const otherLinks = links.filter(({ target }) => target.index !== link.target.index);
  return (
    <div class="reply-context">
      {earlierComments.length > 0 && (
        <details>
          <summary>{t.earlierComments}</summary>
          <ul class="item-list">
            {earlierComments.map((comment) => (
              <CommentItem key={comment.index} comment={comment} />
            ))}
          </ul>
        </details>
      )}
      <span class="muted">{t.linkKindHeadings[link.kind]}</span>
      <CommentLine comment={link.target} maxLength={180} />
      {otherLinks.map(({ target, kind, agreement }) => (
        <button
          key={target.index}
          type="button"
          class="small other-link"
          onClick={() => setSelection({ comment: details.index, target: target.index })}
        >
          {t.otherLink(t.kinds[kind])} <bdi>{truncateText(target.author?.name ?? commonStrings.unknownAuthor, 30)}</bdi>{' '}
          <AgreementBadge agreement={agreement} />
        </button>
      ))}
    </div>
  );
}

export function CommentExplanation({ comment, target }: { comment: number; target?: number }): JSX.Element {
  const [limit, setLimit] = useState(initialRowCount);
  const job = useRequest('getCommentContext', { comment, limit, target });
  const breakdownJob = useScoreBreakdown({ comment });
  if (!job.data) return <JobStatus job={job} />;
  const { comment: details, replies, replyCount } = job.data;
  return (
    <>
      <ReplyContext data={job.data} />
      <h2>
        <span class="visually-hidden">{t.commentBy} </span>
        <AuthorChip author={details.author} />
      </h2>
      <div class="byline">
        <span>{formatTime(details.time)}</span>
        {details.likes !== null && <span>{t.likes(details.likes)}</span>}
      </div>
      <HighlightedText data={job.data} />
      <Classifications data={job.data} />
      <OpinionMembership comment={details} />
      {replyCount > 0 && (
        <details>
          <summary>{t.replies(replyCount)}</summary>
          <ul class="item-list">
            {replies.map((reply) => (
              <CommentItem key={reply.index} comment={reply} />
            ))}
            {replyCount > replies.length && (
              <li key="rest">
                <button type="button" class="small" onClick={() => setLimit(limit + 50)}>
                  {t.remainingCount(replyCount - replies.length)}
                </button>
              </li>
            )}
          </ul>
        </details>
      )}
      <hr />
      {breakdownJob.data ? (
        <>
          <RankSummary data={breakdownJob.data} />
          {breakdownJob.data.entry && <ResponseBar responders={breakdownJob.data.entry.responders} />}
          <OriginTable data={breakdownJob.data} breakdownJob={breakdownJob} />
          <ContributionList data={breakdownJob.data} breakdownJob={breakdownJob} />
        </>
      ) : (
        <JobStatus job={breakdownJob} />
      )}
      {summary.value.threadCount > 1 && summary.value.settings.thread !== details.thread && (
        <button type="button" onClick={() => changeScope({ thread: details.thread })}>
          {t.onlyThread}
        </button>
      )}
    </>
  );
}
