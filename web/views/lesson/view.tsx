import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Lesson, LessonComment } from '../../../wasm/protocol/lesson';
import { type Preset, settingDefinitions } from '../../../wasm/protocol/settings';
import { ClusterPlot } from '../../components/cluster-plot/cluster-plot';
import {
  Finding,
  formatDuration,
  formatNumber,
  hourMs,
  JobStatus,
  Note,
  SegmentedControl,
  Slider,
  truncateText,
  useRequest,
  type View,
} from '../../toolkit';
import { DecayChart, LinkChart, RankChart } from './charts';
import { CommentEditor } from './editor';
import { example } from './example';
import { type Step, StepFormula, steps } from './formulas';
import { t } from './strings';
import { SentimentList, TokenList } from './text-steps';
import './lesson.css';

// Module-level state, so that it persists while other views are shown.
const step = signal<Step>('words');
const preset = signal<Preset>('paper');
const halfLife = signal(6);
const radius = signal(0.3);
/** Null shows the example in the current language. */
const editedComments = signal<LessonComment[] | null>(null);

const HalfLifeSlider = (): JSX.Element => (
  <Slider
    label={t.halfLife}
    value={halfLife.value}
    range={{ min: 0.5, max: 24, step: 0.5 }}
    format={(hours) => formatDuration(hours * hourMs)}
    onChange={(hours) => (halfLife.value = hours)}
  />
);

function StepResult({ result, comments }: { result: Lesson; comments: LessonComment[] }): JSX.Element {
  const names = comments.map(({ author }) => truncateText(author, 9));
  switch (step.value) {
    case 'words':
      return <TokenList {...result} />;
    case 'sentiment':
      return <SentimentList {...result} />;
    case 'links':
      return <LinkChart lesson={result} names={names} />;
    case 'decay':
    case 'rank':
      return (
        <>
          {step.value === 'decay' ? (
            <DecayChart lesson={result} halfLifeHours={halfLife.value} />
          ) : (
            <RankChart lesson={result} names={names} />
          )}
          <HalfLifeSlider />
        </>
      );
    case 'clusters':
      if (result.clusters.points.length === 0) return <Note>{t.noAuthors}</Note>;
      return (
        <>
          <ClusterPlot clusters={result.clusters} radius={radius.value} xFeature="responders" labelAll />
          <Slider
            label={t.radius}
            value={radius.value}
            range={{ ...settingDefinitions.radius.range, max: 2 }}
            format={(value) => formatNumber(value, 2)}
            onChange={(value) => (radius.value = value)}
          />
        </>
      );
  }
}

function Body(): JSX.Element {
  const comments = editedComments.value ?? example.comments;
  const job = useRequest('analyzeLesson', {
    comments,
    preset: preset.value,
    halfLifeHours: halfLife.value,
    radius: radius.value,
  });
  const currentStep = step.value;
  const index = steps.indexOf(currentStep);
  const isPaperPreset = preset.value === 'paper';
  const explanations = isPaperPreset ? t.paper : { ...t.paper, ...t.default };
  const next = steps[(index + 1) % steps.length];
  return (
    <>
      <div aria-live="polite">
        <Finding detail={explanations[currentStep]}>{t.headlines[currentStep]}</Finding>
      </div>
      <div class="toolbar">
        <SegmentedControl
          hideLabel
          label={t.steps}
          value={currentStep}
          options={steps.map((value, position) => ({ value, label: `${position + 1} ${t.stepNames[value]}` }))}
          onChange={(value) => (step.value = value)}
        />
        <button type="button" class="primary" onClick={() => (step.value = next)}>
          {next === 'words' ? t.restart : t.next(t.stepNames[next])}
        </button>
        <SegmentedControl
          hideLabel
          label={t.method}
          value={preset.value}
          options={(['paper', 'default'] as const).map((value) => ({ value, label: t.methods[value] }))}
          onChange={(value) => (preset.value = value)}
        />
      </div>
      <div class="lesson">
        <div class="step">
          {job.data ? <StepResult result={job.data} comments={comments} /> : <JobStatus job={job} />}
          <StepFormula step={currentStep} isPaperPreset={isPaperPreset} />
          <p class="small">
            <b>{t.tryThis}</b> {t.exercises[currentStep]}
          </p>
        </div>
        <section class="editor" aria-label={t.comments}>
          <div class="figure-header">
            <h3 class="figure-title">{t.comments}</h3>
            <button
              type="button"
              class="quiet small"
              disabled={!editedComments.value}
              onClick={() => (editedComments.value = null)}
            >
              {t.reset}
            </button>
          </div>
          <CommentEditor comments={comments} onChange={(changed) => (editedComments.value = changed)} />
        </section>
      </div>
    </>
  );
}

export default { getTitle: () => t.title, Body, standalone: true } satisfies View;
