// Reads the tables in which users give sentiment labels, stance labels and follow relations.
import type { Engine, RequestOptions } from '../../wasm/engine';
import type { Sentiment } from '../../wasm/protocol/common';
import type { Follow, Stance } from '../../wasm/protocol/stance';
import { maxTrainingSize } from '../../wasm/protocol/train';
import { createDiagnostic, type Diagnostic, type DiagnosticCode, InputError, maxLabelExampleCount } from '../messages';
import { readTable } from './read-table';
import type { Source } from './types';

/** The usable items of a file, and diagnostics for the rows that were skipped. */
export interface ReadResult<Item> {
  items: Item[];
  diagnostics: Diagnostic[];
}

export interface IndexedLabel<Value> {
  /** The index of a comment or an author. */
  index: number;
  value: Value;
}

type Synonyms<Value extends string> = Record<Value, string[]>;
type NumberedRow = { row: number };

const sentimentSynonyms: Synonyms<Sentiment> = {
  positive: ['pos', '正面', '正向', '积极', '積極', '好评'],
  neutral: ['neu', '中性', '中立', '中评'],
  negative: ['neg', '负面', '負面', '负向', '消极', '消極', '差评'],
};
const stanceSynonyms: Synonyms<Stance> = {
  for: ['pro', 'favor', 'favour', 'support', '支持', '赞成', '贊成', '正方'],
  against: ['con', 'anti', 'oppose', '反对', '反對', '反方'],
};

const sentimentColumns = {
  text: { synonyms: ['comment', 'content', 'review', 'sentence', 'body', '文本', '内容', '评论'] },
  label: { synonyms: ['tone', 'sentiment', '标签', '情感'] },
  thread: { optional: true },
  id: { optional: true },
};
const stanceColumns = {
  author: { synonyms: ['name', 'user', 'username', 'person', '作者', '用户', '用户名', '昵称'] },
  stance: { synonyms: ['side', 'label', 'camp', '立场', '阵营'] },
  key: { optional: true },
};
const followColumns = {
  follower: { synonyms: ['from', 'source', '粉丝', '关注者'] },
  followed: { synonyms: ['followee', 'follows', 'following', 'to', 'target', '被关注者'] },
};

/** Returns a diagnostic that cites the first few `rows`, or none if `rows` is empty. */
function reportSkippedRows<Row extends NumberedRow>(
  code: DiagnosticCode,
  rows: Row[],
  getName?: (row: Row) => string,
): Diagnostic[] {
  if (rows.length === 0) return [];
  const exampleRows = rows.slice(0, maxLabelExampleCount);
  const examples = getName ? [...new Set(exampleRows.map(getName))].join(', ') : '';
  const rowNumbers = exampleRows.map(({ row }) => row);
  return [createDiagnostic(code, rows.length, { examples }, rowNumbers)];
}

/** Adds the parsed label to each row as `value`. Skips empty labels, and throws `unknown_label` for invalid ones. */
function parseLabels<Row extends NumberedRow, Value extends string>(
  rows: Row[],
  getLabel: (row: Row) => string,
  synonyms: Synonyms<Value>,
): ReadResult<Row & { value: Value }> {
  const values = Object.keys(synonyms) as Value[];
  const valueByWord = new Map(values.flatMap((value) => [value, ...synonyms[value]].map((word) => [word, value])));
  const items = rows.filter(getLabel).map((row) => {
    const label = getLabel(row);
    const value = valueByWord.get(
      label
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[.。]$/, ''),
    );
    if (value) return { ...row, value };
    throw new InputError('unknown_label', {
      row: String(row.row),
      label: label.slice(0, 40),
      allowed: values.join(', '),
    });
  });
  const unlabeledRows = rows.filter((row) => !getLabel(row));
  return { items, diagnostics: reportSkippedRows('no_label', unlabeledRows) };
}

/** Returns one label per index. Throws `conflicting_labels` if two rows give an index different values. */
function deduplicateLabels<Value>(rows: (IndexedLabel<Value> & NumberedRow)[]): IndexedLabel<Value>[] {
  const firstRows = new Map<number, IndexedLabel<Value> & NumberedRow>();
  for (const row of rows) {
    const first = firstRows.get(row.index) ?? row;
    firstRows.set(row.index, first);
    if (first.value !== row.value)
      throw new InputError('conflicting_labels', { first: String(first.row), second: String(row.row) });
  }
  return [...firstRows.values()].map(({ index, value }) => ({ index, value }));
}

/** Throws if training on `rows` could exhaust the engine's memory. */
function checkTrainingSize(rows: { text: string }[]): void {
  const formatValues = (count: number, limit: number) => ({
    count: count.toLocaleString('en'),
    limit: limit.toLocaleString('en'),
  });
  if (rows.length > maxTrainingSize.labelCount)
    throw new InputError('too_many_labels', formatValues(rows.length, maxTrainingSize.labelCount));
  const characterCount = rows.reduce((sum, { text }) => sum + text.length, 0);
  if (characterCount > maxTrainingSize.characterCount)
    throw new InputError('too_much_labeled_text', formatValues(characterCount, maxTrainingSize.characterCount));
}

async function readSentimentRows(engine: Engine, source: Source, options?: RequestOptions) {
  const rows = await readTable(engine, source, sentimentColumns, options);
  checkTrainingSize(rows.filter(({ label }) => label));
  // Numeric labels are accepted only if -1 occurs: otherwise 0 could mean negative or neutral.
  const synonyms = rows.some(({ label }) => label === '-1')
    ? {
        positive: [...sentimentSynonyms.positive, '1', '+1'],
        neutral: [...sentimentSynonyms.neutral, '0'],
        negative: [...sentimentSynonyms.negative, '-1'],
      }
    : sentimentSynonyms;
  return parseLabels(rows, ({ label }) => label, synonyms);
}

/** Reads training texts, which need not belong to any discussion. */
export async function readLabeledTexts(
  engine: Engine,
  source: Source,
  options?: RequestOptions,
): Promise<ReadResult<{ text: string; sentiment: Sentiment }>> {
  const { items, diagnostics } = await readSentimentRows(engine, source, options);
  const emptyRows = items.filter(({ text }) => !text);
  return {
    items: items.filter(({ text }) => text).map(({ text, value }) => ({ text, sentiment: value })),
    diagnostics: [...diagnostics, ...reportSkippedRows('no_labelled_text', emptyRows)],
  };
}

const pseudonymPattern = /[A-Z][a-z]+[A-Z][a-z]+\d{2,}/g;

/** Removes what differs between exports of one text: white space, CSV's formula guard, and each session's pseudonyms. */
const toComparableText = (text: string): string => text.replace(pseudonymPattern, '@').replace(/^'|\s+/g, '');

/**
 * Reads labels for the current discussion's comments. A label belongs to a text: thread and id only choose among the
 * comments that have it, because an id may be a row number, which differs between two exports of one discussion.
 */
export async function readSentimentLabels(
  engine: Engine,
  source: Source,
  options?: RequestOptions,
): Promise<ReadResult<IndexedLabel<Sentiment>>> {
  const { items, diagnostics } = await readSentimentRows(engine, source, options);
  const keys = items.map(({ thread, id }) => ({ thread, id }));
  const { comments: idMatches } = await engine.sendRequest('findIndexes', { comments: keys });
  const comments = idMatches.filter((index) => index !== null);
  const cards = await engine.sendRequest('getCommentCards', { comments }, options);
  const textByComment = new Map(
    cards.map(({ comment }, position) => [comments[position], toComparableText(comment.text)]),
  );
  const texts = items.flatMap(({ text }) => [text, text.replace(/^'/, '')]);
  const textMatches = await engine.sendRequest('findCommentsByText', { texts }, options);
  const rows = items.map((row, position) => {
    const idMatch = idMatches[position] ?? -1;
    const isPlatformId = !/^c?\d{1,7}$/.test(row.id);
    const isConfirmed = textByComment.get(idMatch) === toComparableText(row.text) || (!row.text && isPlatformId);
    const textMatch = row.text ? (textMatches[2 * position] ?? textMatches[2 * position + 1]) : null;
    return { ...row, idMatch, index: isConfirmed ? idMatch : (textMatch ?? -1) };
  });
  const matchedRows = rows.filter(({ index }) => index >= 0);
  const movedRows = matchedRows.filter(({ idMatch, index }) => idMatch >= 0 && idMatch !== index);
  const unmatchedRows = rows.filter(({ index }) => index < 0);
  return {
    items: deduplicateLabels(matchedRows),
    diagnostics: [
      ...diagnostics,
      ...reportSkippedRows('labels_matched_by_text', movedRows),
      ...reportSkippedRows('unknown_comments', unmatchedRows),
    ],
  };
}

/** Returns the indexes of the authors that match each of `names`, as written or else without a leading `@`. */
async function findAuthors(engine: Engine, names: string[]): Promise<number[][]> {
  const queries = [...names, ...names.map((name) => name.replace(/^@/, ''))];
  const { authors } = await engine.sendRequest('findIndexes', { authors: queries });
  return names.map((_, position) => (authors[position].length ? authors[position] : authors[names.length + position]));
}

/** Reports the names that match no author or several. Throws `no_known_names` if no name matches any. */
function reportUnmatchedNames(rows: (NumberedRow & { name: string; authors: number[] })[]): Diagnostic[] {
  const unknownRows = rows.filter(({ authors }) => authors.length === 0);
  const ambiguousRows = rows.filter(({ authors }) => authors.length > 1);
  const diagnostics = [
    ...reportSkippedRows('unknown_authors', unknownRows, ({ name }) => name || '(empty)'),
    ...reportSkippedRows('shared_names', ambiguousRows, ({ name }) => name),
  ];
  if (rows.length > 0 && unknownRows.length === rows.length)
    throw new InputError('no_known_names', { examples: diagnostics[0].values.examples });
  return diagnostics;
}

/** Reads stance labels for the current discussion's authors, who are matched by key, or else by name. */
export async function readStanceLabels(
  engine: Engine,
  source: Source,
  options?: RequestOptions,
): Promise<ReadResult<IndexedLabel<Stance>>> {
  const table = await readTable(engine, source, stanceColumns, options);
  const { items, diagnostics } = parseLabels(table, ({ stance }) => stance, stanceSynonyms);
  const matches = await findAuthors(engine, [...items.map(({ key }) => key), ...items.map(({ author }) => author)]);
  const rows = items.map((row, position) => {
    const authors = row.key && matches[position].length ? matches[position] : matches[items.length + position];
    return { ...row, name: row.author, authors, index: authors[0] };
  });
  return {
    items: deduplicateLabels(rows.filter(({ authors }) => authors.length === 1)),
    diagnostics: [...diagnostics, ...reportUnmatchedNames(rows)],
  };
}

/** Reads the follow relations whose two names each match exactly one author. */
export async function readFollows(
  engine: Engine,
  source: Source,
  options?: RequestOptions,
): Promise<ReadResult<Follow>> {
  const table = await readTable(engine, source, followColumns, options);
  const endpoints = table.flatMap(({ row, follower, followed }) => [follower, followed].map((name) => ({ row, name })));
  const names = endpoints.map(({ name }) => name);
  const matches = await findAuthors(engine, names);
  const items = table.flatMap((_, position) => {
    const [from, to] = [matches[2 * position], matches[2 * position + 1]];
    return from.length === 1 && to.length === 1 ? [{ follower: from[0], followed: to[0] }] : [];
  });
  const rows = endpoints.map((endpoint, position) => ({ ...endpoint, authors: matches[position] }));
  return { items, diagnostics: reportUnmatchedNames(rows) };
}
