import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatMissingData, formatReplyCoverage } from '../../../lib/findings/coverage';
import { settingDefinitions } from '../../../wasm/protocol/settings';
import type { AuthorQuery } from '../../../wasm/protocol/tables';
import { type ClusterFeature, ClusterPlot } from '../../components/cluster-plot/cluster-plot';
import { t as clusterStrings } from '../../components/cluster-plot/strings';
import { SearchBox } from '../../components/search-box';
import { usePagedRequest } from '../../components/virtual-table/paged-request';
import {
  changeSettings,
  Finding,
  formatNumber,
  formatPercent,
  JobStatus,
  language,
  PeriodPicker,
  SegmentedControl,
  Select,
  Slider,
  selectedAuthor,
  selectedPeriod,
  setSelection,
  settings,
  summary,
  ThreadPicker,
  useRequest,
  useViewState,
  type View,
} from '../../toolkit';
import { AuthorTable } from './author-table';
import { CentralitySection } from './centrality-table';
import { t } from './strings';
import './authors.css';

const features: ClusterFeature[] = ['responders', 'bestComment', 'support'];

function Body(): JSX.Element {
  const [query, setQuery] = useViewState<Required<Omit<AuthorQuery, 'period'>>>('authors.query', {
    sort: 'score',
    descending: true,
    search: '',
    unanswered: false,
  });
  const updateQuery = (change: Partial<AuthorQuery>): void => setQuery({ ...query, ...change });
  const [xFeature, setXFeature] = useState<ClusterFeature>('responders');
  const tableHeading = useRef<HTMLHeadingElement>(null);
  const pagedJob = usePagedRequest('queryAuthors', { ...query, period: selectedPeriod.value });
  const clustersJob = useRequest('getClusters', { period: selectedPeriod.value });
  if (!pagedJob.data || !clustersJob.data) return <JobStatus job={pagedJob.data ? clustersJob : pagedJob} />;

  const { points } = clustersJob.data;
  const { coverage } = summary.value;
  const countAuthors = (clusterPoints: typeof points): number =>
    clusterPoints.reduce((sum, { count }) => sum + count, 0);
  const { unansweredAuthorCount, activeAuthorCount } = pagedJob.data;
  function showUnanswered(): void {
    updateQuery({ unanswered: true, search: '' });
    tableHeading.current?.focus({ preventScroll: true });
    tableHeading.current?.scrollIntoView();
  }
  const unansweredSummary = (
    <>
      {t.unansweredSummary(
        unansweredAuthorCount,
        activeAuthorCount,
        formatPercent(unansweredAuthorCount / activeAuthorCount),
      )}{' '}
      {unansweredAuthorCount > 0 && (
        <button type="button" class="small" onClick={showUnanswered}>
          {t.showUnanswered}
        </button>
      )}
    </>
  );
  return (
    <>
      <Finding
        detail={
          activeAuthorCount > 0 &&
          (coverage.canIdentifyUnanswered
            ? unansweredSummary
            : t.unansweredUnknown(formatReplyCoverage(coverage, language.value) ?? ''))
        }
      >
        {points.length > 0
          ? t.outlierSummary(countAuthors(points.filter((point) => point.isOutlier)), countAuthors(points))
          : (formatMissingData(coverage, ['authors'], language.value) ?? t.noAuthors)}
      </Finding>
      <div class="toolbar">
        <PeriodPicker />
        <ThreadPicker hideLabel />
      </div>
      <h3 ref={tableHeading} tabIndex={-1}>
        {t.tableTitle}
      </h3>
      <div class="toolbar">
        <SearchBox
          value={query.search}
          placeholder={t.searchPlaceholder}
          onChange={(search) => updateQuery({ search })}
        />
        {coverage.canIdentifyUnanswered && (
          <SegmentedControl
            hideLabel
            label={t.filter}
            value={query.unanswered}
            options={[
              { value: false, label: t.allAuthors },
              { value: true, label: `${t.unanswered} · ${formatNumber(unansweredAuthorCount)}` },
            ]}
            onChange={(unanswered) => updateQuery({ unanswered })}
          />
        )}
      </div>
      {query.unanswered && <p class="muted small">{t.unansweredHelp}</p>}
      <AuthorTable job={pagedJob} order={query} onOrderChange={updateQuery} />
      <JobStatus job={pagedJob} />
      <CentralitySection />
      <div class="plot-and-controls" hidden={points.length === 0}>
        <ClusterPlot
          clusters={clustersJob.data}
          radius={summary.value.settings.radius}
          xFeature={xFeature}
          selectedAuthor={selectedAuthor.value}
          onSelect={(author) => setSelection({ author })}
        />
        <div>
          <Slider
            label={clusterStrings.radius}
            value={settings.value.radius}
            range={settingDefinitions.radius.range}
            format={(radius) => formatNumber(radius, 2)}
            onChange={(radius) => changeSettings({ radius })}
          />
          <p class="muted small">{t.radiusHelp(clustersJob.data.clusterCount)}</p>
          <Select
            label={t.xFeature}
            value={xFeature}
            options={features.map((value) => ({ value, label: clusterStrings.features[value] }))}
            onChange={setXFeature}
          />
        </div>
      </div>
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.hint, Body } satisfies View;
