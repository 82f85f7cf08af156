// Renders the network as SVG: labels and selection rings over the WebGL canvas, or the complete drawing for export.
import type { JSX } from 'preact';
import type { NetworkLayout } from '../../../wasm/protocol/network';
import { type LabelAnchor, labelAttributes, placeLabels } from '../../components/label-placement';
import { arrowRatios, getNodeLabel, getNodeName, type Scene } from './scene';

export const viewportPadding = 24;
/** With more nodes than this, label placement no longer tries to avoid them. */
const maxSoftObstacleCount = 200;

export interface Size {
  width: number;
  height: number;
}

/** Maps layout coordinates to viewport pixels. */
export interface Projection {
  getPosition(node: number): { x: number; y: number };
  /** Scale factor of radii and edge widths. */
  zoom: number;
}

/** Returns the projection that fits the whole layout into the viewport. */
export function fitProjection({ x, y }: NetworkLayout, { width, height }: Size): Projection {
  const [left, right, bottom, top] = [Math.min(...x), Math.max(...x), Math.min(...y), Math.max(...y)];
  const scale = Math.min(
    (width - 2 * viewportPadding) / (right - left),
    (height - 2 * viewportPadding) / (top - bottom),
  );
  return {
    getPosition: (node) => ({
      x: width / 2 + scale * (x[node] - (left + right) / 2),
      y: height / 2 - scale * (y[node] - (bottom + top) / 2),
    }),
    zoom: 1,
  };
}

interface NetworkSvgProps {
  scene: Scene;
  size: Size;
  projection: Projection;
  hovered?: number;
  /** Omits the nodes and edges, which the WebGL canvas draws. */
  overlayOnly?: boolean;
}

const roundCoordinate = (value: number): number => Math.round(100 * value) / 100;

/** Returns the outline of an arrow whose tip touches the target node. */
function buildArrowPath(
  { from, to, isReciprocal, width }: Scene['edgeMarks'][number],
  { scene, projection }: Pick<NetworkSvgProps, 'scene' | 'projection'>,
): string {
  const [source, target] = [projection.getPosition(from), projection.getPosition(to)];
  const distance = Math.hypot(source.x - target.x, source.y - target.y) || 1;
  const [unitX, unitY] = [(source.x - target.x) / distance, (source.y - target.y) / distance];
  const formatPoint = (along: number, across: number): string =>
    `${roundCoordinate(target.x + along * unitX - across * unitY)},${roundCoordinate(target.y + along * unitY + across * unitX)}`;
  const halfWidth = (width * projection.zoom) / 2;
  const tail = isReciprocal ? distance / 2 : distance;
  const tip = Math.min(tail, scene.radius[to] * projection.zoom);
  const base = Math.min(tail, tip + 3 * halfWidth * arrowRatios.lengthRatio);
  const side = [
    [base, 1.5 * halfWidth * arrowRatios.widthRatio],
    [base, halfWidth],
    [tail, halfWidth],
  ];
  const outline = [[tip, 0], ...side, ...side.toReversed().map(([along, across]) => [along, -across])];
  return `M${outline.map(([along, across]) => formatPoint(along, across)).join('L')}Z`;
}

function Marks({ scene, projection }: NetworkSvgProps): JSX.Element {
  const points = scene.radius
    .map((_, node) => projection.getPosition(node))
    .map(({ x, y }) => [roundCoordinate(x), roundCoordinate(y)]);
  return (
    <>
      {scene.edgeMarks.map((edge) => (
        <path
          key={`${edge.from} ${edge.to}`}
          d={buildArrowPath(edge, { scene, projection })}
          fill={edge.color}
          fill-opacity={roundCoordinate(edge.opacity)}
        />
      ))}
      {scene.nodeMarks.map(({ node, radius, color, opacity }) => (
        <circle
          key={node}
          cx={points[node][0]}
          cy={points[node][1]}
          r={roundCoordinate(radius * projection.zoom)}
          fill={color}
          fill-opacity={opacity}
        />
      ))}
    </>
  );
}

export function NetworkSvg(props: NetworkSvgProps): JSX.Element {
  const { scene, size, projection, hovered, overlayOnly } = props;
  const { snapshot, labelCandidates } = scene;
  const getAnchor = (node: number): LabelAnchor => ({
    node,
    ...projection.getPosition(node),
    radius: scene.radius[node] * projection.zoom,
  });
  function* generateAnchors(): Iterable<LabelAnchor> {
    for (const node of labelCandidates) yield getAnchor(node);
  }
  // A selection fades the other nodes, which leaves room to name its neighbors.
  const labelSpacing = (snapshot.level === 'authors' ? 65 : 100) / (scene.selected.length > 0 ? 4 : 1);
  const maxLabelCount = Math.round(Math.sqrt(size.width * size.height) / labelSpacing);
  const softObstacles =
    scene.nodeMarks.length <= maxSoftObstacleCount ? scene.nodeMarks.map(({ node }) => getAnchor(node)) : [];
  const labels = placeLabels(
    generateAnchors(),
    (node) => getNodeLabel(snapshot, node),
    size,
    maxLabelCount,
    labelCandidates.slice(0, maxLabelCount).map(getAnchor),
    softObstacles,
  );
  const hoveredAnchors = hovered === undefined ? [] : [getAnchor(hovered)];
  const getTooltip = (node: number): string =>
    snapshot.level === 'authors'
      ? getNodeName(snapshot, node)
      : `${getNodeName(snapshot, node)}: ${getNodeLabel(snapshot, node, 40)}`;
  const visibleLabels = [
    ...labels.filter(({ node }) => node !== hovered),
    ...placeLabels(hoveredAnchors, getTooltip, size, 1, []),
  ];
  return (
    <svg {...size} aria-hidden="true">
      {/* The nested SVG clips the marks outside the zoomed viewport. */}
      <svg {...size} aria-hidden="true">
        {!overlayOnly && <Marks {...props} />}
        <g fill="none" stroke="var(--text)" stroke-width="2">
          {[...scene.selected.map(getAnchor), ...hoveredAnchors].map(({ x, y, radius }, index) => (
            <circle key={index} cx={x} cy={y} r={radius + 3} />
          ))}
        </g>
        <g {...labelAttributes}>
          {visibleLabels.map(({ node, x, y, text }) => (
            <text key={node} x={roundCoordinate(x)} y={roundCoordinate(y)}>
              {text}
            </text>
          ))}
        </g>
      </svg>
    </svg>
  );
}
