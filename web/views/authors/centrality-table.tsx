import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  type CentralityName,
  centralityMeasures,
  formatMeasure,
  sampledCentralityNotes,
} from '../../../lib/findings/network';
import type { AuthorCentrality } from '../../../wasm/protocol/network-statistics';
import {
  AuthorChip,
  type Column,
  commonStrings,
  defineStrings,
  JobStatus,
  language,
  Select,
  selectedPeriod,
  summary,
  Table,
  useRequest,
  useViewState,
} from '../../toolkit';

const t = defineStrings({
  en: {
    title: 'Network centrality',
    sort: 'Highest by',
    position: 'Position',
    core: 'Core',
    periphery: 'Periphery',
    help: 'In the network of who replied to, mentioned or quoted whom. The export “Centralities” lists every author.',
  },
  zh: {
    title: '网络中心性',
    sort: '排序依据',
    position: '位置',
    core: '核心',
    periphery: '边缘',
    help: '基于回复、提及和引用构成的网络。导出的“中心性”表包含全部作者。',
  },
});

const listedAuthorCount = 20;

/** Lists the most central authors of the selected period, by a chosen measure. */
function CentralityTable(): JSX.Element {
  const [sortMeasure, setSortMeasure] = useViewState<CentralityName>('authors.centrality', 'pageRank');
  const job = useRequest('getCentralities', {
    period: selectedPeriod.value,
    offset: 0,
    limit: summary.value.authorCount,
  });
  const rows = useMemo(
    () => job.data?.rows.toSorted((a, b) => b[sortMeasure] - a[sortMeasure]).slice(0, listedAuthorCount),
    [job.data, sortMeasure],
  );
  const columns: Column<AuthorCentrality>[] = [
    { title: commonStrings.author, renderCell: ({ author }) => <AuthorChip author={author} /> },
    ...centralityMeasures.map((measure) => ({
      title: measure[language.value],
      numeric: true,
      renderCell: (row: AuthorCentrality) => formatMeasure(row[measure.name], measure.digits),
    })),
    { title: t.position, renderCell: ({ isCore }) => (isCore ? t.core : t.periphery) },
  ];
  return (
    <>
      <div class="toolbar">
        <Select
          label={t.sort}
          value={sortMeasure}
          options={centralityMeasures.map((measure) => ({ value: measure.name, label: measure[language.value] }))}
          onChange={setSortMeasure}
        />
      </div>
      <JobStatus job={job} />
      {rows && <Table label={t.title} columns={columns} rows={rows} />}
      <p class="muted small">
        {t.help} {job.data?.isExact === false && sampledCentralityNotes[language.value]}
      </p>
    </>
  );
}

/** Computes the centralities only once it is expanded, because they take seconds in a large network. */
export function CentralitySection(): JSX.Element | null {
  const [isOpen, setOpen] = useViewState('authors.showsCentrality', false);
  const { hasAuthors, hasReplies } = summary.value.coverage;
  if (!hasAuthors || !hasReplies) return null;
  return (
    <details class="centralities" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.title}</summary>
      {isOpen && <CentralityTable />}
    </details>
  );
}
