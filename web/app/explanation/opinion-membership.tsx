// Shows which opinion a comment belongs to, and moves it to another.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatOpinionsHeadline } from '../../../lib/findings/opinions';
import type { Comment } from '../../../wasm/protocol/common';
import { JobStatus } from '../../components/job-status';
import { formatNumberedOpinion, OpinionPicker } from '../../components/opinion-picker';
import { engine } from '../../state/connection';
import { useJob } from '../../state/hooks';
import { getOpinionEdits } from '../../state/opinion-edits';
import { language } from '../../state/preferences';
import { t } from './strings';

function MembershipEditor({ comment }: { comment: number }): JSX.Element {
  const edits = getOpinionEdits();
  const job = useJob(
    async (options) => ({
      reply: await engine.sendRequest('getOpinions', { edits }, options),
      commentOpinions: await engine.sendRequest('getCommentOpinions', { edits }, options),
    }),
    [JSON.stringify(edits)],
  );
  if (!job.data) return <JobStatus job={job} />;
  const { reply, commentOpinions } = job.data;
  if (reply.opinionCount === 0) return <p>{formatOpinionsHeadline(reply, language.value)}</p>;
  const index = commentOpinions[comment];
  return (
    <>
      <p>{index < 0 ? t.ungrouped : formatNumberedOpinion(reply.opinions[index], 200)}</p>
      <OpinionPicker kind="move" comment={comment} currentOpinion={index} opinions={reply.opinions} />
      <JobStatus job={job} />
    </>
  );
}

/** Requests the opinions only when expanded, because grouping a large file takes a while. */
export function OpinionMembership({ comment }: { comment: Comment }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (comment.period === null) return null;
  return (
    <details class="opinion-membership" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.membership}</summary>
      {open && <MembershipEditor comment={comment.index} />}
    </details>
  );
}
