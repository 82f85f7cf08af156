import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatForecastFinding } from '../../../lib/findings/mood';
import { isUnavailable } from '../../../wasm/protocol/interaction';
import {
  type ForecastStep,
  forecastMethods,
  forecastSteps,
  type MoodForecast,
  type MoodSource,
} from '../../../wasm/protocol/mood';
import { BarList, formatUnavailable } from '../../components/community';
import {
  AuthorChip,
  Figure,
  formatNumber,
  formatPoints,
  JobStatus,
  language,
  Note,
  SegmentedControl,
  Table,
  useRequest,
} from '../../toolkit';
import { buildMoodLegend } from './legend';
import { t } from './strings';

function ForecastResults({ forecast, source }: { forecast: MoodForecast; source: MoodSource }): JSX.Element {
  const bars = forecastMethods.map((key) => ({
    label: t.methods[key],
    value: forecast.scores[key].macroF1,
    color: key === 'moodCast' ? undefined : 'var(--neutral)',
  }));
  const factors = (['ownHistory', 'contacts', 'attributes'] as const).map((key) => ({
    key,
    ...forecast.ablationGains[key],
  }));
  return (
    <>
      <p>{formatForecastFinding(forecast, language.value)}</p>
      <div class="grid">
        <Figure name="forecast" title={t.scores}>
          <BarList label={t.scores} bars={bars} format={formatPoints} />
        </Figure>
        <Table
          label={t.ablationGain}
          rows={factors}
          columns={[
            {
              title: t.factor,
              renderCell: ({ key, isSignificant }) => (
                <>
                  {t.factors[key]} {isSignificant && <span class="tag">{t.significant}</span>}
                </>
              ),
            },
            {
              title: t.ablationGain,
              numeric: true,
              renderCell: ({ value, margin }) => `${formatPoints(value)} ± ${formatPoints(margin)}`,
            },
          ]}
        />
      </div>
      <h4>{t.predictions}</h4>
      <div class="grid">
        {buildMoodLegend(forecast.moodNames, source).map(
          ({ label, color }, mood) =>
            forecast.predictionCounts[mood] > 0 && (
              <div key={mood} class="card" style={{ borderLeft: `4px solid ${color}` }}>
                <b>
                  {label} · {formatNumber(forecast.predictionCounts[mood])}
                </b>
                <div class="byline">
                  {forecast.predictions
                    .filter((prediction) => prediction.mood === mood)
                    .slice(0, 6)
                    .map(({ author }) => (
                      <AuthorChip key={author.index} author={author} />
                    ))}
                </div>
              </div>
            ),
        )}
      </div>
    </>
  );
}

export function ForecastPanel({ source }: { source: MoodSource }): JSX.Element {
  const [step, setStep] = useState<ForecastStep>();
  const job = useRequest('forecastMoods', { source, step, limit: 200 });
  const forecast = job.pending ? undefined : job.data;
  return (
    <section>
      <h3>{t.forecast}</h3>
      <div class="toolbar">
        <SegmentedControl
          label={t.step}
          value={step ?? (isUnavailable(forecast) ? undefined : forecast?.step)}
          options={forecastSteps.map((value) => ({ value, label: t.steps[value] }))}
          onChange={setStep}
        />
      </div>
      <JobStatus job={job} />
      {forecast &&
        (isUnavailable(forecast) ? (
          <Note>{formatUnavailable(forecast)}</Note>
        ) : (
          <ForecastResults forecast={forecast} source={source} />
        ))}
    </section>
  );
}
