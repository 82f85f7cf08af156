import * as Plot from '@observablehq/plot';
import type { Sentiment } from '../../../wasm/protocol/common';
import type { Trajectories } from '../../../wasm/protocol/leaders';
import {
  formatNumber,
  formatPercent,
  formatPeriodLabel,
  formatPosition,
  measureTextWidth,
  polarityColors,
} from '../../toolkit';
import { fitText, type TimelineLayout } from './layout';
import { t } from './strings';
import type { ViewModel } from './view-model';

export type Trajectory = Trajectories['authors'][number];

/** One author in one period. `y` and `baseline` are in pixels from the top. */
interface Point {
  row: number;
  x: number;
  y: number;
  baseline: number;
  share: number;
  isLeader: boolean;
}

export const leaderColor = 'var(--series-1)';
export const stackedSentiments: Sentiment[] = ['negative', 'neutral', 'positive'];
/** Minimum period width in pixels at which the leader's share is labeled. */
export const minShareLabelWidth = 44;
const mutedColor = 'var(--muted)';
const formatShare = (share: number, maxShare: number): string => formatPercent(share, maxShare < 0.1 ? 1 : 0);

const getFrameOptions = ({ summary }: ViewModel, { width, labelWidth }: TimelineLayout): Plot.PlotOptions => ({
  width,
  margin: 0,
  marginLeft: labelWidth,
  x: { domain: [0, summary.periods.length], axis: null },
});

const createDividerMarks = ({ summary }: ViewModel, { periodWidth }: TimelineLayout): Plot.Markish =>
  periodWidth >= 24 ? Plot.ruleX([...summary.periods.keys()], { stroke: 'var(--divider)' }) : null;

/** Returns the period headings: dates if they fit, else period numbers, else a date at regular intervals. */
function createHeadingMarks(
  { summary, trajectories }: ViewModel,
  { periodWidth, fontSize, fitsDates }: TimelineLayout,
): Plot.Markish[] {
  const { periods } = summary;
  const headingSize = fontSize - 2;
  const textOptions = {
    x: (i: number) => i,
    frameAnchor: 'top',
    textAnchor: 'start',
    dx: 6,
    dy: 4,
    fontSize: headingSize,
  } as const;
  const periodIndexes = [...periods.keys()];
  const formatStart = (i: number): string => formatPosition(periods[i].start, summary);
  if (periodWidth < 24) {
    const tickInterval = Math.ceil((measureTextWidth(formatStart(periods.length - 1), headingSize) + 30) / periodWidth);
    const tickIndexes = periodIndexes.filter((i) => i % tickInterval === 0 && i + tickInterval <= periods.length);
    return [
      Plot.ruleX(tickIndexes, { stroke: 'var(--divider)' }),
      Plot.text(tickIndexes, { ...textOptions, text: formatStart, fill: mutedColor }),
    ];
  }
  if (!fitsDates) return [Plot.text(periodIndexes, { ...textOptions, text: (i) => String(i + 1), fontWeight: 600 })];

  const maxWidth = periodWidth - 10;
  const titles = periodIndexes.map((i) => formatPeriodLabel(i, summary));
  const spansFit = titles.every((title, i) => periods[i].name || measureTextWidth(title, headingSize, 600) <= maxWidth);
  const getTitle = (i: number): string => (spansFit || periods[i].name ? titles[i] : formatStart(i));
  function getSubtitle(i: number): string {
    const leaderCount = trajectories.periodLeaders[i].length;
    const leadRemark = leaderCount === 0 ? t.noClearLeader : leaderCount > 1 ? t.sharedLead : '';
    const remark = periods[i].isSparseTail ? t.sparseTail : summary.coverage.hasAuthors ? leadRemark : '';
    const subtitle = [t.comments(periods[i].commentCount), remark].filter(Boolean).join(' · ');
    return measureTextWidth(subtitle, headingSize) > maxWidth && remark ? remark : subtitle;
  }
  return [
    Plot.text(periodIndexes, {
      ...textOptions,
      text: (i) => fitText(getTitle(i), maxWidth, headingSize, 600),
      fontWeight: 600,
    }),
    Plot.text(periodIndexes, {
      ...textOptions,
      dy: headingSize + 9,
      text: (i) => fitText(getSubtitle(i), maxWidth, headingSize),
      fill: mutedColor,
    }),
  ];
}

function createRidgeMarks(points: Point[], periodCount: number): Plot.Markish[] {
  // The outline is flat at both ends, because there is no data before the first period or after the last.
  const getEdgePoints = (x: number): Point[] =>
    points.filter((point) => Math.abs(point.x - x) < 1).map((point) => ({ ...point, x }));
  const outline = [...getEdgePoints(0), ...points, ...getEdgePoints(periodCount)];
  const shape = { x: 'x', z: 'row', curve: 'bump-x' } as const;
  return [
    Plot.areaY(outline, { ...shape, y1: 'baseline', y2: 'y', fill: leaderColor, fillOpacity: 0.18 }),
    Plot.line(outline, { ...shape, y: 'y', stroke: leaderColor, strokeWidth: 1.2 }),
  ];
}

/**
 * Returns a dot for each period's leader and labels for shares of at least `maxShare` / 4, inside the ridge if they
 * fit.
 */
function createPeakMarks(
  points: Point[],
  maxShare: number,
  { periodWidth, fontSize, fitsDates }: TimelineLayout,
): Plot.Markish[] {
  const leaderPoints = points.filter(({ isLeader }) => isLeader);
  const contenderPoints = points.filter(({ isLeader, share }) => !isLeader && Math.abs(share) >= maxShare / 4);
  const label = {
    x: 'x',
    y: ({ y, baseline }: Point) => (baseline - y > fontSize ? (y + baseline) / 2 + 1 : Math.min(y, baseline) - 8),
    text: ({ share }: Point) => formatShare(share, maxShare),
    fontSize: fontSize - 2,
    textAnchor: 'start',
    dx: 7,
  } as const;
  return [
    Plot.dot(leaderPoints, { x: 'x', y: 'y', r: Math.max(2, Math.min(5.5, periodWidth / 3)), fill: leaderColor }),
    Plot.text(fitsDates ? contenderPoints : [], { ...label, fill: mutedColor }),
    Plot.text(periodWidth >= minShareLabelWidth ? leaderPoints : [], { ...label, fontWeight: 700 }),
  ];
}

/** Returns horizontal bars, used instead of ridges when there is only one period. */
function createBarMarks(points: Point[], maxShare: number, { periodWidth, fontSize }: TimelineLayout): Plot.Markish[] {
  const getBarEnd = ({ share }: Point): number => (Math.max(0, share) / maxShare) * (1 - 60 / periodWidth);
  const getBarCenter = ({ baseline }: Point): number => baseline - fontSize / 2 - 1;
  return [
    Plot.rect(points, {
      x1: () => 0,
      x2: getBarEnd,
      y1: (point) => getBarCenter(point) - 10,
      y2: (point) => getBarCenter(point) + 10,
      fill: leaderColor,
    }),
    Plot.text(points, {
      x: getBarEnd,
      y: getBarCenter,
      text: ({ share }) => formatShare(share, maxShare),
      textAnchor: 'start',
      dx: 6,
    }),
  ];
}

export const getMaxShare = (rows: Trajectory[]): number =>
  rows.reduce((maxValue, { shares }) => Math.max(maxValue, ...shares.map(Math.abs)), Number.MIN_VALUE);

/** Returns a ridgeline plot of each author's score share by period, on a common scale. */
export function createLeadersPlot(
  viewModel: ViewModel,
  rows: Trajectory[],
  layout: TimelineLayout,
  selectedAuthor: number | null,
): Plot.PlotOptions {
  const { labelWidth, periodWidth, headerHeight, fontSize } = layout;
  const getBaseline = (row: number): number => headerHeight + (row + 1) * layout.rowHeight;
  const height = getBaseline(rows.length - 1) + 10;
  const maxShare = getMaxShare(rows);
  const periodCount = viewModel.summary.periods.length;
  const points = rows.flatMap((trajectory, row) =>
    trajectory.shares.map((share, period): Point => {
      const baseline = getBaseline(row);
      const y = baseline - (share / maxShare) * (layout.rowHeight - 8);
      return {
        row,
        x: period + 0.5,
        y,
        baseline,
        share,
        isLeader: viewModel.trajectories.periodLeaders[period].includes(trajectory.author.index),
      };
    }),
  );
  const selectedRow = rows.findIndex(({ author }) => author.index === selectedAuthor);
  const leaderIndexes = new Set(viewModel.trajectories.periodLeaders.flat());
  const createNameMarks = (isLeader: boolean): Plot.Markish =>
    Plot.text(
      [...rows.keys()].filter((row) => leaderIndexes.has(rows[row].author.index) === isLeader),
      {
        x: () => 0,
        y: (row) => getBaseline(row) - fontSize / 2 - 1,
        text: (row) => fitText(rows[row].author.name, labelWidth - 12, fontSize, 600),
        textAnchor: 'end',
        dx: -10,
        fontSize,
        ...(isLeader ? { fontWeight: 600 } : { fill: mutedColor }),
      },
    );
  return {
    ...getFrameOptions(viewModel, layout),
    height,
    y: { domain: [height, 0], axis: null },
    marks: [
      createDividerMarks(viewModel, layout),
      ...createHeadingMarks(viewModel, layout),
      Plot.rect(selectedRow < 0 ? [] : [getBaseline(selectedRow)], {
        x1: () => -labelWidth / periodWidth,
        x2: () => 0,
        y1: (baseline) => baseline - fontSize - 6,
        y2: (baseline) => baseline + 4,
        fill: 'var(--selected)',
      }),
      ...(periodCount > 1
        ? [...createRidgeMarks(points, periodCount), ...createPeakMarks(points, maxShare, layout)]
        : createBarMarks(points, maxShare, layout)),
      createNameMarks(true),
      createNameMarks(false),
    ],
  };
}

export function createActivityPlot(viewModel: ViewModel, layout: TimelineLayout): Plot.PlotOptions {
  const { activity, binCount } = viewModel;
  const emptyBin = { negative: 0, neutral: 0, positive: 0 };
  const bins = activity.flatMap((row, period) =>
    Array.from({ length: binCount }, (_, bin) => ({ ...(row[bin] ?? emptyBin), x: period + bin / binCount })),
  );
  const bars = stackedSentiments.flatMap((sentiment) =>
    bins.map(({ x, [sentiment]: count }) => ({ x1: x, x2: x + 1 / binCount, count, fill: polarityColors[sentiment] })),
  );
  const maxValue = Math.max(1, ...bins.map(({ negative, neutral, positive }) => negative + neutral + positive));
  const text = { x: () => 0, textAnchor: 'end', dx: -10, fontSize: layout.fontSize - 2, fill: mutedColor } as const;
  return {
    ...getFrameOptions(viewModel, layout),
    height: layout.activityHeight,
    marginBottom: 1,
    y: { domain: [0, maxValue * 1.2], axis: null },
    color: { type: 'identity' },
    marks: [
      createDividerMarks(viewModel, layout),
      Plot.ruleY([maxValue], { stroke: 'var(--divider)', strokeDasharray: '2 3' }),
      // Bins of at most 4 pixels are drawn as three areas instead of thousands of rectangles.
      layout.periodWidth / binCount > 4
        ? Plot.rectY(bars, { x1: 'x1', x2: 'x2', y: 'count', fill: 'fill', insetLeft: 1 })
        : Plot.areaY(
            bars.flatMap((bar) => [
              { ...bar, x: bar.x1 },
              { ...bar, x: bar.x2 - 1e-6 },
            ]),
            { x: 'x', y: 'count', fill: 'fill' },
          ),
      Plot.ruleY([0], { stroke: 'var(--border)' }),
      Plot.text([maxValue], { ...text, y: () => maxValue, text: () => formatNumber(maxValue) }),
      Plot.text([t.activity], { ...text, y: () => 0, lineAnchor: 'bottom', dy: -3 }),
    ],
  };
}
