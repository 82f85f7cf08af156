// The user's sentiment words: how they are normalized and merged, and the word-list format in which they are saved.
import type { Settings } from '../../wasm/protocol/settings';

export type CustomWord = Settings['words'][number];

/** The phrase matcher's limit, in characters. */
export const maxWordLength = 64;
export const wordListVersion = 1;

/** Trims `text` and collapses its whitespace. */
export const normalizeWord = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** Returns a key that is equal for spellings that differ only in letter case, character width or whitespace. */
export const getWordKey = (text: string): string => normalizeWord(text.normalize('NFKC').toLowerCase());

/** Removes duplicates. A later entry replaces an earlier one with the same key, at the earlier position. */
export const mergeWords = (words: CustomWord[]): CustomWord[] => [
  ...new Map(words.map((word) => [getWordKey(word.text), word])).values(),
];

export function serializeWordList(words: CustomWord[]): string {
  const lines = words.map(({ text, weight }) => `${weight}: ${normalizeWord(text).replace(/[\\,，、]/g, '\\$&')}\n`);
  return `# Bellwether word list, version ${wordListVersion}. Each line is a weight from -4 to 4, then words.\n${lines.join('')}`;
}
