// Exports a figure as a standalone SVG or PNG file with its title, legend, charts and caption.
import { resolveColors } from './colors';
import { createSvgElement, measureTextWidth } from './svg';

export interface LegendItem {
  label: string;
  color: string;
  shape?: 'square' | 'dot' | 'ring' | 'line' | 'dashed';
}

export interface FigureContent {
  title: string;
  caption?: string;
  legend: LegendItem[];
  svgElements: SVGSVGElement[];
}

const margin = 20;

/** Returns the path attributes of a legend swatch in a 16 × 16 box. */
export function getSwatchAttributes({ color, shape = 'square' }: LegendItem): Record<string, string> {
  const circle = 'M3 8a5 5 0 1 0 10 0a5 5 0 1 0-10 0';
  const stroked = { fill: 'none', stroke: color, 'stroke-width': '2' };
  return {
    square: { d: 'M2 2h12v12h-12z', fill: color },
    dot: { d: circle, fill: color },
    ring: { d: circle, ...stroked },
    line: { d: 'M0 8h16', ...stroked },
    dashed: { d: 'M0 8h16', ...stroked, 'stroke-dasharray': '4 2' },
  }[shape];
}

function wrapText(text: string, width: number, fontSize: number, fontWeight: number): string[] {
  const lines = [''];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)) {
    if (isWordLike && measureTextWidth(lines.at(-1) + segment, fontSize, fontWeight) > width) lines.push('');
    lines[lines.length - 1] += segment;
  }
  return lines.filter(Boolean);
}

/**
 * Serializes `root`, resolving CSS variables (which image editors do not support) and removing the control characters
 * that XML forbids.
 */
function serializeSvg(root: SVGElement): string {
  for (const node of [root, ...root.querySelectorAll('*')])
    for (const attribute of node.attributes)
      if (attribute.value.includes('var(')) attribute.value = resolveColors(attribute.value);
  return new XMLSerializer().serializeToString(root).replace(/[^\t\n\r -\ufffd]/g, '');
}

function composeSvg({ title, caption = '', legend, svgElements }: FigureContent): {
  svg: string;
  width: number;
  height: number;
} {
  const sizes = svgElements.map((chart) => [chart.width.baseVal.value, chart.height.baseVal.value]);
  const contentWidth = Math.max(320, ...sizes.map(([width]) => width));
  const root = createSvgElement('svg', { 'font-family': 'var(--sans)', color: 'var(--text)', fill: 'var(--text)' });
  root.append(
    createSvgElement('title', {}, title),
    createSvgElement('rect', { width: '100%', height: '100%', fill: 'var(--background)' }),
  );
  let y = margin;

  function appendParagraph(text: string, fontSize: number, fontWeight: number, fill: string): void {
    for (const line of wrapText(text, contentWidth, fontSize, fontWeight)) {
      root.append(
        createSvgElement(
          'text',
          { x: margin, y: y + fontSize, 'font-size': fontSize, 'font-weight': fontWeight, fill },
          line,
        ),
      );
      y += fontSize * 1.5;
    }
  }

  appendParagraph(title, 17, 700, 'var(--text)');
  let x = 0;
  for (const item of legend) {
    const width = 36 + measureTextWidth(item.label, 13);
    if (x > 0 && x + width > contentWidth) [x, y] = [0, y + 22];
    root.append(
      createSvgElement('path', { ...getSwatchAttributes(item), transform: `translate(${margin + x} ${y + 4})` }),
      createSvgElement('text', { x: margin + x + 21, y: y + 17, 'font-size': 13 }, item.label),
    );
    x += width;
  }
  y += legend.length > 0 ? 30 : 6;
  svgElements.forEach((chart, i) => {
    const copy = chart.cloneNode(true) as SVGSVGElement;
    for (const overlay of copy.querySelectorAll('[data-mark=tip]')) overlay.remove();
    copy.setAttribute('overflow', 'visible');
    root.appendChild(createSvgElement('g', { transform: `translate(${margin} ${y})` })).append(copy);
    y += sizes[i][1] + 4;
  });
  appendParagraph(caption, 12, 400, 'var(--muted)');

  const [width, height] = [Math.ceil(contentWidth + 2 * margin), Math.ceil(y + margin)];
  for (const [name, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` }))
    root.setAttribute(name, String(value));
  return { svg: serializeSvg(root), width, height };
}

export const exportSvg = (content: FigureContent): Blob =>
  new Blob([composeSvg(content).svg], { type: 'image/svg+xml' });

/** Rasterizes `content` at `scale` times its screen size. The default gives about 300 dpi in print. */
export async function exportPng(content: FigureContent, scale = 3): Promise<Blob> {
  const { svg, width, height } = composeSvg(content);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
