import './opinions.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { OpinionChart } from '../../../lib/findings/opinion-chart';
import { opinionStrings } from '../../../lib/findings/opinion-strings';
import { formatOpinionsEvidence, formatOpinionsHeadline } from '../../../lib/findings/opinions';
import { joinSentences } from '../../../lib/findings/wording';
import {
  clearOpinionEdits,
  Figure,
  Finding,
  formatPeriodLabel,
  getOpinionEdits,
  JobStatus,
  language,
  ThreadPicker,
  useElementWidth,
  useJob,
  useViewState,
  type View,
} from '../../toolkit';
import { OpinionCard } from './opinion-card';
import { OpinionChanges } from './opinion-changes';
import { t } from './strings';
import { loadViewModel, type ViewModel } from './view-model';

const pageSize = 10;
const maxChartRowCount = 6;
const chartColors = { bar: 'var(--accent)', rule: 'var(--border)', mutedText: 'var(--muted)' };

function ShareFigure({ viewModel: { opinions, summary } }: { viewModel: ViewModel }): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const width = useElementWidth(container);
  const { chartTitle, chartCaption, largestOnly } = opinionStrings[language.value];
  const caption = [chartCaption, opinions.length > maxChartRowCount && largestOnly(maxChartRowCount)];
  return (
    <Figure name="opinions" title={chartTitle} caption={joinSentences(caption, language.value)}>
      <div ref={container} class="opinion-chart">
        {width > 0 && (
          <OpinionChart
            opinions={opinions.slice(0, maxChartRowCount)}
            summary={summary}
            language={language.value}
            width={width}
            colors={chartColors}
            formatPeriod={(index) => formatPeriodLabel(index, summary)}
          />
        )}
      </div>
    </Figure>
  );
}

function Body(): JSX.Element {
  const [limit, setLimit] = useViewState('opinionLimit', pageSize);
  const edits = getOpinionEdits();
  const job = useJob((options) => loadViewModel(edits, options), [JSON.stringify(edits)]);
  const viewModel = job.data;
  if (!viewModel) return <JobStatus job={job} />;
  const { opinions, summary } = viewModel;
  return (
    <>
      <div aria-live="polite">
        <Finding detail={formatOpinionsEvidence(viewModel, summary, viewModel.edits.length > 0, language.value)}>
          {formatOpinionsHeadline(viewModel, language.value)}
        </Finding>
      </div>
      <div class="toolbar">
        <ThreadPicker hideLabel />
        {edits.length > 0 && (
          <button type="button" onClick={clearOpinionEdits}>
            {t.clearEdits(edits.length)}
          </button>
        )}
      </div>
      <JobStatus job={job} />
      {opinions.length > 0 && (
        <>
          <ShareFigure viewModel={viewModel} />
          <ol class="opinion-cards">
            {opinions.slice(0, limit).map((opinion) => (
              <OpinionCard key={opinion.index} opinion={opinion} viewModel={viewModel} />
            ))}
          </ol>
          {opinions.length > limit && (
            <button type="button" onClick={() => setLimit(limit + pageSize)}>
              {t.moreOpinions(opinions.length - limit)}
            </button>
          )}
          {summary.coverage.hasAuthors && summary.coverage.hasReplies && <OpinionChanges viewModel={viewModel} />}
        </>
      )}
    </>
  );
}

export default { getTitle: () => t.title, Body } satisfies View;
