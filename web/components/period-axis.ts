import type { ScaleOptions } from '@observablehq/plot';
import { formatPosition, truncateText } from '../i18n/format';
import { summary } from '../state/store';
import { measureTextWidth } from './svg';

function formatTick(index: number): string {
  // A chart may still hold period indexes from the previous analysis until its request completes.
  const period = summary.value.periods[index];
  return period ? truncateText(period.name || formatPosition(period.start), 24) : '';
}

/** Returns a scale over period indexes, with as many ticks (period name or start) as fit in `width` pixels. */
export function createPeriodAxis(periodCount: number, width: number): ScaleOptions {
  const indexes = Array.from({ length: periodCount }, (_, index) => index);
  const maxLabelWidth = Math.max(...indexes.slice(0, 12).map((index) => measureTextWidth(formatTick(index), 13)));
  const tickInterval = Math.ceil((periodCount * (maxLabelWidth + 24)) / Math.max(width, 1));
  return { label: null, ticks: indexes.filter((index) => index % tickInterval === 0), tickFormat: formatTick };
}
