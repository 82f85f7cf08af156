// Formatting that the wordings of findings share.
import { getIntlFormatter, type Language } from '../messages';

export const formatCount = (count: number, maximumFractionDigits = 0): string =>
  getIntlFormatter<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat, 'en', {
    maximumFractionDigits,
  }).format(count);

export const pluralize = (count: number, singular: string, plural = `${singular}s`): string =>
  `${formatCount(count)} ${count === 1 ? singular : plural}`;

/** Joins the strings among `sentences`. Chinese has no space between sentences. */
export const joinSentences = (sentences: (string | false | null)[], language: Language): string =>
  sentences.filter(Boolean).join(language === 'zh' ? '' : ' ');

/** Shortens a name or key from the user's file to 40 characters. */
export function truncateName(name: string): string {
  const characters = [...name.slice(0, 200)];
  return characters.length > 40 ? `${characters.slice(0, 39).join('')}…` : name;
}
