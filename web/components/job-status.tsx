import type { JSX } from 'preact';
import { commonStrings } from '../i18n/common';
import { formatError, formatStage } from '../i18n/messages';
import type { Job } from '../state/hooks';
import { useScrollIntoView } from './scroll-into-view';

/** Renders the error of `job`, or its progress with a cancel button. CSS hides progress for the first 250 ms. */
export function JobStatus({ job }: { job: Job<unknown> }): JSX.Element | null {
  // An automatic job has `retry`. Its failure does not answer a user action, so it must not move the viewport.
  const element = useScrollIntoView<HTMLDivElement>(!job.retry && job.error);
  if (job.error || job.retry)
    return (
      <div class={job.error ? 'note error' : 'note'} role="alert" ref={element}>
        {job.error ? formatError(job.error) : commonStrings.canceled}{' '}
        {job.retry && (
          <button type="button" class="small" onClick={job.retry}>
            {commonStrings.retry}
          </button>
        )}
      </div>
    );
  if (!job.pending) return null;
  const stage = formatStage(job.progress?.stage);
  return (
    <div class="status">
      <span role="status">{stage}…</span>
      <progress aria-label={stage} value={job.progress?.fraction ?? 0} />
      <button type="button" class="small" onClick={job.cancel}>
        {commonStrings.cancel}
      </button>
    </div>
  );
}
