import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import { formatRobustnessFinding, getVariationLabels } from '../../../lib/findings/robustness';
import type { Robustness } from '../../../wasm/protocol/robustness';
import {
  Chart,
  Figure,
  Finding,
  JobStatus,
  language,
  summary,
  truncateText,
  useRequest,
  type View,
} from '../../toolkit';
import { t } from './strings';

const leadersPerPeriod = 3;
const maxDrawnPeriodCount = 12;
const shiftColors = {
  held: 'var(--agree-background)',
  near: 'var(--surface-muted)',
  fell: 'var(--disagree-background)',
};

function classifyShift(rank: number, variedRank: number | null): keyof typeof shiftColors {
  if (variedRank === null || variedRank > rank + 2) return 'fell';
  return variedRank > rank ? 'near' : 'held';
}

function RankGrid({ robustness }: { robustness: Robustness }): JSX.Element | null {
  const { periods, settings } = summary.value;
  const rankedPeriods = [...periods.keys()].filter((period) => robustness.periods[period]?.length > 0);
  if (rankedPeriods.length === 0) return null;
  const rows = rankedPeriods
    .toSorted((a, b) => periods[b].commentCount - periods[a].commentCount)
    .slice(0, maxDrawnPeriodCount)
    .sort((a, b) => a - b)
    .flatMap((period) => robustness.periods[period].map((leader, position) => ({ ...leader, period, position })));
  const labels = getVariationLabels(settings, language.value);
  const columns = [t.current, ...robustness.variations.map((variation) => labels[variation])];
  const cells = rows.flatMap((row) =>
    [row.rank, ...row.variedRanks].map((rank, column) => ({
      period: row.period,
      position: row.position,
      column: columns[column],
      text: String(rank ?? '–'),
      color: column === 0 ? 'none' : shiftColors[classifyShift(row.rank, rank)],
    })),
  );
  const drawnPeriodCount = Math.min(rankedPeriods.length, maxDrawnPeriodCount);
  function getPlotOptions(width: number): Plot.PlotOptions {
    const isNarrow = width < 860;
    const marginTop = isNarrow ? 104 : 28;
    const placement = { y: 'position', fy: 'period' };
    return {
      height: marginTop + 84 * drawnPeriodCount,
      marginTop,
      marginBottom: 0,
      marginLeft: isNarrow ? 100 : 170,
      marginRight: isNarrow ? 24 : 76,
      x: { axis: 'top', label: null, domain: columns, tickSize: 0, tickRotate: isNarrow ? -90 : 0, padding: 0.04 },
      y: { axis: null, type: 'band', padding: 0.06 },
      fy: {
        label: null,
        axis: 'right',
        padding: 0.12,
        tickFormat: (period: number) => (isNarrow ? `${period + 1}` : t.period(period + 1)),
      },
      color: { type: 'identity' },
      marks: [
        Plot.cell(cells, { ...placement, x: 'column', fill: 'color' }),
        Plot.text(cells, { ...placement, x: 'column', text: 'text' }),
        Plot.text(rows, {
          ...placement,
          text: ({ author }) => truncateText(author.name, 40),
          frameAnchor: 'left',
          textAnchor: 'end',
          textOverflow: 'ellipsis',
          lineWidth: isNarrow ? 7 : 12,
          dx: -4,
        }),
      ],
    };
  }
  const description = rows.map(
    (row) =>
      `${t.period(row.period + 1)}, ${row.author.name}: ${[row.rank, ...row.variedRanks].map((rank) => rank ?? '–').join(', ')}`,
  );
  return (
    <Figure
      name="robustness"
      title={t.figure}
      caption={rankedPeriods.length > drawnPeriodCount ? `${t.caption} ${t.busiestOnly(drawnPeriodCount)}` : t.caption}
      legend={(['held', 'near', 'fell'] as const).map((shift) => ({
        label: t.shifts[shift],
        color: shiftColors[shift],
      }))}
    >
      <Chart
        label={[columns.join(', '), ...description].join('. ')}
        plot={getPlotOptions}
        dependencies={[robustness, periods]}
      />
    </Figure>
  );
}

function Body(): JSX.Element {
  const job = useRequest('getRobustness', { limit: leadersPerPeriod });
  return (
    <>
      <Finding>{job.data ? formatRobustnessFinding(job.data, language.value) : t.hint}</Finding>
      <JobStatus job={job} />
      {job.data && <RankGrid robustness={job.data} />}
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.hint, Body } satisfies View;
