import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type ConfluenceComparison, compareConfluenceModels, listConfluenceModels } from '../../../lib/api/confluence';
import type { ConformityOptions } from '../../../wasm/protocol/conformity';
import { isUnavailable } from '../../../wasm/protocol/interaction';
import { formatUnavailable } from '../../components/community';
import { engine, formatNumber, formatPercent, JobStatus, Note, spawnEngine, Table, useJob } from '../../toolkit';
import { t } from './strings';

/** `partitioned` trains the same models as `whole`, and a third on a pool of workers. */
type TrainingMode = 'whole' | 'partitioned';

const workerPool = { spawnEngine, size: Math.min(4, navigator.hardwareConcurrency) };

function ModelTable({ comparison }: { comparison: ConfluenceComparison }): JSX.Element {
  const { testSampleCount, edgeCount, partitioned } = comparison;
  return (
    <>
      <Table
        label={t.model}
        rows={listConfluenceModels(comparison)}
        columns={[
          { title: t.modelColumn, renderCell: ({ name }) => t.models[name] },
          { title: 'AUC', numeric: true, renderCell: ({ rocAuc }) => formatNumber(rocAuc, 3) },
          { title: t.accuracy, numeric: true, renderCell: ({ accuracy }) => formatPercent(accuracy, 1) },
          { title: t.trainingSeconds, numeric: true, renderCell: (model) => formatNumber(model.trainingSeconds, 2) },
        ]}
      />
      <p class="small muted">
        {t.testSampleNote(formatNumber(testSampleCount))}{' '}
        {partitioned &&
          t.partitionNote(
            partitioned.partitionCount,
            partitioned.workerCount,
            formatPercent(partitioned.cutEdgeCount / (edgeCount || 1)),
            formatNumber(edgeCount),
          )}
      </p>
    </>
  );
}

export function ConfluencePanel({ options }: { options: ConformityOptions }): JSX.Element {
  const [mode, setMode] = useState<TrainingMode | null>(null);
  const pool = mode === 'partitioned' ? workerPool : undefined;
  const job = useJob(mode && ((requestOptions) => compareConfluenceModels(engine, options, pool, requestOptions)), [
    mode,
    JSON.stringify(options),
  ]);
  const comparison = job.pending ? undefined : job.data;
  return (
    <section>
      <h3>{t.model}</h3>
      <p class="muted">{t.modelHelp}</p>
      {!mode && (
        <button type="button" onClick={() => setMode('whole')}>
          {t.train}
        </button>
      )}
      <JobStatus job={{ ...job, cancel: () => setMode(null) }} />
      {isUnavailable(comparison) && <Note>{formatUnavailable(comparison)}</Note>}
      {comparison && !isUnavailable(comparison) && (
        <>
          <ModelTable comparison={comparison} />
          {mode === 'whole' && (
            <button type="button" onClick={() => setMode('partitioned')}>
              {t.trainPartitioned}
            </button>
          )}
        </>
      )}
    </section>
  );
}
