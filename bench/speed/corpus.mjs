// Large synthetic discussions, for timing only: their leaders mean nothing.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvFormatRows } from 'd3-dsv';
import { projectRoot } from '../../scripts/shell.mjs';
import { readCsv, tempDirectory } from '../support.mjs';

export const columns = ['id', 'parent', 'thread', 'author', 'time', 'text'];

function createRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** The samples' vocabulary is tiny, so their longer words are swapped for ones drawn by Zipf's law from a word list. */
function createVariedSamples(language, random) {
  const readFields = (path) =>
    readFileSync(join(projectRoot, 'node_modules', path), 'utf8')
      .split('\n')
      .map((line) => line.split(/\s/));
  const words =
    language === 'zh'
      ? readFields('@node-rs/jieba/dict.txt')
          .sort((a, b) => b[1] - a[1])
          .slice(0, 30_000)
      : readFields('vader-sentiment/vader_lexicon.txt').filter(([word]) => /^[a-z]{4,}$/.test(word));
  const drawWord = () => words[Math.floor(30 * (words.length / 30) ** random()) - 30][0];
  const samples = readCsv(join(projectRoot, `samples/${language}.csv`)).map(({ text }) => text);
  const replacedPattern = language === 'zh' ? /\p{Script=Han}{2}/gu : /[a-z]{5,}/g;
  return Array.from({ length: 15_000 }, (_, i) =>
    samples[i % samples.length].replace(replacedPattern, (word) => (random() < 0.7 ? drawWord() : word)),
  );
}

/** Real texts from `DIRECTORY/threads/LANGUAGE-*.csv`, or without a directory, ones made from the samples. */
export function loadSourceTexts(language, dataDirectory) {
  if (!dataDirectory) return createVariedSamples(language, createRandom(7));
  return readdirSync(join(dataDirectory, 'threads'))
    .filter((file) => file.startsWith(`${language}-`))
    .flatMap((file) => readCsv(join(dataDirectory, 'threads', file)).map(({ text }) => text))
    .filter((text) => text.length > 5);
}

/** Each text joins the halves of two others. Replies attach by popularity and recency; authors are heavy-tailed. */
export function* generateRows(language, texts, count, threads = 50) {
  const random = createRandom(20_240_305);
  const separator = language === 'en' ? ' ' : '';
  const halves = texts.map((text) => {
    const parts = separator ? text.split(/\s+/) : [...text];
    return [
      parts.slice(0, Math.ceil(parts.length / 2)).join(separator),
      parts.slice(parts.length >> 1).join(separator),
    ];
  });
  const drawHalf = (which) => halves[Math.floor(random() * halves.length)][which];
  const pools = Array.from({ length: threads }, () => []);
  for (let index = 0; index < count; index++) {
    const thread = Math.floor(threads * random() ** 2);
    const pool = pools[thread];
    const parent = pool.length && random() < 0.65 ? pool.at(-1 - Math.floor(pool.length * random() ** 4)) : '';
    pool.push(...(parent ? [parent] : []), `c${index}`);
    yield {
      id: `c${index}`,
      parent,
      thread: `t${thread}`,
      author: `u${Math.floor((count / 3) * random() ** 3)}`,
      time: new Date(1000 * (1_700_000_000 + Math.floor((30 * 86_400 * index) / count)))
        .toISOString()
        .replace('.000', ''),
      text: drawHalf(0) + separator + drawHalf(1),
    };
  }
}

/** Writes rows as CSV, each first passed through `change`, and gives the path. */
export function writeCorpus(name, from, change = (row) => row) {
  const path = join(tempDirectory, name);
  writeFileSync(path, `${columns}\n`);
  const batch = [];
  const flush = () => appendFileSync(path, `${csvFormatRows(batch.splice(0))}\n`);
  let index = 0;
  for (const row of from) {
    const changed = change(row, index++);
    if (batch.length === 5000) flush();
    batch.push(columns.map((column) => changed[column]));
  }
  flush();
  return path;
}
