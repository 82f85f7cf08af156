// Renders the network with sigma. Import it dynamically after checking for WebGL, which sigma accesses at load time.
import Graph from 'graphology';
import Sigma from 'sigma';
import { extremityArrow, pathLine } from 'sigma/rendering';
import { resolveColors } from '../../toolkit';
import { type Projection, viewportPadding } from './network-svg';
import { arrowRatios, type MarkStyle, type Scene } from './scene';

export interface NetworkRenderer {
  draw(scene: Scene): void;
  /** Returns null until `scene` has been drawn. */
  getProjection(scene: Scene): Projection | null;
  /** Zooms by `factor`, or resets the camera if it is null. */
  zoom(factor: number | null): void;
  close(): void;
}

interface Listeners {
  /** `node` is undefined for a click on the background. */
  onSelect(node?: number): void;
  onHover(node?: number): void;
  onMove(): void;
}

/** Pixels of an edge's width that sigma uses for antialiasing. */
const featherWidth = 0.8;
/** Sigma edges must end at nodes, so each half of a reciprocal edge starts at an invisible midpoint node. */
const hiddenNodeAttributes = { size: 1e-6, opacity: 0 };
/** Replaces sigma's default styles, whose hover halo would duplicate the ring in the SVG overlay. */
const attributeStyles = {
  size: { attribute: 'size' },
  color: { attribute: 'color' },
  opacity: { attribute: 'opacity' },
};

function buildGraph({ snapshot, nodeMarks, edgeMarks }: Scene): Graph {
  const resolvedColors = new Map<string, string>();
  function resolveStyle({ color: cssColor, opacity }: MarkStyle): { color: string; opacity: number } {
    const color = resolvedColors.get(cssColor) ?? resolveColors(cssColor).trim();
    resolvedColors.set(cssColor, color);
    return { color, opacity };
  }
  const graph = new Graph({ multi: true });
  const { x, y } = snapshot.network;
  for (const mark of nodeMarks)
    graph.addNode(mark.node, { x: x[mark.node], y: y[mark.node], size: mark.radius, ...resolveStyle(mark) });
  for (const edge of edgeMarks) {
    const { from, to, isReciprocal, width } = edge;
    const start = isReciprocal
      ? graph.addNode(`${from} ${to}`, { x: (x[from] + x[to]) / 2, y: (y[from] + y[to]) / 2, ...hiddenNodeAttributes })
      : from;
    graph.addEdge(start, to, { size: width + featherWidth, ...resolveStyle(edge) });
  }
  return graph;
}

export function createRenderer(container: HTMLElement, { onSelect, onHover, onMove }: Listeners): NetworkRenderer {
  const sigma = new Sigma(new Graph(), container, {
    // The default paths include self-loops and use 66 vertices per edge instead of 4.
    primitives: { edges: { paths: [pathLine()], extremities: [extremityArrow(arrowRatios)], defaultHead: 'arrow' } },
    styles: { nodes: { ...attributeStyles, x: { attribute: 'x' }, y: { attribute: 'y' } }, edges: attributeStyles },
    settings: {
      stagePadding: viewportPadding,
      itemSizesReference: 'screen',
      allowInvalidContainer: true,
      renderLabels: false,
      enableCameraRotation: false,
      antiAliasingFeather: featherWidth,
      minEdgeThickness: featherWidth + 0.6,
      minCameraRatio: 0.03,
      maxCameraRatio: 1.5,
      zoomToSizeRatioFunction: (ratio) => ratio ** 0.35,
    },
  });
  const parseNodeKey = (key: string): number | undefined => (key.includes(' ') ? undefined : Number(key));
  sigma.on('clickNode', ({ node }) => onSelect(parseNodeKey(node)));
  sigma.on('clickStage', () => onSelect());
  sigma.on('enterNode', ({ node }) => onHover(parseNodeKey(node)));
  sigma.on('leaveNode', () => onHover());
  sigma.on('afterRender', onMove);
  const camera = sigma.getCamera();
  let drawnScene: Scene | undefined;

  return {
    draw(scene) {
      if (scene.snapshot.network !== drawnScene?.snapshot.network) camera.setState({ x: 0.5, y: 0.5, ratio: 1 });
      drawnScene = scene;
      sigma.setGraph(buildGraph(scene));
    },
    getProjection: ({ snapshot: { network } }) =>
      network === drawnScene?.snapshot.network
        ? {
            getPosition: (node) => sigma.graphToViewport({ x: network.x[node], y: network.y[node] }),
            zoom: sigma.scaleSize(1),
          }
        : null,
    zoom: (factor) => void (factor ? camera.zoomIn({ factor }) : camera.reset()),
    close: () => sigma.kill(),
  };
}
