import { language } from '../state/preferences';

/**
 * Returns a proxy that reads each string or formatter from the table of the current language. Components that read it
 * while rendering update when the language changes.
 */
export function defineStrings<Table extends object>(tables: { en: Table; zh: NoInfer<Table> }): Table {
  return new Proxy(tables.en, { get: (_, key) => tables[language.value][key as keyof Table] });
}

/** Formats `count` with its English noun: `pluralize(2, 'reply', 'replies')` returns "2 replies". */
export const pluralize = (count: number, singular: string, plural = `${singular}s`): string =>
  `${count.toLocaleString('en').replace('-', '−')} ${Math.abs(count) === 1 ? singular : plural}`;
