import * as Plot from '@observablehq/plot';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatScope } from '../../lib/findings/scope';
import { commonStrings } from '../i18n/common';
import { language } from '../state/preferences';
import { currentViewName } from '../state/route';
import { latestSummary } from '../state/store';
import { downloadFile } from './download';
import { exportPng, exportSvg, getSwatchAttributes, type LegendItem } from './figure-export';

/** Returns the width of `element` in pixels and rerenders when it changes. Returns 0 before layout. */
export function useElementWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measureWidth = (): void => setWidth(element.current?.clientWidth ?? 0);
    // Deferred to the next frame because rerendering changes the observed height.
    const observer = new ResizeObserver(() => requestAnimationFrame(measureWidth));
    if (element.current) observer.observe(element.current);
    measureWidth();
    return () => observer.disconnect();
  }, []);
  return width;
}

interface ChartProps<Datum> {
  /** Text alternative for screen readers. */
  label: string;
  /** Returns the Plot options. Omit `title`, `caption` and `legend`, which `Figure` renders. */
  plot(width: number): Plot.PlotOptions;
  /** The chart rerenders when these values, the width or the language change. */
  dependencies: unknown[];
  /** Called on click with the datum under a `tip` or `Plot.pointer` mark. */
  onSelect?(datum: Datum): void;
}

/** Renders an Observable Plot at the width of its container. */
export function Chart<Datum>({ label, plot, dependencies, onSelect }: ChartProps<Datum>): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const selectHandler = useRef(onSelect);
  selectHandler.current = onSelect;
  const width = useElementWidth(container);
  useLayoutEffect(() => {
    if (width === 0) return;
    const style = 'font-size: 13px; font-family: inherit; overflow: visible; --plot-background: var(--background)';
    const chart = Plot.plot({ width, style, ...plot(width) });
    // Plot sets `aria-label` on mark groups, where ARIA does not allow it.
    for (const mark of chart.querySelectorAll('[aria-label]')) {
      mark.setAttribute('data-mark', mark.getAttribute('aria-label') ?? '');
      mark.removeAttribute('aria-label');
    }
    chart.setAttribute('aria-hidden', 'true');
    // Stopped in the capture phase; otherwise Plot pins the tooltip and consumes the click.
    const stopPointerDown = (event: Event): unknown => selectHandler.current && event.stopPropagation();
    chart.addEventListener('pointerdown', stopPointerDown, true);
    chart.addEventListener('click', () => chart.value != null && selectHandler.current?.(chart.value));
    container.current?.replaceChildren(chart);
  }, [width, language.value, ...dependencies]);
  return <div ref={container} class={onSelect ? 'chart selectable' : 'chart'} role="img" aria-label={label} />;
}

function Legend({ items }: { items: LegendItem[] }): JSX.Element {
  return (
    <ul class="legend">
      {items.map((item) => (
        <li key={item.label}>
          <svg width="16" height="16" aria-hidden="true">
            <path {...getSwatchAttributes(item)} />
          </svg>
          {item.label}
        </li>
      ))}
    </ul>
  );
}

interface FigureProps {
  /** Name of the exported file, without the extension. */
  name: string;
  title: string;
  caption?: string;
  legend?: LegendItem[];
  /** `Chart` elements, or SVG elements with a width and a height. */
  children: ComponentChildren;
  /** Returns the SVG to export instead of the children, for content rendered on a canvas. */
  createSvg?(): SVGSVGElement;
}

/** Renders charts with a title, legend and caption, and buttons that export them as SVG or PNG. */
export function Figure({ name, title, caption, legend = [], children, createSvg }: FigureProps): JSX.Element {
  const body = useRef<HTMLDivElement>(null);

  async function saveFigure(format: 'SVG' | 'PNG'): Promise<void> {
    const charts = body.current?.querySelectorAll<SVGSVGElement>('svg:not(svg svg, button svg, .legend svg)') ?? [];
    // The lesson's figures show its own example, not the open discussion.
    const summary = currentViewName.value === 'lesson' ? null : latestSummary.value;
    const scopedCaption = [caption, summary && formatScope(summary, language.value)].filter(Boolean).join(' ');
    const content = { title, caption: scopedCaption, legend, svgElements: createSvg ? [createSvg()] : [...charts] };
    downloadFile(`${name}.${format.toLowerCase()}`, format === 'SVG' ? exportSvg(content) : await exportPng(content));
  }

  return (
    <figure class="figure" data-figure={name}>
      <div class="figure-header">
        <p class="figure-title">{title}</p>
        {(['SVG', 'PNG'] as const).map((format) => (
          <button
            key={format}
            type="button"
            class="quiet small"
            aria-label={commonStrings.saveAs(format, title)}
            onClick={() => saveFigure(format)}
          >
            ↓ {format}
          </button>
        ))}
      </div>
      {legend.length > 0 && <Legend items={legend} />}
      <div ref={body}>{children}</div>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
