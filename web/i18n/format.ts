// Formats numbers and times in the language of the page and the time zone of the discussion.

import * as messages from '../../lib/messages';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import { language } from '../state/preferences';
import { latestSummary, summary } from '../state/store';
import { commonStrings } from './common';
import { defineStrings } from './strings';

export { dayMs, hourMs, minuteMs } from '../../lib/messages';

const t = defineStrings({
  en: {
    wholeThread: 'Whole thread',
    selectedDates: 'All the chosen dates',
  },
  zh: { wholeThread: '整个帖子', selectedDates: '全部所选日期' },
});

const replaceHyphenWithMinus = (text: string): string => text.replace('-', '−');

export const formatNumber = (value: number, digits = 0): string =>
  replaceHyphenWithMinus(
    messages
      .getIntlFormatter(Intl.NumberFormat, language.value, {
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
        signDisplay: 'negative',
      } as const)
      .format(value),
  );

/** Formats `fraction` as a percentage: 0.5 gives "50%". */
export const formatPercent = (
  fraction: number,
  digits = fraction !== 0 && Math.abs(fraction) < 0.0995 ? 1 : 0,
): string => `${formatNumber(100 * fraction, digits)}%`;

/** Formats `fraction` as percentage points: 0.5 gives "50.0". */
export const formatPoints = (fraction: number): string => formatNumber(100 * fraction, 1);

export const formatSigned = (value: number, digits = 2): string => (value > 0 ? '+' : '') + formatNumber(value, digits);

export const formatList = (items: string[]): string =>
  messages.getIntlFormatter(Intl.ListFormat, language.value, {}).format(items);

export const formatDuration = (durationMs: number): string => messages.formatDuration(durationMs, language.value);

/** Formats a comment's timestamp; returns an empty string if `time` is null. */
export const formatTime = (time: number | null): string =>
  messages.formatDateTime(time, language.value, latestSummary.value?.zone);

export const formatZone = messages.formatZoneName;

export const formatDateRange = (from: number, to: number): string =>
  messages.formatDateRange(from, to, language.value, latestSummary.value?.zone);

/** Formats a position on the period axis as a date, a time since the start of the thread, or a comment number. */
export const formatPosition = (position: number, analysis: AnalysisSummary = summary.value): string =>
  messages.formatPosition(position, analysis, language.value);

function formatScopeLabel({ settings: { from, to, thread } }: AnalysisSummary): string {
  if (from !== null || to !== null) return t.selectedDates;
  return thread === null ? commonStrings.wholeDiscussion : t.wholeThread;
}

/** Returns the name of period `index`, or its time range if it has none. A null `index` names the whole scope. */
export const formatPeriodLabel = (index: number | null, analysis: AnalysisSummary = summary.value): string =>
  index === null
    ? formatScopeLabel(analysis)
    : analysis.periods[index]?.name ||
      (analysis.periods[index] ? messages.formatPeriodRange(index, analysis, language.value) : '');

/** Collapses whitespace and truncates `text` to `maxLength` characters. Above 60, it prefers a word boundary. */
export function truncateText(text: string, maxLength: number): string {
  const characters = [
    ...text
      .slice(0, 4 * maxLength)
      .replace(/\s+/g, ' ')
      .trim(),
  ];
  if (characters.length <= maxLength) return characters.join('');
  const prefix = characters.slice(0, maxLength - 1).join('');
  return `${maxLength > 60 ? prefix.replace(/ [a-z'’]{0,12}$/i, '') : prefix.trimEnd()}…`;
}
