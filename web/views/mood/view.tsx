import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMoodFinding } from '../../../lib/findings/mood';
import { isUnavailable } from '../../../wasm/protocol/interaction';
import { type MoodSource, type MoodSummary, moodSources } from '../../../wasm/protocol/mood';
import { PendingFinding, ResultFinding, SingleThreadNote } from '../../components/community';
import { Figure, JobStatus, language, SegmentedControl, summary, useRequest, type View } from '../../toolkit';
import { AuthorMoodChart, StackedShareChart } from './charts';
import { ForecastPanel } from './forecast';
import { buildMoodLegend } from './legend';
import { t } from './strings';

function MoodFigures({ moods }: { moods: MoodSummary }): JSX.Element {
  const moodLegend = buildMoodLegend(moods.moodNames, moods.source);
  const emotionLegend = buildMoodLegend(moods.emotionNames.slice(0, -1), 'emotion');
  return (
    <>
      <div class="grid">
        <Figure name="mood" title={t.moodChart} legend={moodLegend}>
          <StackedShareChart
            label={t.moodChart}
            counts={moods.periods.map((period) => period.commentCounts)}
            legend={moodLegend}
          />
        </Figure>
        <Figure name="emotions" title={t.emotionChart} legend={emotionLegend} caption={t.emotionsCaption}>
          <StackedShareChart
            label={t.emotionChart}
            counts={moods.periods.map((period) => period.emotionCounts)}
            legend={emotionLegend}
          />
        </Figure>
      </div>
      {moods.authors.length > 0 && (
        <Figure name="people-moods" title={t.authorChart} legend={moodLegend} caption={t.authorChartCaption}>
          <AuthorMoodChart moods={moods} legend={moodLegend} />
        </Figure>
      )}
      <ForecastPanel source={moods.source} />
    </>
  );
}

function Body(): JSX.Element {
  const { hasLabels } = summary.value;
  const [source, setSource] = useState<MoodSource>(hasLabels ? 'labels' : 'sentiment');
  const job = useRequest('summarizeMoods', { source, limit: 12 });
  const moods = isUnavailable(job.data) ? undefined : job.data;
  // The result for a previous analysis is kept until the new one arrives, and may have other periods.
  const isCurrent = moods?.periods.length === summary.value.periods.length;
  const sources = moodSources.filter((value) => hasLabels || value !== 'labels');
  return (
    <>
      {moods && isCurrent ? (
        <ResultFinding {...formatMoodFinding(moods, summary.value, language.value)} />
      ) : (
        <PendingFinding question={t.question} job={job} />
      )}
      <SingleThreadNote />
      <div class="toolbar">
        <SegmentedControl
          label={t.source}
          value={source}
          options={sources.map((value) => ({ value, label: t.sources[value] }))}
          onChange={setSource}
        />
      </div>
      {isCurrent && <JobStatus job={job} />}
      {moods && <MoodFigures moods={moods} />}
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.question, Body } satisfies View;
