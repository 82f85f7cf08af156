import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Sentiment } from '../../../wasm/protocol/common';
import {
  minReliableLabelCount,
  type SentimentMethod,
  sentimentMethods,
  type TrainingResult,
} from '../../../wasm/protocol/train';
import { DiagnosticNotes } from '../../components/labeling/labeling-panel';
import {
  changeSettings,
  commonStrings,
  downloadFile,
  engine,
  FileButton,
  formatNumber,
  formatPoints,
  JobStatus,
  Note,
  Select,
  SentimentBadge,
  settings,
  showNotification,
  Table,
} from '../../toolkit';
import { getSentimentLabels, worker } from './labels';
import { t } from './strings';
import { startTraining, trainingJob, trainingResult } from './training-job';

const saveModel = (model: string): void => downloadFile('tone.model', model, 'text/plain');
/** Reads at most one byte more than the engine's size limit, which suffices for it to reject a larger file. */
const readModelFile = (file: File): Promise<string> => file.slice(0, 2 ** 24 + 1).text();

async function applyModel(model: string | null): Promise<void> {
  if (await changeSettings({ model })) showNotification(() => (model === null ? t.usesWordLists : t.usesModel));
}

function TrainingReport({ training }: { training: TrainingResult }): JSX.Element {
  const { classes, counts, trials, kept, model } = training;
  const [selectedMethod, setSelectedMethod] = useState<SentimentMethod>(kept);
  const [keptResult, selectedResult] = [kept, selectedMethod].map(
    (name) => trials.find(({ method }) => method === name) ?? trials[0],
  );
  const labelCount = counts.reduce((sum, count) => sum + count);
  const outperformsLexicon = keptResult.macroF1 > trials[0].macroF1;
  const comparison = (outperformsLexicon ? t.better : t.worse)(
    t.methods[kept],
    formatPoints(keptResult.macroF1),
    formatPoints(trials[0].macroF1),
  );
  const inUse = settings.value.model === model;
  return (
    <>
      <p role="status" class={kept !== 'lexicon' && !outperformsLexicon ? 'note error' : undefined}>
        <b>{kept === 'lexicon' ? t.wordListsBest : comparison}</b> {labelCount < minReliableLabelCount && t.fewLabels}
      </p>
      <div class="grid">
        <div>
          <h4>{t.crossValidation(labelCount)}</h4>
          <Table
            label={t.crossValidation(labelCount)}
            rows={trials}
            columns={[
              {
                title: t.method,
                renderCell: ({ method }) => (
                  <>
                    <button
                      type="button"
                      class="chip"
                      aria-current={method === selectedResult.method}
                      onClick={() => setSelectedMethod(method)}
                    >
                      {t.methods[method]}
                    </button>{' '}
                    {method === kept && <span class="tag">{t.kept}</span>}
                  </>
                ),
              },
              { title: t.accuracy, numeric: true, renderCell: ({ accuracy }) => formatPoints(accuracy) },
              { title: t.macroF1, numeric: true, renderCell: ({ macroF1 }) => formatPoints(macroF1) },
              { title: t.seconds, numeric: true, renderCell: ({ seconds }) => formatNumber(seconds, 2) },
            ]}
          />
        </div>
        <div>
          <h4>{t.confusion(t.methods[selectedResult.method])}</h4>
          <Table
            label={t.confusion(t.methods[selectedResult.method])}
            rows={classes.map((sentiment, actualClass) => ({
              sentiment,
              predictedCounts: selectedResult.confusion[actualClass] ?? [],
            }))}
            columns={[
              { title: t.yourLabel, renderCell: ({ sentiment }) => <SentimentBadge sentiment={sentiment} /> },
              ...classes.map((predicted, column) => ({
                title: t.predictedAs(commonStrings.sentiment[predicted]),
                numeric: true,
                renderCell: ({ sentiment, predictedCounts }: { sentiment: Sentiment; predictedCounts: number[] }) =>
                  sentiment === predicted ? (
                    <b>{formatNumber(predictedCounts[column])}</b>
                  ) : (
                    formatNumber(predictedCounts[column])
                  ),
              })),
            ]}
          />
        </div>
      </div>
      {kept !== 'lexicon' && (
        <>
          {classes.length === 2 && <Note>{t.twoClasses}</Note>}
          <div class="toolbar">
            <button type="button" class={inUse ? '' : 'primary'} onClick={() => inUse || applyModel(model)}>
              {inUse ? `✓ ${t.inUse}` : t.use}
            </button>
            <button type="button" onClick={() => saveModel(model)}>
              {t.save}
            </button>
          </div>
        </>
      )}
    </>
  );
}

export function Trainer(): JSX.Element {
  const [method, setMethod] = useState<SentimentMethod | undefined>(undefined);
  const training = trainingResult.value;
  const methods = sentimentMethods.filter((name) => name !== 'lexicon');
  return (
    <>
      <div class="toolbar">
        <button
          type="button"
          onClick={() =>
            startTraining((options) =>
              engine.sendRequest('trainSentimentModel', { labels: getSentimentLabels(), method }, options),
            )
          }
        >
          {t.train}
        </button>
        <FileButton onFiles={([file]) => startTraining((options) => worker.trainOnFile({ file, method }, options))}>
          {t.trainOnFile}
        </FileButton>
        <Select
          label={t.keep}
          value={method}
          options={[
            { value: undefined, label: t.best },
            ...methods.map((value) => ({ value, label: t.methods[value] })),
          ]}
          onChange={setMethod}
        />
      </div>
      <JobStatus job={trainingJob.value} />
      <DiagnosticNotes diagnostics={trainingJob.value.data} />
      {training && <TrainingReport key={training} training={training} />}
    </>
  );
}

/** Buttons that open a model file, and save or remove the current model. */
export function ModelControls(): JSX.Element {
  const { model } = settings.value;
  return (
    <div class="toolbar">
      <FileButton onFiles={async ([file]) => applyModel(await readModelFile(file))}>{t.load}</FileButton>
      {model && (
        <>
          <button type="button" onClick={() => saveModel(model)}>
            {t.save}
          </button>
          <button type="button" onClick={() => applyModel(null)}>
            {t.removeModel}
          </button>
        </>
      )}
    </div>
  );
}
