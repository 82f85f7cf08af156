import type { JSX } from 'preact';
import { JobStatus } from '../components/job-status';
import { notification } from '../state/notifications';
import { activeJob } from '../state/store';

/** Renders the latest notification and the progress of the running analysis, fixed to the bottom of the viewport. */
export function NotificationArea(): JSX.Element {
  const [message, job] = [notification.value, activeJob.value];
  return (
    <div class="notification-area">
      <div aria-live="polite">{message && <p class={`notification ${message.kind}`}>{message.getText()}</p>}</div>
      <div class="progress-overlay" aria-live="polite">
        {job && <JobStatus job={{ pending: true, ...job, progress: job.progress ?? undefined }} />}
      </div>
    </div>
  );
}
