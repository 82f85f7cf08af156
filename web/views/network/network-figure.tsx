import { type JSX, render } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import { Figure, language, Note, selection, setSelection, theme, useElementWidth } from '../../toolkit';
import { fitProjection, NetworkSvg } from './network-svg';
import {
  buildLegend,
  buildScene,
  type ColorMode,
  findSelectedNodes,
  getNodeSelection,
  type NetworkSnapshot,
} from './scene';
import { t } from './strings';
import type { NetworkRenderer } from './webgl-renderer';

let hasWebGl: boolean | undefined;

interface NetworkFigureProps {
  snapshot: NetworkSnapshot;
  colorMode: ColorMode;
  title: string;
  caption: string;
}

/** Renders the network with pan and zoom, or as a static SVG if WebGL is unavailable. */
export function NetworkFigure({ snapshot, colorMode, title, caption }: NetworkFigureProps): JSX.Element {
  hasWebGl ??= Boolean(document.createElement('canvas').getContext('webgl2'));
  const container = useRef<HTMLDivElement>(null);
  const width = useElementWidth(container);
  const size = { width, height: Math.round(Math.max(320, Math.min(0.8 * width, 0.64 * innerHeight))) };
  const scene = useMemo(
    () =>
      buildScene(
        snapshot,
        colorMode,
        findSelectedNodes(snapshot, selection.value),
        Math.sqrt(size.width * size.height),
      ),
    [snapshot, colorMode, selection.value, size.width, size.height],
  );
  const [renderer, setRenderer] = useState<NetworkRenderer>();
  const [hovered, setHovered] = useState<number>();
  const [, onMove] = useReducer<number, void>((revision) => revision + 1, 0);
  const latestSnapshot = useRef(snapshot);
  latestSnapshot.current = snapshot;

  useLayoutEffect(() => {
    const element = container.current;
    if (!hasWebGl || !element) return;
    const onSelect = (node?: number): void =>
      setSelection(node === undefined ? null : getNodeSelection(latestSnapshot.current, node));
    const pendingRenderer = import('./webgl-renderer').then(({ createRenderer }) => {
      const created = createRenderer(element, { onSelect, onHover: setHovered, onMove });
      setRenderer(created);
      return created;
    });
    return () => void pendingRenderer.then((created) => created.close());
  }, []);
  useLayoutEffect(() => {
    setHovered(undefined);
    if (width > 0) renderer?.draw(scene);
  }, [renderer, scene, theme.value]);

  const projection = renderer?.getProjection(scene) ?? fitProjection(snapshot.network, size);
  function createSvg(): SVGSVGElement {
    const wrapper = document.createElement('div');
    render(<NetworkSvg {...{ scene, size, projection }} />, wrapper);
    return wrapper.firstChild as SVGSVGElement;
  }
  const zoomButtons = [
    { factor: 1.6, icon: '+', label: t.zoomIn },
    { factor: 1 / 1.6, icon: '−', label: t.zoomOut },
    { factor: null, icon: '⤢', label: t.showAll },
  ];
  const periodSuffix = snapshot.period === null ? '' : `-period-${snapshot.period + 1}`;
  const hoveredNode = hovered !== undefined && hovered < scene.radius.length ? hovered : undefined;
  return (
    <Figure
      name={`network-of-${snapshot.level === 'authors' ? 'people' : 'comments'}${periodSuffix}`}
      legend={buildLegend(snapshot, colorMode)}
      caption={projection.zoom > 1.01 ? `${caption} ${t.zoomedNote}` : caption}
      {...{ title, createSvg }}
    >
      {!hasWebGl && <Note>{t.noWebGl}</Note>}
      {/* A plain wheel scrolls the page; with Ctrl, or as a pinch, it zooms. */}
      <div class="viewport" onWheelCapture={(event) => event.ctrlKey || event.metaKey || event.stopPropagation()}>
        <div
          ref={container}
          role="img"
          aria-label={`${title}. ${t.seeList}`}
          style={{ height: `${size.height}px`, cursor: hoveredNode === undefined ? renderer && 'grab' : 'pointer' }}
        />
        {width > 0 && (
          <NetworkSvg
            key={language.value}
            {...{ scene, size, projection }}
            hovered={hoveredNode}
            overlayOnly={hasWebGl}
          />
        )}
        {renderer && (
          <div class="zoom">
            {zoomButtons.map(({ factor, icon, label }) => (
              <button key={icon} type="button" aria-label={label} title={label} onClick={() => renderer.zoom(factor)}>
                {icon}
              </button>
            ))}
          </div>
        )}
      </div>
    </Figure>
  );
}
