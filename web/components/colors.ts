// The colors of styles/tokens.css as CSS variable references, which follow the theme in Plot and SVG.
import type { Agreement, Sentiment } from '../../wasm/protocol/common';
import { theme } from '../state/preferences';

export const polarityColors: Record<Agreement | Sentiment, string> = {
  agree: 'var(--agree)',
  positive: 'var(--agree)',
  neutral: 'var(--neutral)',
  disagree: 'var(--disagree)',
  negative: 'var(--disagree)',
  repost: 'var(--repost)',
};

const seriesColorCount = 8;
/** Returns the categorical color for `index`, or gray if `index` is outside [0, `seriesColorCount`). */
export const getSeriesColor = (index: number): string =>
  index >= 0 && index < seriesColorCount ? `var(--series-${index + 1})` : 'var(--neutral)';

/** Replaces each `var(--name)` in `text` with its value in the current theme, for canvases and exported files. */
export function resolveColors(text: string): string {
  void theme.value;
  const style = getComputedStyle(document.documentElement);
  return text.replace(/var\((--[\w-]+)\)/g, (_, name) => style.getPropertyValue(name));
}
