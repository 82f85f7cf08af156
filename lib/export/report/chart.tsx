// The report's chart: a row of bars per leader, on a common scale. It needs no DOM, so it also renders in Node.
import { Fragment, type JSX } from 'preact';
import type { Period } from '../../../wasm/protocol/analysis';
import type { Trajectories } from '../../../wasm/protocol/leaders';
import type { ReportStrings } from './strings';

const chartWidth = 760;
const labelWidth = 180;
const rowHeight = 40;
const legendHeight = 30;
const maxLeaderRowCount = 12;
const maxLabeledBarCount = 14;
const colors = { rankedFirst: '#1a5490', notRankedFirst: '#b9c8da', activity: '#b4b5b6' };

export const formatShare = (share: number): string =>
  `${(100 * share).toFixed(Math.abs(share) < 0.095 ? 1 : 0).replace('-', '−')}%`;

interface ChartRow {
  label: string;
  /** One bar per period, with `height` in [0, 1]. */
  bars: { height: number; text: string; color: string }[];
}

/** Truncates `name` to 22 width units: 2 for a CJK character, 1.25 for a capital letter, 1 for any other. */
function truncateLabel(name: string): string {
  let remainingWidth = 22;
  const characters = [...name.slice(0, 60)].filter((character) => {
    remainingWidth -= character < '\u2e80' ? 1 + 0.25 * Number(character !== character.toLowerCase()) : 2;
    return remainingWidth >= 0;
  });
  return characters.join('') + (remainingWidth < 0 ? '…' : '');
}

/** Selects the authors who ranked first most often, ordered by the period of their peak share. */
function buildLeaderRows({ authors, periodLeaders }: Trajectories): ChartRow[] {
  const selected = authors
    .map(({ author, shares }) => ({
      author,
      shares,
      peakShare: Math.max(...shares),
      firstRankCount: periodLeaders.filter((leaders) => leaders.includes(author.index)).length,
    }))
    .sort((a, b) => b.firstRankCount - a.firstRankCount || b.peakShare - a.peakShare)
    .slice(0, maxLeaderRowCount)
    .sort((a, b) => a.shares.indexOf(a.peakShare) - b.shares.indexOf(b.peakShare) || b.peakShare - a.peakShare);
  const maxShare = Math.max(...selected.map(({ peakShare }) => peakShare), Number.MIN_VALUE);
  return selected.map(({ author, shares }) => ({
    label: truncateLabel(author.name),
    bars: shares.map((share, period) => ({
      height: Math.max(0, share) / maxShare,
      text: Math.abs(share) < 0.0005 ? '' : formatShare(share),
      color: periodLeaders[period].includes(author.index) ? colors.rankedFirst : colors.notRankedFirst,
    })),
  }));
}

function buildActivityRow(periods: Period[], label: string): ChartRow {
  const maxCommentCount = Math.max(...periods.map(({ commentCount }) => commentCount));
  const bars = periods.map(({ commentCount }) => ({
    height: commentCount / maxCommentCount,
    text: String(commentCount),
    color: colors.activity,
  }));
  return { label, bars };
}

function BarRow({ row: { label, bars }, rowIndex }: { row: ChartRow; rowIndex: number }): JSX.Element {
  const baseline = legendHeight + (rowIndex + 1) * rowHeight;
  const columnWidth = (chartWidth - labelWidth) / bars.length;
  return (
    <>
      <path d={`M0 ${baseline}.5H${chartWidth}`} stroke="#dedbd2" />
      <text y={baseline - 6}>{label}</text>
      {bars.map(({ height, text, color }, period) => {
        const x = labelWidth + (period + 0.08) * columnWidth;
        const barHeight = height * (rowHeight - 16);
        return (
          <Fragment key={period}>
            {barHeight > 0 && (
              <rect
                x={x.toFixed(2)}
                y={(baseline - barHeight).toFixed(1)}
                width={(0.84 * columnWidth).toFixed(2)}
                height={barHeight.toFixed(1)}
                fill={color}
              />
            )}
            {bars.length <= maxLabeledBarCount && (
              <text class="value" x={(x + 0.42 * columnWidth).toFixed(1)} y={(baseline - barHeight - 3).toFixed(1)}>
                {text}
              </text>
            )}
          </Fragment>
        );
      })}
    </>
  );
}

const LegendItem = ({ x, color, label }: { x: number; color: string; label: string }): JSX.Element => (
  <>
    <rect x={x} y={4} width={12} height={12} fill={color} />
    <text x={x + 18} y={15}>
      {label}
    </text>
  </>
);

interface LeadersChartProps {
  trajectories: Trajectories;
  periods: Period[];
  t: ReportStrings;
}

export function LeadersChart({ trajectories, periods, t }: LeadersChartProps): JSX.Element {
  const rows = [...buildLeaderRows(trajectories), buildActivityRow(periods, t.activity)];
  const bottom = legendHeight + rows.length * rowHeight;
  const columnWidth = (chartWidth - labelWidth) / periods.length;
  const tickInterval = Math.ceil(periods.length / maxLabeledBarCount);
  const tickPeriods = [...periods.keys()].filter((period) => period % tickInterval === 0);
  return (
    <svg viewBox={`0 0 ${chartWidth} ${bottom + 24}`} role="img" aria-label={t.chart}>
      <LegendItem x={0} color={colors.rankedFirst} label={t.rankedFirst} />
      <LegendItem x={110} color={colors.notRankedFirst} label={t.notRankedFirst} />
      {rows.map((row, rowIndex) => (
        <BarRow key={rowIndex} row={row} rowIndex={rowIndex} />
      ))}
      {tickPeriods.map((period) => (
        <text key={period} class="value" x={(labelWidth + (period + 0.5) * columnWidth).toFixed(1)} y={bottom + 16}>
          {periods.length <= 8 ? t.period(period + 1) : period + 1}
        </text>
      ))}
    </svg>
  );
}
