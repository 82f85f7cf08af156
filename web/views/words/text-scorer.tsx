import type { JSX } from 'preact';
import { formatNumber, JobStatus, SentimentBadge, summary, useRequest, useViewState } from '../../toolkit';
import { t } from './strings';
import { getWeightColor } from './weights';

export function TextScorer(): JSX.Element {
  const [text, setText] = useViewState('words.sentence', '');
  const job = useRequest('scoreText', { text: text.trim() || t.placeholder });
  const result = job.data;
  return (
    <div class="card text-scorer">
      <h3>{t.textScorer}</h3>
      <textarea
        aria-label={t.sentence}
        placeholder={t.placeholder}
        rows={2}
        maxLength={2000}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {job.error ? <JobStatus job={job} /> : null}
      <div class="word-cloud" role="status">
        {result && <SentimentBadge sentiment={result.sentiment} />}
        {result && summary.value.settings.model && <span class="muted">{t.modelLabel}</span>}
        {result?.cues.map(({ text, value }, index) => (
          <span key={index} class="cue" style={{ borderColor: getWeightColor(value) }}>
            <bdi>{text}</bdi> <b>{`${value > 0 ? '+' : '−'}${formatNumber(Math.abs(value), 1)}`}</b>
          </span>
        ))}
        {result?.cues.length === 0 && <span class="muted">{result.hasWordList ? t.noCues : t.noWordList}</span>}
      </div>
    </div>
  );
}
