// The lesson steps that relate comments: links, time decay and scores.
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import { agreements } from '../../../wasm/protocol/common';
import type { Lesson, LessonContribution, LessonLink } from '../../../wasm/protocol/lesson';
import {
  Chart,
  commonStrings,
  Figure,
  formatNumber,
  formatPercent,
  formatSigned,
  type LegendItem,
  Note,
  polarityColors,
} from '../../toolkit';
import { t } from './strings';

interface ChartProps {
  lesson: Lesson;
  /** Author names, by comment index. */
  names: string[];
}

const formatEndpoints = ({ from, to }: LessonLink): string => `${from + 1} → ${to + 1}`;
const getLinkColor = ({ agreement }: LessonLink): string => polarityColors[agreement];
const haloStyle = { fill: 'var(--text)', stroke: 'var(--background)', strokeWidth: 5 };

const buildAgreementLegend = (links: LessonLink[], shape: LegendItem['shape']): LegendItem[] =>
  agreements
    .filter((category) => links.some(({ agreement }) => agreement === category))
    .map((category) => ({ label: commonStrings.agreement[category], color: polarityColors[category], shape }));

export function LinkChart({ lesson, names }: ChartProps): JSX.Element {
  const { links, comments } = lesson;
  if (links.length === 0) return <Note>{t.noLinks}</Note>;
  const commentIndexes = [...comments.keys()];
  const getSpan = ({ from, to }: LessonLink): number => from - to;
  const plot = (width: number): Plot.PlotOptions => {
    const bend = 62;
    const step = (width - 80) / (commentIndexes.length - 1);
    // Height of the arc that Plot draws, per step of the arrow's span.
    const heightPerStep = (step / 2) * Math.tan((bend * Math.PI) / 360);
    const maxHeight = heightPerStep * Math.max(...links.map(getSpan));
    const createArrowMarks = (similar: boolean): Plot.Markish =>
      Plot.arrow(
        links.filter(({ explicit }) => explicit !== similar),
        {
          x1: 'from',
          x2: 'to',
          y: 0,
          bend,
          sweep: '-x',
          inset: 17,
          stroke: getLinkColor,
          strokeWidth: 2.2,
          strokeDasharray: similar ? '5 4' : undefined,
        },
      );
    return {
      height: maxHeight + 80,
      marginTop: 20,
      marginBottom: 60,
      marginLeft: 40,
      marginRight: 40,
      x: { axis: null, domain: [0, commentIndexes.length - 1] },
      y: { axis: null, domain: [0, maxHeight] },
      marks: [
        createArrowMarks(false),
        createArrowMarks(true),
        Plot.text(links, {
          x: ({ from, to }) => (from + to) / 2,
          y: (link) => heightPerStep * getSpan(link),
          text: ({ similarity }) => formatNumber(similarity, similarity < 1 ? 2 : 0),
          fontWeight: 700,
          ...haloStyle,
        }),
        Plot.dot(commentIndexes, { x: Number, y: () => 0, r: 14, fill: 'var(--text)' }),
        Plot.text(commentIndexes, {
          x: Number,
          y: () => 0,
          text: (index) => `${index + 1}`,
          fill: 'var(--background)',
          fontWeight: 700,
        }),
        Plot.text(commentIndexes, { x: Number, y: () => 0, dy: 29, text: (index) => names[index], fontWeight: 600 }),
        Plot.text(commentIndexes, {
          x: Number,
          y: () => 0,
          dy: 46,
          text: (index) => commonStrings.sentiment[comments[index].sentiment],
          fill: 'var(--muted)',
        }),
      ],
    };
  };
  const linkDescriptions = links.map(
    (link) =>
      `${formatEndpoints(link)}: ${link.explicit ? t.response : t.similarLink}, ${commonStrings.agreement[link.agreement]}`,
  );
  const legend = buildAgreementLegend(links, 'line');
  if (links.some(({ explicit }) => !explicit))
    legend.push({ label: t.similarLink, color: 'var(--muted)', shape: 'dashed' });
  return (
    <Figure name="lesson-links" title={t.linksFigure} legend={legend}>
      <Chart label={linkDescriptions.join('; ')} dependencies={[lesson, names.join()]} plot={plot} />
    </Figure>
  );
}

export function DecayChart({
  lesson: { links },
  halfLifeHours,
}: {
  lesson: Lesson;
  halfLifeHours: number;
}): JSX.Element {
  const maxDelayHours = 1.2 * Math.max(8, ...links.map(({ delayHours }) => delayHours));
  const curve = Array.from({ length: 121 }, (_, step) => (maxDelayHours * step) / 120);
  const delays = [...new Set(links.map(({ delayHours }) => delayHours))];
  const linksByDelay = delays.map((delay) => links.filter(({ delayHours }) => delayHours === delay));
  const describeLinks = (group: LessonLink[]): string =>
    `${group.map(formatEndpoints).join(', ')}: ${formatPercent(group[0].decay)}`;
  const plot = (): Plot.PlotOptions => ({
    height: 270,
    marginTop: 34,
    marginBottom: 40,
    marginLeft: 46,
    x: { label: t.delay, tickSize: 0, ticks: 6 },
    y: {
      label: t.remainingWeight,
      domain: [0, 1],
      ticks: [0, 0.25, 0.5, 0.75, 1],
      tickFormat: (share) => formatPercent(share),
      tickSize: 0,
      grid: true,
    },
    marks: [
      Plot.line(curve, {
        x: Number,
        y: (delay) => 2 ** (-delay / halfLifeHours),
        stroke: 'var(--border)',
        strokeWidth: 2,
      }),
      Plot.dot(links, { x: 'delayHours', y: 'decay', r: 6, fill: getLinkColor }),
      Plot.text(linksByDelay, {
        x: ([link]) => link.delayHours,
        y: ([link]) => link.decay,
        text: (group: LessonLink[]) => `${group.map(formatEndpoints).join('\n')}\n${formatPercent(group[0].decay)}`,
        lineAnchor: 'bottom',
        dx: 8,
        dy: -10,
        ...haloStyle,
      }),
    ],
  });
  return (
    <Figure name="lesson-decay" title={t.decayFigure} legend={buildAgreementLegend(links, 'dot')}>
      <Chart
        label={linksByDelay.map(describeLinks).join('; ') || t.noLinks}
        dependencies={[links, halfLifeHours]}
        plot={plot}
      />
    </Figure>
  );
}

function getLegendItem({ depth, agreement }: LessonContribution): LegendItem {
  if (depth === 0) return { label: t.baseScore, color: 'var(--divider)' };
  if (depth > 1) return { label: t.indirect, color: 'var(--border)' };
  return { label: commonStrings.agreement[agreement], color: polarityColors[agreement] };
}

export function RankChart({ lesson, names }: ChartProps): JSX.Element {
  const rows = lesson.comments
    .map(({ contributions }, index) => ({
      name: `${index + 1} ${names[index]}`,
      contributions: contributions.toSorted((a, b) => a.depth - b.depth),
      score: contributions.reduce((sum, { points }) => sum + points, 0),
    }))
    .sort((a, b) => b.score - a.score);
  const segments = rows.flatMap(({ name, contributions }) =>
    contributions.map((contribution) => ({ name, ...contribution })),
  );

  const formatContributions = ({ contributions }: (typeof rows)[0]): string =>
    contributions
      .filter(({ depth }) => depth > 0)
      .map(({ points, source }) => t.contributionFrom(formatSigned(points, 2), source + 1))
      .join(', ');
  const plot = (): Plot.PlotOptions => ({
    height: 270,
    marginTop: 4,
    marginBottom: 4,
    marginLeft: 72,
    marginRight: 50,
    x: { axis: null, domain: segments.length > 0 ? undefined : [0, 1] },
    y: {
      domain: rows.map(({ name }) => name),
      label: null,
      tickSize: 0,
      paddingInner: 0.58,
      paddingOuter: 0.3,
      align: 0.2,
    },
    marks: [
      Plot.barX(segments, { x: 'points', y: 'name', fill: (segment) => getLegendItem(segment).color, inset: 0.5 }),

      Plot.text(rows, {
        y: 'name',
        text: formatContributions,
        x: () => 0,
        textAnchor: 'start',
        dy: 20,
        fontSize: 12,
        fill: 'var(--muted)',
      }),
      Plot.text(rows, {
        y: 'name',
        text: ({ score }) => formatNumber(score, 2),
        frameAnchor: 'right',
        dx: 48,
        fontWeight: 700,
        fontSize: 15,
      }),
    ],
  });
  const legend = [...new Map(segments.map(getLegendItem).map((item) => [item.label, item])).values()];
  return (
    <Figure name="lesson-rank" title={t.rankFigure} legend={legend}>
      <Chart
        label={rows.map((row) => `${row.name}: ${formatNumber(row.score, 2)} ${formatContributions(row)}`).join('; ')}
        dependencies={[lesson, names.join()]}
        plot={plot}
      />
    </Figure>
  );
}
