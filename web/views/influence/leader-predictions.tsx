import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Author } from '../../../wasm/protocol/common';
import { type LeaderPredictions, type MethodRecall, minKnownLeaderCount } from '../../../wasm/protocol/influence';
import { isUnavailable } from '../../../wasm/protocol/interaction';
import { formatUnavailable } from '../../components/community';
import {
  AuthorChip,
  bindAnnotation,
  commonStrings,
  downloadFile,
  formatNumber,
  formatPercent,
  getWorkerOperations,
  JobStatus,
  Note,
  summary,
  Table,
  useAction,
  useRequest,
} from '../../toolkit';
import type * as operations from './operations';
import { t } from './strings';

const worker = getWorkerOperations<typeof operations>('influence');
const knownLeaders = bindAnnotation('knownLeaders');

function KnownLeaderPicker({ knownIndexes }: { knownIndexes: number[] }): JSX.Element {
  const [search, setSearch] = useState('');
  const matches = useRequest('searchAuthors', { search, limit: 18 }).data ?? [];
  const knownAuthors = useRequest('getAuthors', { authors: knownIndexes }).data ?? [];
  const listedAuthors = [
    ...matches,
    ...knownAuthors.filter(({ index }) => !matches.some((match) => match.index === index)),
  ];
  const toggleAuthor = ({ index }: Author): void => {
    knownLeaders.value = knownIndexes.includes(index)
      ? knownIndexes.filter((other) => other !== index)
      : [...knownIndexes, index];
  };
  return (
    <>
      <label class="field">
        {t.search}
        <input type="search" value={search} onInput={({ currentTarget }) => setSearch(currentTarget.value)} />
      </label>
      <fieldset class="known-leaders">
        <legend>
          {t.knownLeaders} ({knownIndexes.length})
        </legend>
        {listedAuthors.map((author) => (
          <label key={author.index}>
            <input
              type="checkbox"
              checked={knownIndexes.includes(author.index)}
              onChange={() => toggleAuthor(author)}
            />
            <bdi>{author.name.trim() || author.key}</bdi>
          </label>
        ))}
        {search && matches.length === 0 && <span class="muted">{t.noMatch}</span>}
      </fieldset>
    </>
  );
}

function PredictionTables({ predictions }: { predictions: LeaderPredictions }): JSX.Element {
  return (
    <div class="grid">
      <div>
        <h4>{t.candidates}</h4>
        <Table
          label={t.candidates}
          rows={predictions.candidates}
          columns={[
            { title: commonStrings.author, renderCell: ({ author }) => <AuthorChip author={author} /> },
            { title: t.score, numeric: true, renderCell: ({ score }) => formatNumber(score, 2) },
            { title: t.commentCount, numeric: true, renderCell: ({ commentCount }) => formatNumber(commentCount) },
            {
              title: commonStrings.rank,
              numeric: true,
              renderCell: ({ rank }) => (rank === null ? '–' : formatNumber(rank)),
            },
          ]}
        />
      </div>
      <div>
        <h4>{t.recall}</h4>
        <Table
          label={t.recall}
          rows={predictions.methods}
          columns={[
            { title: t.methodColumn, renderCell: ({ method }) => t.methods[method] },
            ...predictions.kValues.map((k, index) => ({
              title: t.recallAtK(k),
              numeric: true,
              renderCell: ({ recalls }: MethodRecall) => formatPercent(recalls[index]),
            })),
          ]}
        />
      </div>
    </div>
  );
}

export function LeaderPredictionPanel(): JSX.Element {
  const knownIndexes = knownLeaders.value.filter((index) => index < summary.value.authorCount);
  // Changing the known leaders hides the result until it is requested again.
  const [requestedIndexes, setRequestedIndexes] = useState<number[] | null>(null);
  const job = useRequest(
    'predictLeaders',
    requestedIndexes?.join() === knownIndexes.join() ? { knownLeaders: knownIndexes, limit: 10 } : null,
  );
  const saveAction = useAction<Blob>();
  const cancel = (): void => setRequestedIndexes(null);

  async function saveFeatures(): Promise<void> {
    const csv = await saveAction.run((requestOptions) => worker.exportAuthorFeatures(null, requestOptions));
    if (csv) downloadFile('features.csv', csv);
  }

  return (
    <section>
      <h3>{t.predictionTitle}</h3>
      <p class="muted">{t.predictionHelp(minKnownLeaderCount)}</p>
      <KnownLeaderPicker knownIndexes={knownIndexes} />
      <div class="toolbar">
        <button
          type="button"
          class="primary"
          disabled={knownIndexes.length < minKnownLeaderCount}
          onClick={() => setRequestedIndexes(knownIndexes)}
        >
          {t.predict}
        </button>
        <button type="button" onClick={saveFeatures}>
          {t.saveFeatures}
        </button>
      </div>
      <JobStatus job={saveAction} />
      <JobStatus job={{ ...job, cancel }} />
      {!job.pending &&
        job.data &&
        (isUnavailable(job.data) ? (
          <Note>{formatUnavailable(job.data)}</Note>
        ) : (
          <PredictionTables predictions={job.data} />
        ))}
    </section>
  );
}
