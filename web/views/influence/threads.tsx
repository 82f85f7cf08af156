import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { InfluenceThreadFilter } from '../../../wasm/protocol/influence';
import { CommentLine, JobStatus, SentimentBadge, useRequest } from '../../toolkit';
import { t } from './strings';

const roles = ['initial', 'reply', 'followUp'] as const;

/** Shows a row for each conversation: the originator's initial comment, the reply and the follow-up. */
export function InfluenceThreads(filter: InfluenceThreadFilter): JSX.Element {
  const [visibleCount, setVisibleCount] = useState(3);
  const job = useRequest('listInfluenceThreads', { ...filter, limit: visibleCount + 1 });
  const threads = job.data ?? [];
  return (
    <>
      <JobStatus job={job} />
      {threads.slice(0, visibleCount).map((thread) => (
        <div key={thread.reply.index} class="card comment-row">
          {roles.map((role) => (
            <div key={role}>
              <p class="small muted">
                {t.roles[role]}{' '}
                {role === 'initial' && thread.mentionsDeath && <span class="tag">{t.bereavementTag}</span>}
              </p>
              <CommentLine comment={thread[role]} maxLength={260}>
                <SentimentBadge sentiment={thread[role].sentiment} />
              </CommentLine>
            </div>
          ))}
        </div>
      ))}
      {threads.length > visibleCount && (
        <p>
          <button type="button" onClick={() => setVisibleCount(visibleCount + 10)}>
            {t.showMore}
          </button>
        </p>
      )}
    </>
  );
}
