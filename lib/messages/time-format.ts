// Formats times for the page (localized), and for the report and the command line (ISO-like). Times are in milliseconds.
import type { Language } from './wording';

export const minuteMs = 60_000;
export const hourMs = 60 * minuteMs;
export const dayMs = 24 * hourMs;

/**
 * The axis along which periods are cut; the engine's summary is one. A position on it is a Unix time, the time since
 * the thread began (`sinceThreadBegan`), or one minute per comment (without `hasTimes`).
 */
export interface TimeAxis {
  hasTimes: boolean;
  zone: string;
  periods: { start: number; end: number }[];
  settings: { cut: string; sinceThreadBegan: boolean };
}

const wordings = {
  en: {
    commentRange: (first: string, last: string) => `Comments ${first}–${last}`,
    hours: (count: number) => `${count} h`,
  },
  zh: {
    commentRange: (first: string, last: string) => `第 ${first}–${last} 条`,
    hours: (count: number) => `${count} 小时`,
  },
};

const formatterCache = new Map<string, unknown>();

/** Returns a cached `Intl` formatter: constructing one costs about a hundred times more than using it. */
export function getIntlFormatter<Options, Formatter>(
  Constructor: new (locale: string, options: Options) => Formatter,
  language: Language,
  options: Options,
): Formatter {
  const locale = language === 'zh' ? 'zh-CN' : 'en-GB';
  const key = Constructor.name + locale + JSON.stringify(options);
  if (!formatterCache.has(key)) formatterCache.set(key, new Constructor(locale, options));
  return formatterCache.get(key) as Formatter;
}

const dateFields = { month: 'short', day: 'numeric' } as const;
const timeFields = { hour: '2-digit', minute: '2-digit' } as const;
const calendarCuts = ['hour', 'day', 'week', 'month'];

const getDateFormatter = (fields: Intl.DateTimeFormatOptions, language: Language, zone?: string): Intl.DateTimeFormat =>
  getIntlFormatter(Intl.DateTimeFormat, language, { ...fields, timeZone: zone });

const formatInteger = (value: number, language: Language): string =>
  getIntlFormatter<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat, language, {
    maximumFractionDigits: 0,
  }).format(value);

/** Formats a duration in days (from two days), hours (from one hour) or minutes, with at most one decimal. */
export function formatDuration(durationMs: number, language: Language): string {
  const [unit, unitMs] =
    durationMs >= 2 * dayMs ? ['day', dayMs] : durationMs >= hourMs ? ['hour', hourMs] : ['minute', minuteMs];
  const options: Intl.NumberFormatOptions = { style: 'unit', unit, unitDisplay: 'short', maximumFractionDigits: 1 };
  return getIntlFormatter(Intl.NumberFormat, language, options).format(durationMs / unitMs);
}

/** Formats `time` to the minute in `zone`; returns '' for null. */
export const formatDateTime = (time: number | null, language: Language, zone?: string): string =>
  time === null ? '' : getDateFormatter({ year: 'numeric', ...dateFields, ...timeFields }, language, zone).format(time);

/** Joins the two ends manually in Chinese, where `Intl.DateTimeFormat.formatRange` writes dates as bare numerals. */
function formatRange(formatter: Intl.DateTimeFormat, from: number, to: number, language: Language): string {
  if (language !== 'zh') return formatter.formatRange(from, to);
  const [start, end] = [formatter.format(from), formatter.format(to)];
  const isSameDay = start.split(' ')[0] === end.split(' ')[0];
  return start === end ? start : `${start} – ${isSameDay ? end.split(' ')[1] : end}`;
}

export const formatDateRange = (from: number, to: number, language: Language, zone?: string): string =>
  formatRange(getDateFormatter({ year: 'numeric', ...dateFields }, language, zone), from, to, language);

/** Prefixes a numeric offset with `UTC`; leaves an IANA name unchanged. */
export const formatZoneName = (zone: string): string => zone.replace(/^[+-]/, 'UTC$&');

/** Returns the fewest date fields that distinguish the periods of `axis`. */
function selectDateFields({ periods, settings }: TimeAxis): Intl.DateTimeFormatOptions {
  if (settings.cut === 'month') return { year: 'numeric', month: 'short' };
  const totalMs = periods[periods.length - 1].end - periods[0].start;
  const hasShortPeriod = periods.some(
    ({ start, end }, index) => end - start < dayMs - hourMs && (index < periods.length - 1 || index === 0),
  );
  return { ...(totalMs > 300 * dayMs && { year: 'numeric' }), ...dateFields, ...(hasShortPeriod && timeFields) };
}

const dateFieldCache = new WeakMap<TimeAxis, Intl.DateTimeFormatOptions>();

function getAxisFormatter(axis: TimeAxis, language: Language): Intl.DateTimeFormat {
  const fields = dateFieldCache.get(axis) ?? selectDateFields(axis);
  dateFieldCache.set(axis, fields);
  return getDateFormatter(fields, language, axis.zone);
}

/** Formats a position on `axis` as a date, a duration since the thread began, or a comment number. */
export function formatPosition(position: number, axis: TimeAxis, language: Language): string {
  if (!axis.hasTimes) return `#${formatInteger(position / minuteMs + 1, language)}`;
  if (axis.settings.sinceThreadBegan) return formatDuration(position, language);
  return getAxisFormatter(axis, language).format(position);
}

/** Formats the range of the period `periodIndex` up to `lastIndex`, or of all periods for null. */
export function formatPeriodRange(
  periodIndex: number | null,
  axis: TimeAxis,
  language: Language,
  lastIndex = periodIndex ?? axis.periods.length - 1,
): string {
  const { periods, settings } = axis;
  const [{ start }, { end }] = [periods[periodIndex ?? 0], periods[lastIndex]];
  // `end` is exclusive, except where the last period ends at the last comment.
  const isEndInclusive = lastIndex === periods.length - 1 && !calendarCuts.includes(settings.cut);
  const inclusiveEnd = isEndInclusive ? end : Math.max(start, end - 1);
  if (!axis.hasTimes)
    return wordings[language].commentRange(
      formatInteger(start / minuteMs + 1, language),
      formatInteger(Math.floor(inclusiveEnd / minuteMs) + 1, language),
    );
  if (settings.sinceThreadBegan) return `${formatDuration(start, language)} – ${formatDuration(end, language)}`;
  return formatRange(getAxisFormatter(axis, language), start, inclusiveEnd, language);
}

const formatAtOffset = (time: number, offsetMs: number): string =>
  new Date(time + offsetMs).toISOString().slice(0, -8).replace('T', ' ');

/** Formats `time` as `2024-03-05 17:00`. `shifts` holds the zone's UTC offsets, ascending by `from`, and is not empty. */
export const formatTimestamp = (time: number, shifts: readonly { from: number; offset: number }[]): string =>
  formatAtOffset(time, (shifts.findLast(({ from }) => from <= time) ?? shifts[0]).offset);

/** Formats a duration as a number of hours with one decimal. */
export const formatHours = (durationMs: number): string => (durationMs / hourMs).toFixed(1);

/**
 * Formats a position on `axis` as a timestamp, a number of hours or a comment number. `zone` is the discussion's stored
 * zone, so the result does not depend on the platform's time zone database.
 */
export function formatExactPosition(
  position: number,
  axis: Pick<TimeAxis, 'hasTimes' | 'settings'>,
  zone: { offset: number; shifts: [from: number, offset: number][] },
  language: Language,
): string {
  if (!axis.hasTimes) return `#${Math.round(position / minuteMs) + 1}`;
  if (axis.settings.sinceThreadBegan) return wordings[language].hours(Number(formatHours(position)));
  return formatAtOffset(position, zone.shifts.findLast(([from]) => from <= position)?.[1] ?? zone.offset);
}
