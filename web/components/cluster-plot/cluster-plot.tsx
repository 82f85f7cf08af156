import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import type { Clusters } from '../../../wasm/protocol/leaders';
import { Chart, createSvgElement, Figure, formatNumber, type LegendItem, truncateText } from '../../toolkit';
import { labelAttributes, placeLabels } from '../label-placement';
import { t } from './strings';

type Point = Clusters['points'][number];
export type ClusterFeature = keyof Point['features'];

interface ClusterPlotProps {
  clusters: Clusters;
  radius: number;
  xFeature: ClusterFeature;
  /** Index of the author to highlight. */
  selectedAuthor?: number | null;
  onSelect?(author: number): void;
  /** Labels every point, not only the outliers. Intended for small data sets. */
  labelAll?: boolean;
}

const colors = { outlier: 'var(--accent)', otherCluster: 'var(--series-3)', largestCluster: 'var(--neutral)' };
const getDotRadius = ({ count }: Point): number => 4.5 + 1.6 * Math.log(count);

function formatPointLabel({ author, count }: Point): string {
  const displayName = truncateText(author.name, 20);
  return count > 1 ? t.andOthers(displayName, count - 1) : displayName;
}

/**
 * Plots authors by score and `xFeature`, two of the four DBSCAN features, with `radius` drawn around the top author.
 */
export function ClusterPlot({
  clusters,
  radius,
  xFeature,
  selectedAuthor,
  onSelect,
  labelAll,
}: ClusterPlotProps): JSX.Element {
  const { points } = clusters;
  const getCategory = (point: Point): keyof typeof colors =>
    point.isOutlier ? 'outlier' : point.cluster === clusters.largestCluster ? 'largestCluster' : 'otherCluster';
  const coordinates = { x: (point: Point) => point.features[xFeature], y: (point: Point) => point.features.score };
  const selectedPoints = points.filter(({ author }) => author.index === selectedAuthor);
  const labeledPoints = [...new Set([...selectedPoints, ...points.filter((point) => labelAll || point.isOutlier)])];
  const angles = Array.from({ length: 61 }, (_, step) => (step * Math.PI) / 30);
  const radiusOutline = points
    .slice(0, 1)
    .flatMap((topPoint) =>
      angles.map((angle) => [
        coordinates.x(topPoint) + radius * Math.cos(angle),
        coordinates.y(topPoint) + radius * Math.sin(angle),
      ]),
    );

  const renderLabels: Plot.RenderFunction = (_index, { x, y }, _values, size) => {
    const anchors = labeledPoints.map((point, node) => ({
      node,
      x: x?.(coordinates.x(point)),
      y: y?.(coordinates.y(point)),
      radius: getDotRadius(point),
    }));
    const group = createSvgElement('g', labelAttributes);
    for (const label of placeLabels(anchors, (node) => formatPointLabel(labeledPoints[node]), size, 12, anchors))
      group.append(createSvgElement('text', { x: label.x, y: label.y }, label.text));
    return group;
  };

  const axis = {
    domain: [-0.05, 1.12],
    ticks: [0, 0.25, 0.5, 0.75, 1],
    tickSize: 0,
    labelArrow: false,
    tickFormat: String,
  };
  const plot = (width: number): Plot.PlotOptions => ({
    height: Math.min(400, Math.max(290, 0.46 * width)),
    marginTop: 28,
    marginBottom: 42,
    x: { ...axis, label: t.scaled(t.features[xFeature]) },
    y: { ...axis, label: t.scaled(t.features.score), grid: true },
    r: { type: 'identity' },
    opacity: { type: 'identity' },
    marks: [
      Plot.line(radiusOutline, { stroke: 'var(--muted)', strokeWidth: 1, strokeDasharray: '4 2', clip: true }),
      Plot.dot(points, {
        ...coordinates,
        r: getDotRadius,
        fill: (point) => colors[getCategory(point)],
        fillOpacity: (point) => (getCategory(point) === 'largestCluster' && !labelAll ? 0.5 : 0.9),
        sort: { channel: 'fillOpacity' },
      }),
      Plot.dot(selectedPoints, {
        ...coordinates,
        r: (point) => getDotRadius(point) + 3,
        stroke: 'var(--text)',
        strokeWidth: 2,
      }),
      renderLabels,
      Plot.tip(points, Plot.pointer({ ...coordinates, title: formatPointLabel })),
    ],
  });

  const legend: LegendItem[] = (['outlier', 'otherCluster', 'largestCluster'] as const)
    .filter((category) => points.some((point) => getCategory(point) === category))
    .map((category) => ({ label: t[category], color: colors[category], shape: 'dot' }));
  legend.push({ label: t.radius, color: 'var(--muted)', shape: 'dashed' });
  return (
    <Figure name="clusters" title={t.figure} legend={legend} caption={t.caption(formatNumber(radius, 2))}>
      <Chart
        label={t.figure}
        dependencies={[clusters, radius, xFeature, selectedAuthor]}
        plot={plot}
        onSelect={onSelect && ((point: Point) => onSelect(point.author.index))}
      />
    </Figure>
  );
}
