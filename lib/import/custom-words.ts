// Reads the user's sentiment words from a table, the word-list format, or lines of a word and a weight.

import type { Engine, RequestOptions } from '../../wasm/engine';
import { wordWeightRange } from '../../wasm/protocol/settings';
import { type CustomWord, maxWordLength, mergeWords, normalizeWord, wordListVersion } from '../api/custom-words';
import { addFileName, InputError } from '../messages';
import { collectBytes, createTextSource, limitSize, readChunks, splitIntoBlocks } from './bytes';
import { Transcoder } from './encoding';
import { readTable } from './read-table';
import type { Source } from './types';

interface RawEntry {
  text: string;
  weight: string;
  row: number;
}

const maxFileBytes = 2 ** 23;
const columns = {
  text: { synonyms: 'word words term phrase entry token 词 词语 词汇 词条 单词 短语 情感词 詞 詞語'.split(' ') },
  weight: {
    synonyms: 'score value polarity valence sentiment tone rating 权重 分值 分数 得分 情感 情感值 极性 權重'.split(' '),
  },
};
const namedWeights: [RegExp, number][] = [
  [/^(pos(itive)?|正面|正向|积极|褒义)$/i, 2],
  [/^(neg(ative)?|负面|負面|负向|消极|贬义)$/i, -2],
  [/^(neu(tral)?|中性)$/i, 0],
];

/** Returns the weight that `rawText` denotes, or NaN. */
function parseWeight(rawText: string): number {
  const normalized = rawText.normalize('NFKC').trim().replace(/[−–]/, '-').replace(',', '.');
  const number = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(normalized) ? Number(normalized) : Number.NaN;
  return namedWeights.find(([name]) => name.test(normalized))?.[1] ?? number;
}

const isWeight = (rawText: string): boolean => !Number.isNaN(parseWeight(rawText));

/** Parses a line such as `2: good, fine`. */
function parseListLine(line: string, row: number): RawEntry[] | undefined {
  const [, weight = '', rest = ''] = /^([^:：]*)[:：](.*)$/.exec(line) ?? [];
  if (!isWeight(weight)) return;
  const texts = (rest.match(/(\\.|[^,，、])+/g) ?? []).filter((text) => text.trim());
  return texts.map((text) => ({ text: text.replace(/\\(.)/g, '$1'), weight, row }));
}

/** Parses a line such as `good 2`, `good: 2`, `good=2` or `好，2`. */
function parsePairLine(line: string, row: number): RawEntry[] | undefined {
  const separatorIndex = Math.max(...[...' \u3000:：=，'].map((separator) => line.lastIndexOf(separator)));
  const text = line.slice(0, Math.max(separatorIndex, 0)).trimEnd();
  const weight = line.slice(separatorIndex + 1);
  if (!text || !isWeight(weight) || /^"|[,;|]$|\t/.test(text)) return;
  return [{ text: /\s/.test(line[separatorIndex]) ? text.replace(/[:：=，]$/, '') : text, weight, row }];
}

/** Returns undefined if the first entry is in neither line format, as in a table. */
function parseLines(text: string): RawEntry[] | undefined {
  const version = /^# Bellwether word list, version (\d+)/.exec(text)?.[1];
  if (Number(version) > wordListVersion) throw new InputError('newer_word_list');
  const entries: RawEntry[][] = [];
  for (const [index, rawText] of text.split(/\r\n?|\n/).entries()) {
    const line = rawText.trim();
    const row = index + 1;
    // A hashtag with a weight is an entry, not a comment.
    const pairEntries = /^#\s/.test(line) ? undefined : parsePairLine(line, row);
    if (!line || (line.startsWith('#') && !pairEntries && !/^#\S+[,;\t]\s*\S+$/.test(line))) continue;
    // In `666: 2`, the word looks like a weight.
    const listEntries = parseListLine(line, row);
    const lineEntries =
      pairEntries && listEntries && Math.abs(parseWeight(listEntries[0]?.weight ?? '')) > 9
        ? pairEntries
        : (listEntries ?? pairEntries);
    if (!lineEntries && entries.length === 0) return;
    entries.push(lineEntries ?? [{ text: line, weight: '', row }]);
  }
  return entries.flat();
}

function validateEntry({ text, weight: rawText, row }: RawEntry): CustomWord {
  const { min, max } = wordWeightRange;
  const word = normalizeWord(text);
  const weight = parseWeight(rawText);
  const values = { row: String(row), word: word.slice(0, maxWordLength), limit: String(maxWordLength) };
  if (!word || [...word].length > maxWordLength) throw new InputError('bad_word', values);
  if (!(weight >= min && weight <= max)) throw new InputError('bad_weight', values);
  return { text: word, weight };
}

/** Returns undefined for a workbook, an archive, JSON or XML. */
async function readPlainText(source: Source): Promise<string | undefined> {
  if (/\.(xlsx|zip|gz|zst|jsonl?|xml)$/i.test(source.name)) return;
  const blocks = splitIntoBlocks(limitSize(maxFileBytes, readChunks(source)));
  return new TextDecoder().decode(await collectBytes(new Transcoder().transcode(blocks)));
}

export async function readCustomWords(engine: Engine, source: Source, options?: RequestOptions): Promise<CustomWord[]> {
  let entries: RawEntry[] | undefined;
  let table = source;
  try {
    const text = await readPlainText(source);
    if (text !== undefined) {
      entries = parseLines(text);
      // Standard input can be read only once. Comments become empty rows, which preserves the row numbers.
      table = createTextSource(source.name, text.replace(/^# .*/gm, ''));
    }
  } catch (error) {
    throw addFileName(source.name, error);
  }
  entries ??= await readTable(engine, table, columns, options);
  try {
    const words = mergeWords(entries.filter(({ text, weight }) => text || weight).map(validateEntry));
    if (words.length === 0) throw new InputError('no_words');
    return words;
  } catch (error) {
    throw addFileName(source.name, error);
  }
}
