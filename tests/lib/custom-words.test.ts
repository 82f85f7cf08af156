import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeWords, normalizeWord, serializeWordList } from '../../lib/api/custom-words';
import { createTextSource } from '../../lib/import';
import { readCustomWords } from '../../lib/import/custom-words';
import { loadEngine } from '../../wasm/node-engine';

const engine = await loadEngine();
const readWords = (text: string) => readCustomWords(engine, createTextSource('words.txt', text));
const expected = [
  { text: 'on brand', weight: -1.5 },
  { text: '给力', weight: 2 },
];

const formats = {
  csv: 'word,weight\non brand,-1.5\n给力,2\n',
  'no header': 'on brand,-1.5\n给力,2',
  'spaces after commas': 'on brand, -1.5\n给力, +2',
  'other column order': 'Score\tnote\tTerm\r\n-1.5\tx\ton brand\r\n\r\n2\t\t给力\r\n',
  'decimal commas': '\ufeffWord;Weight\n"on brand";-1,5\n给力;2,0\n',
  'a title and a comment': 'My words\n\n词语,权重\n# slang\non brand,−1.5\n给力,正面\n',
  list: '# mine\n-1.5: on  brand\n\n2：给力，\n',
  typed: 'on brand -1.5\n给力：２',
  'typed with signs': 'on brand = -1.5\n给力，2',
  'a repeated word': 'On Brand: 3\n给力 2\non brand: -1.5',
};

test.each(Object.entries(formats))('reads %s', async (_, text) => {
  expect(await readWords(text)).toEqual(expected);
});

test('a hashtag, a number and an emoticon can be words', async () => {
  const words = [
    { text: '#fail', weight: -2 },
    { text: '666', weight: 2 },
    { text: ':)', weight: 0 },
  ];
  expect(await readWords('#fail -2\n666: 2\n:) 0')).toEqual(words);
  expect(await readWords('#fail,-2\n666,2\n:),0')).toEqual(words);
});

test.each([
  ['word,weight\ngood,2\nbest,5', 'bad_weight', 'Row 3'],
  ['good 2\n\nbest', 'bad_weight', 'Row 3'],
  ['word,weight\ngood,', 'bad_weight', 'Row 2'],
  ['word,weight\n,2', 'bad_word', 'Row 2'],
  [`${'x'.repeat(65)} 2`, 'bad_word', 'Row 1'],
  ['# nothing\n', 'no_words', 'no words'],
  ['# Bellwether word list, version 2.\n2: good', 'newer_word_list', 'newer'],
])('rejects %j', async (text, code, cause) => {
  await expect(readWords(text)).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
});

test('a word list survives serialization and parsing', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a2 ,，、:#\\"=;好😀'), minLength: 1 }).map(normalizeWord);
  const word = fc.record({
    text: text.filter(Boolean),
    weight: fc.integer({ min: -40, max: 40 }).map((tenths) => tenths / 10),
  });
  const lists = fc.array(word, { minLength: 1 }).map(mergeWords);
  const property = fc.asyncProperty(lists, async (words) => {
    expect(await readWords(serializeWordList(words))).toEqual(words);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
