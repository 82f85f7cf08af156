import './leaders.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { RequestOptions } from '../../../wasm/engine';
import type { LeadingComment } from '../../../wasm/protocol/leaders';
import {
  CommentLine,
  engine,
  formatPercent,
  formatPeriodLabel,
  JobStatus,
  PeriodPicker,
  ResponseBar,
  selectedPeriod,
  setSettingsOpen,
  summary,
  ThreadPicker,
  useJob,
  type View,
} from '../../toolkit';
import { Caveats } from './caveats';
import { CrossThreadLeaders } from './cross-thread-leaders';
import { LeaderHeadline } from './headline';
import { LeaderCards } from './leader-cards';
import { useOpinionOverview } from './opinion-overview';
import { OpinionSummary } from './opinion-summary';
import { t } from './strings';
import { ThreadOverviews } from './thread-overviews';
import { Timeline } from './timeline';
import type { ViewModel } from './view-model';

const timelineRowCount = 8;
const totalBinCount = 72;
const pageSize = 6;

/** Loads the part of the view model that does not depend on the selected period. */
async function loadOverview(
  requestOptions: RequestOptions,
): Promise<Omit<ViewModel, 'period' | 'headline' | 'leaders' | 'leaderSummaries'>> {
  const analysis = summary.value;
  const binsPerPeriod = Math.max(1, Math.floor(totalBinCount / analysis.periods.length));
  const [trajectories, activity] = await Promise.all([
    engine.sendRequest('getTrajectories', { limit: timelineRowCount }, requestOptions),
    engine.sendRequest('getActivity', { maxBinCount: binsPerPeriod }, requestOptions),
  ]);
  return { summary: analysis, trajectories, activity, binCount: Math.max(...activity.map(({ length }) => length)) };
}

function LeadingComments({ comments }: { comments: LeadingComment[] }): JSX.Element {
  return (
    <ol class="item-list leading-comments">
      {comments.map(({ comment, rank, share, responders }) => (
        <li key={comment.index}>
          <span class="rank">{rank}</span>
          <CommentLine comment={comment} maxLength={260}>
            <span>{t.share(formatPercent(share))}</span>
            {comment.likes !== null && <span>{t.likes(comment.likes)}</span>}
          </CommentLine>
          {summary.value.coverage.hasReplies && <ResponseBar responders={responders} />}
        </li>
      ))}
    </ol>
  );
}

function Body(): JSX.Element {
  const [limits, setLimits] = useState({ authors: pageSize, comments: pageSize });
  const overviewJob = useJob(loadOverview, []);
  const overview = overviewJob.data?.summary === summary.value ? overviewJob.data : undefined;
  const job = useJob(
    async (requestOptions): Promise<ViewModel | undefined> => {
      if (!overview) return undefined;
      const periodIndex = selectedPeriod.value;
      const leaders = await engine.sendRequest(
        'getLeaders',
        { period: periodIndex, limit: Math.max(limits.authors, limits.comments) + 1 },
        requestOptions,
      );
      const authors = leaders.authors.slice(0, limits.authors).map(({ author }) => author.index);
      return {
        ...overview,
        period: periodIndex,
        headline: await engine.sendRequest('getHeadline', { period: periodIndex }, requestOptions),
        leaders,
        leaderSummaries: await engine.sendRequest(
          'getLeaderSummaries',
          { period: periodIndex, authors },
          requestOptions,
        ),
      };
    },
    [overview, selectedPeriod.value, limits],
  );
  // The previous view model stays displayed until the next one is complete.
  const lastViewModel = useRef(job.data);
  lastViewModel.current = job.data ?? lastViewModel.current;
  const opinionJob = useOpinionOverview(lastViewModel.current?.summary);
  const status = <JobStatus job={overview ? job : overviewJob} />;
  if (!lastViewModel.current || job.error || overviewJob.error) return status;

  const viewModel = lastViewModel.current;
  const { authors, comments } = viewModel.leaders;
  const periodCaption = <span class="muted">{formatPeriodLabel(viewModel.period, viewModel.summary)}</span>;
  return (
    <>
      <div aria-live="polite">
        <LeaderHeadline viewModel={viewModel} />
      </div>
      <OpinionSummary job={opinionJob} />
      <div class="toolbar">
        <PeriodPicker />
        <ThreadPicker hideLabel />
        <button type="button" onClick={() => setSettingsOpen(true)}>
          {t.periodsAndDates}
        </button>
      </div>
      <Caveats summary={viewModel.summary} />
      <div class="progress-overlay">{status}</div>
      <Timeline viewModel={viewModel} />
      {authors.length > 0 && (
        <h3>
          {t.leaders} {periodCaption}
        </h3>
      )}
      <LeaderCards viewModel={viewModel} overview={opinionJob.data} />
      {authors.length > limits.authors && (
        <button type="button" onClick={() => setLimits({ ...limits, authors: limits.authors + pageSize })}>
          {t.moreAuthors}
        </button>
      )}
      {opinionJob.data && opinionJob.data.threads.length > 1 && <ThreadOverviews overview={opinionJob.data} />}
      {comments.length > 0 && (
        <h3>
          {t.leadingComments} {periodCaption}
        </h3>
      )}
      <LeadingComments comments={comments.slice(0, limits.comments)} />
      {comments.length > limits.comments && (
        <button type="button" onClick={() => setLimits({ ...limits, comments: limits.comments + pageSize })}>
          {t.moreComments}
        </button>
      )}
      {viewModel.summary.threadCount > 1 && <CrossThreadLeaders />}
    </>
  );
}

export default { getTitle: () => t.title, Body } satisfies View;
