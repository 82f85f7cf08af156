import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatInfluenceFinding } from '../../../lib/findings/influence';
import type { AuthorInfluence, Influence } from '../../../wasm/protocol/influence';
import { isUnavailable } from '../../../wasm/protocol/interaction';
import { createEvidenceColumn, PendingFinding, ResultFinding, SingleThreadNote } from '../../components/community';
import {
  AuthorChip,
  commonStrings,
  formatNumber,
  formatPercent,
  language,
  summary,
  Table,
  useRequest,
  type View,
} from '../../toolkit';
import { LeaderPredictionPanel } from './leader-predictions';
import { t } from './strings';
import { InfluenceThreads } from './threads';
import './style.css';

function InfluenceResults({ influence }: { influence: Influence }): JSX.Element {
  const [selectedAuthor, setSelectedAuthor] = useState<number | null>(null);
  const selectedRow = influence.authors.find(({ author }) => author.index === selectedAuthor) ?? influence.authors[0];
  const createNumericColumn = (
    title: string,
    getValue: (row: AuthorInfluence) => number,
    format: (value: number) => string,
  ) => ({
    title,
    numeric: true,
    getSortKey: getValue,
    renderCell: (row: AuthorInfluence) => format(getValue(row)),
  });
  return (
    <>
      <ResultFinding {...formatInfluenceFinding(influence, language.value)} />
      <Table
        label={t.authorTable}
        rows={influence.authors}
        columns={[
          {
            title: commonStrings.author,
            renderCell: (row) => (
              <>
                <AuthorChip author={row.author} /> {row.isPositiveSignificant && <span class="tag">{t.raises}</span>}{' '}
                {row.isNegativeSignificant && <span class="tag">{t.lowers}</span>}
              </>
            ),
          },
          createNumericColumn(t.responseCount, (row) => row.responseCount, formatNumber),
          createNumericColumn(t.positiveCount, (row) => row.positiveCount, formatNumber),
          createNumericColumn(t.negativeCount, (row) => row.negativeCount, formatNumber),
          createNumericColumn(t.rate, (row) => row.influentialRate, formatPercent),
          createNumericColumn(t.expectedRate, (row) => row.expectedRate, formatPercent),
          createEvidenceColumn(
            selectedRow,
            (row) => (row.influentialCount > 0 ? t.readConversations(row.author.name) : undefined),
            (row) => setSelectedAuthor(row.author.index),
          ),
        ]}
      />
      <p class="small muted">{t.methodNote}</p>
      {selectedRow.influentialCount > 0 && (
        <section>
          <h3>{t.threadsTitle(selectedRow.author.name)}</h3>
          <InfluenceThreads key={selectedRow.author.index} author={selectedRow.author.index} />
        </section>
      )}
      {influence.bereavementCount > 0 && (
        <details>
          <summary>{t.bereavementSummary(influence.bereavementCount)}</summary>
          <InfluenceThreads bereavementOnly />
        </details>
      )}
    </>
  );
}

function Body(): JSX.Element {
  const job = useRequest('measureInfluence', { limit: 10 });
  return (
    <>
      {job.data && !isUnavailable(job.data) ? (
        <InfluenceResults influence={job.data} />
      ) : (
        <PendingFinding question={t.question} job={job} />
      )}
      <SingleThreadNote />
      {summary.value.coverage.hasAuthors && <LeaderPredictionPanel />}
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.question, Body } satisfies View;
