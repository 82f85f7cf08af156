import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import type { ShareOutput } from '../../../lib/api/results/groups';
import { formatShareInterval } from '../../../lib/findings/groups';
import { Chart, Figure, formatPercent, truncateText } from '../../toolkit';
import { t } from './strings';

export interface SharePanel {
  label: string;
  /** By group, largest first. */
  shares: ShareOutput[];
}

const largestGroupCount = 8;
const rowHeight = 20;
const getColor = ({ isSignificant }: { isSignificant: boolean }): string =>
  isSignificant ? 'var(--accent)' : 'var(--neutral)';

interface ShareFigureProps {
  name: string;
  title: string;
  groupNames: string[];
  panels: SharePanel[];
}

/** Draws one panel per category, with each group's share and its interval on a common axis. */
export function ShareFigure({ name, title, groupNames, panels }: ShareFigureProps): JSX.Element {
  const headings: { row: number; label: string }[] = [];
  const points: (ShareOutput & { row: number; label: string })[] = [];
  for (const { label, shares } of panels) {
    headings.push({ row: headings.length * 1.5 + points.length, label });
    for (const [group, share] of shares.entries())
      if (group < largestGroupCount || share.isSignificant)
        points.push({ ...share, row: headings.length * 1.5 - 0.5 + points.length, label: groupNames[group] });
  }
  const rowCount = headings.length * 1.5 + points.length - 1;
  function getPlotOptions(width: number): Plot.PlotOptions {
    const marginLeft = Math.min(220, 0.35 * width);
    const textOptions = {
      y: 'row',
      frameAnchor: 'left',
      textOverflow: 'ellipsis',
      text: ({ label }: { label: string }) => truncateText(label, 200),
    } as const;
    return {
      height: rowHeight * rowCount + 44,
      marginTop: 14,
      marginBottom: 30,
      marginLeft,
      marginRight: 48,
      x: { label: null, zero: true, ticks: width / 120, tickFormat: (share: number) => formatPercent(share) },
      y: { axis: null, domain: [rowCount, 0] },
      color: { type: 'identity' },
      marks: [
        Plot.text(headings, { ...textOptions, dx: -marginLeft, lineWidth: width / 14.5, fontWeight: 700 }),
        Plot.text(points, { ...textOptions, dx: -8, textAnchor: 'end', lineWidth: (marginLeft - 16) / 13 }),
        Plot.ruleY(points, { y: 'row', x1: 'low', x2: 'high', stroke: getColor, strokeWidth: 2 }),
        Plot.dot(points, {
          y: 'row',
          x: 'share',
          r: 4,
          stroke: getColor,
          fill: (point) => (point.isSignificant ? getColor(point) : 'var(--background)'),
        }),
        Plot.text(points, { y: 'row', frameAnchor: 'right', dx: 46, text: ({ share }) => formatPercent(share) }),
      ],
    };
  }
  const description = panels.map(
    ({ label, shares }) =>
      `${label}: ${shares
        .slice(0, largestGroupCount)
        .map((share, group) => `${groupNames[group]} ${formatShareInterval(share)}`)
        .join(', ')}`,
  );
  return (
    <Figure
      {...{ name, title }}
      caption={groupNames.length > largestGroupCount ? `${t.caption} ${t.largestOnly(largestGroupCount)}` : t.caption}
      legend={[
        { label: t.significant, color: getColor({ isSignificant: true }), shape: 'dot' },
        { label: t.notSignificant, color: getColor({ isSignificant: false }), shape: 'ring' },
      ]}
    >
      <Chart label={description.join('. ')} plot={getPlotOptions} dependencies={[JSON.stringify([headings, points])]} />
    </Figure>
  );
}
