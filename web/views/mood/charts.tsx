import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import type { MoodObservation, MoodSummary } from '../../../wasm/protocol/mood';
import {
  Chart,
  createPeriodAxis,
  formatPercent,
  formatPeriodLabel,
  type LegendItem,
  measureTextWidth,
  setSelection,
  truncateText,
} from '../../toolkit';
import { t } from './strings';

const sumCounts = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

/** Plots each period's `counts` as stacked shares. Counts without an entry in `legend` are left blank. */
export function StackedShareChart({
  label,
  counts,
  legend,
}: {
  label: string;
  counts: number[][];
  legend: LegendItem[];
}): JSX.Element {
  const cells = counts.flatMap((row, period) =>
    legend.map((item, mood) => ({ period, ...item, count: row[mood], share: row[mood] / (sumCounts(row) || 1) })),
  );
  const formatTooltip = ({ period, label, share, count }: (typeof cells)[0]): string =>
    `${formatPeriodLabel(period)}\n${label}: ${formatPercent(share)} (${t.commentCount(count)})`;
  return (
    <Chart
      label={label}
      dependencies={[JSON.stringify([counts, legend])]}
      plot={(width) => ({
        height: 240,
        marginLeft: 46,
        marginBottom: 28,
        x: {
          ...createPeriodAxis(counts.length, width - 46),
          type: 'band',
          padding: counts.length > 60 ? 0 : 0.08,
          round: false,
        },
        y: { label: null, grid: true, ticks: 4, tickFormat: '~%' },
        color: { type: 'identity' },
        marks: [Plot.barY(cells, { x: 'period', y: 'share', fill: 'color', title: formatTooltip, tip: true })],
      })}
    />
  );
}

/** Plots a bar for each author and period, divided in proportion to the moods of the author's comments. */
export function AuthorMoodChart({ moods, legend }: { moods: MoodSummary; legend: LegendItem[] }): JSX.Element {
  const segments = moods.authors.flatMap(({ observations }, row) =>
    observations.flatMap((observation) => {
      const getSegmentStart = (mood: number): number =>
        observation.period -
        0.46 +
        (0.92 * sumCounts(observation.commentCounts.slice(0, mood))) / sumCounts(observation.commentCounts);
      const moodSegments = legend.map(({ color }, mood) => ({
        ...observation,
        row,
        color,
        from: getSegmentStart(mood),
        to: getSegmentStart(mood + 1),
      }));
      return moodSegments.filter(({ from, to }) => to > from);
    }),
  );
  const formatTooltip = ({ period, commentCounts }: MoodObservation): string =>
    [
      formatPeriodLabel(period),
      ...legend.flatMap(({ label }, mood) =>
        commentCounts[mood] ? `${label}: ${t.commentCount(commentCounts[mood])}` : [],
      ),
    ].join('\n');
  const formatAuthorName = (row: number): string => {
    const { name } = moods.authors[row].author;
    return truncateText(name, measureTextWidth(name.slice(0, 15), 13) < 110 ? 15 : 8);
  };
  return (
    <Chart
      label={t.authorChart}
      dependencies={[moods]}
      onSelect={({ exampleComment }: MoodObservation) => setSelection({ comment: exampleComment })}
      plot={(width) => ({
        height: 26 * moods.authors.length + 34,
        marginLeft: 120,
        marginTop: 4,
        marginBottom: 28,
        x: { ...createPeriodAxis(moods.periods.length, width - 120), domain: [-0.5, moods.periods.length - 0.5] },
        y: { type: 'band', label: null, tickSize: 0, tickFormat: formatAuthorName, padding: 0.2 },
        color: { type: 'identity' },
        marks: [
          Plot.barX(segments, {
            x1: 'from',
            x2: 'to',
            y: 'row',
            fill: 'color',
            title: formatTooltip,
            tip: { pointer: 'xy' },
          }),
        ],
      })}
    />
  );
}
