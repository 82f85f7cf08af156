import { resolveColors } from './colors';

export function createSvgElement(tag: string, attributes: Record<string, string | number>, text = ''): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

let measureContext: CanvasRenderingContext2D | null;
let fontFamily: string;

/** Returns the rendered width of `text` in pixels, in the sans-serif font of the page. */
export function measureTextWidth(text: string, fontSize: number, fontWeight = 400): number {
  measureContext ??= document.createElement('canvas').getContext('2d');
  fontFamily ??= resolveColors('var(--sans)');
  if (!measureContext) return text.length * fontSize;
  measureContext.font = `${fontWeight} ${fontSize}px ${fontFamily}`;
  return measureContext.measureText(text).width;
}
