import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatMissingData, formatReplyCoverage } from '../../../lib/findings/coverage';
import { joinSentences } from '../../../lib/findings/wording';
import type { NodeLevel } from '../../../wasm/protocol/common';
import { type ComparisonRow, type ComparisonTable, type Measure, measures } from '../../../wasm/protocol/compare';
import { useLevelPicker } from '../../components/level-picker';
import {
  Chart,
  commonStrings,
  engine,
  Figure,
  Finding,
  formatList,
  formatNumber,
  JobStatus,
  language,
  PeriodPicker,
  selectedPeriod,
  summary,
  ThreadPicker,
  truncateText,
  useRequest,
  type View,
} from '../../toolkit';
import { getAvailableMeasures, RankTable } from './rank-table';
import { t } from './strings';
import './compare.css';

const limit = 10;

function Headline({ table, level }: { table: ComparisonTable; level: NodeLevel }): JSX.Element {
  const { rows, ndcg } = table;
  const { coverage } = summary.value;
  if (rows.length === 0)
    return <Finding detail={formatMissingData(coverage, ['authors'], language.value)}>{t.nothing}</Finding>;
  const availableMeasures = getAvailableMeasures(table);
  const unavailableMeasures = measures.filter((measure) => !availableMeasures.includes(measure));
  const formatNames = (listed: Measure[]): string => formatList(listed.map((measure) => t.names[measure]));
  const countFirstRanks = (row: ComparisonRow): number =>
    measures.filter((measure) => row.ranks[measure]?.rank === 1).length;
  const [topRow, runnerUp] = rows.toSorted((a, b) => countFirstRanks(b) - countFirstRanks(a));
  const hasConsensus = countFirstRanks(topRow) > Math.max(2, runnerUp ? countFirstRanks(runnerUp) : 0);
  const name = truncateText(topRow.author?.name ?? commonStrings.unknownAuthor, 30);
  // Compares at the two decimals that the chart shows, so that a smaller difference counts as a tie.
  const getRoundedNdcg = (measure: Measure): number => Math.round(100 * (ndcg?.[measure] ?? 0));
  const bestMeasures = measures.filter(
    (measure) => ndcg?.[measure] !== undefined && getRoundedNdcg(measure) === Math.max(...measures.map(getRoundedNdcg)),
  );
  const detail = [
    ndcg ? t.bestAtLikes(formatNames(bestMeasures), level) : t.noLikes,
    formatReplyCoverage(coverage, language.value),
    unavailableMeasures.length > 0 && t.unavailable(formatNames(unavailableMeasures)),
  ];
  return (
    <Finding detail={joinSentences(detail, language.value)}>
      {hasConsensus ? t.first(name, level, countFirstRanks(topRow), availableMeasures.length) : t.noConsensus}
    </Finding>
  );
}

function NdcgChart({ ndcg, level }: { ndcg: Partial<Record<Measure, number>>; level: NodeLevel }): JSX.Element {
  const bars = measures
    .flatMap((measure) =>
      ndcg[measure] === undefined ? [] : { measure, name: t.names[measure], value: ndcg[measure] },
    )
    .sort((a, b) => b.value - a.value);
  const channels = { x: 'value', y: 'name' };
  const createPlot = (): Plot.PlotOptions => ({
    height: 250,
    marginLeft: 150,
    marginRight: 36,
    marginTop: 8,
    marginBottom: 40,
    x: { domain: [0, 1], label: t.axis, labelArrow: false, ticks: 5, tickSize: 0, grid: true },
    y: { domain: bars.map(({ name }) => name), label: null, tickSize: 0, padding: 0.3 },
    marks: [
      Plot.barX(bars, {
        ...channels,
        fill: ({ measure }) => (measure === 'default' ? 'var(--accent)' : 'var(--neutral)'),
      }),
      Plot.text(bars, { ...channels, text: ({ value }) => formatNumber(value, 2), textAnchor: 'start', dx: 5 }),
    ],
  });
  const accessibleLabel = bars.map(({ name, value }) => `${name} ${formatNumber(value, 2)}`).join(', ');
  return (
    <Figure
      name={`measures-of-${level === 'authors' ? 'people' : level}`}
      title={t.figure(level)}
      caption={t.caption(level)}
    >
      <Chart label={accessibleLabel} dependencies={[ndcg]} plot={createPlot} />
    </Figure>
  );
}

/** Fills the engine's cache for the previous and next period once `currentResult` has arrived. */
function usePrefetchAdjacentPeriods(currentResult: unknown): void {
  useEffect(() => {
    if (!currentResult) return;
    const controller = new AbortController();
    const periodCycle = [null, ...summary.value.periods.keys()];
    const position = periodCycle.indexOf(selectedPeriod.value);
    async function prefetchPeriods(): Promise<void> {
      for (const adjacent of [periodCycle.at((position + 1) % periodCycle.length), periodCycle.at(position - 1)])
        await engine.sendRequest('compareRankings', { period: adjacent ?? null, limit }, { signal: controller.signal });
    }
    // Errors are ignored here; the request fails again, visibly, if that period is selected.
    prefetchPeriods().catch(() => {});
    return () => controller.abort();
  }, [currentResult]);
}

function Body(): JSX.Element {
  const { hasLikes, settings } = summary.value;
  const [level, levelPicker] = useLevelPicker();
  const job = useRequest('compareRankings', { period: selectedPeriod.value, limit });
  usePrefetchAdjacentPeriods(job.data);
  if (!job.data) return <JobStatus job={job} />;
  const table = job.data[level];
  return (
    <>
      <Headline table={table} level={level} />
      <div class="toolbar">
        <PeriodPicker />
        <ThreadPicker hideLabel />
        {levelPicker}
      </div>
      <JobStatus job={job} />
      {table.rows.length > 0 && (
        <>
          <h3>{t.ranks}</h3>
          <p class="muted small">
            {t.legend} {hasLikes && settings.useLikes && t.usesLikes}
          </p>
          <RankTable table={table} />
        </>
      )}
      <div class="grid">
        {table.ndcg && <NdcgChart ndcg={table.ndcg} level={level} />}
        <div>
          <h3>{t.glossary}</h3>
          <dl class="glossary">
            {measures.map((measure) => (
              <div key={measure}>
                <dt>{t.names[measure]}</dt>
                <dd>{t.descriptions[measure]}</dd>
              </div>
            ))}
          </dl>
        </div>
      </div>
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.hint, Body } satisfies View;
