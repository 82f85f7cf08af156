import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseColumnName, scoreColumnName } from '../../../lib/import/column-names';
import { JsonStreamParser } from '../../../lib/import/json-stream';
import { convertHtmlToText, markupConverters } from '../../../lib/import/markup';
import { parseXml } from '../../../lib/import/xml';
import { InputError } from '../../../lib/messages';
import manifest from '../../fixtures/formats/manifest.json';
import { getRunOptions, timeout } from '../../fuzz/settings';
import { createPlainRows, formatCsv, formatJsonLines, importAndAnalyze, importDiscussion } from './support';

const testProperty = (name: string, count: number, property: fc.IRawProperty<unknown>) =>
  test(name, { timeout }, () => fc.assert(property, getRunOptions(count, 7)));

const splitText = (text: string, step: number) =>
  Array.from({ length: Math.ceil(text.length / step) }, (_, index) => text.slice(index * step, (index + 1) * step));
const escapeText = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const words = fc
  .string({ unit: fc.constantFrom(...'ab ,;\t"\'\\\n<&{}[]é好😊'), maxLength: 12 })
  .map((text) => `x${text}x`);

/** Accepts a successful import, or an `InputError` that does not indicate a bug. */
const importsOrRejects = (content: string | Uint8Array) =>
  importDiscussion(content)
    .catch((error) => {
      if (!(error instanceof InputError) || ['internal', 'bad_request', 'bad_parent'].includes(error.code)) throw error;
    })
    .then(() => true);

testProperty(
  'JSON is parsed as the platform does, for any chunk size',
  300,
  fc.property(fc.array(fc.array(fc.jsonValue()), { maxLength: 3 }), fc.integer({ min: 1, max: 40 }), (values, step) => {
    const parser = new JsonStreamParser();
    const parsed = splitText(values.map((value) => JSON.stringify(value, null, 1)).join('\n'), step).flatMap(
      (piece) => [...parser.push(piece)],
    );
    parser.end();
    const quoteLongNumbers = (_: string, value: unknown) =>
      typeof value === 'number' && String(value).length > 15 ? String(value) : value;
    expect(JSON.stringify(parsed)).toBe(JSON.stringify(values, quoteLongNumbers));
  }),
);

testProperty(
  'escaped text comes back from XML, HTML and entities',
  200,
  fc.asyncProperty(words, fc.integer({ min: 1, max: 20 }), async (text, step) => {
    const streamPieces = async function* () {
      yield* splitText(`<a><b>${escapeText(text)}</b></a>`, step);
    };
    expect(await parseXml(streamPieces())).toEqual({ a: { b: text } });
    expect(
      convertHtmlToText(`<p>${escapeText(text)}</p>`)
        .split(/\s+/)
        .filter(Boolean),
    ).toEqual(text.split(/\s+/));
    expect(markupConverters.entities.convert(escapeText(text))).toBe(text);
  }),
);

testProperty(
  'any name has a score in range',
  300,
  fc.property(
    fc.string({
      unit: fc.constantFrom('id', 'comment', 'e', 'to', '评论', '者', '被', '_', ' ', 'X', '(', ')', '龘'),
      maxLength: 60,
    }),
    (name) => {
      const score = scoreColumnName(parseColumnName(name));
      return score >= 0 && score <= 100;
    },
  ),
);

testProperty(
  'a discussion reads the same as CSV, JSON Lines and JSON, in any order of rows',
  40,
  fc.asyncProperty(fc.array(fc.tuple(fc.nat(), words, fc.nat()), { minLength: 1, maxLength: 20 }), async (seeds) => {
    const comments = seeds.map(([parentSeed, text], index) => ({
      id: `c${index}`,
      parent: parentSeed % (index + 1) === index ? null : `c${parentSeed % (index + 1)}`,
      thread: 't',
      author: `u${parentSeed % 5}`,
      time: `2024-03-05T09:${10 + index}:00Z`,
      text: text.replace(/&(?!\s)/g, '& ').replace(/<(?!\s)/g, '< '),
    }));
    const shuffled = comments
      .map((comment, index) => ({ comment, key: seeds[index][2] }))
      .sort((a, b) => a.key - b.key)
      .map(({ comment }) => comment);
    for (const text of [
      formatCsv([Object.keys(comments[0]), ...shuffled.map(Object.values)]),
      formatJsonLines(shuffled),
      JSON.stringify(shuffled),
    ])
      expect((await importAndAnalyze(text)).comments).toEqual(comments);
  }),
);

const samples = [
  ...manifest.map(({ file }) => readFileSync(`tests/fixtures/formats/${file}`)),
  Buffer.from(formatCsv(createPlainRows())),
];
const splices = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(40),
    fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom('"', ',', '\n', '{', ']', 'null', '[]', '<a>').map((text) => Buffer.from(text)),
    ),
  ),
  { maxLength: 4 },
);

testProperty(
  'a corrupt or truncated export opens or throws an InputError',
  300,
  fc.asyncProperty(fc.constantFrom(...samples), splices, fc.option(fc.nat()), (sample, changes, end) => {
    let bytes = sample;
    for (const [position, removed, added] of changes) {
      const offset = position % (bytes.length + 1);
      bytes = Buffer.concat([bytes.subarray(0, offset), added, bytes.subarray(offset + removed)]);
    }
    return importsOrRejects(bytes.subarray(0, end === null ? undefined : end % (bytes.length + 1)));
  }),
);

const documents = manifest
  .filter(({ file }) => file.endsWith('.json'))
  .map(({ file }) => readFileSync(`tests/fixtures/formats/${file}`, 'utf8'));

testProperty(
  'an export with values of the wrong type opens or throws an InputError',
  200,
  fc.asyncProperty(
    fc.constantFrom(...documents),
    fc.integer({ min: 2, max: 30 }),
    fc.jsonValue({ maxDepth: 2 }),
    (text, interval, value) => {
      let visitCount = 0;
      return importsOrRejects(
        JSON.stringify(JSON.parse(text, (_, original) => (++visitCount % interval === 0 ? value : original))),
      );
    },
  ),
);

const key = fc.constantFrom(
  'text',
  'id',
  'parent',
  'user',
  'time',
  'replies',
  'comments',
  'data',
  'thread',
  '__proto__',
  'toString',
  '',
);

testProperty(
  'any JSON or bytes open or throw an InputError',
  300,
  fc.asyncProperty(
    fc.oneof(
      fc.uint8Array({ maxLength: 200 }),
      fc.array(fc.object({ key, maxDepth: 3 })).map(formatJsonLines),
      fc.anything({ key }).map((value) => JSON.stringify([value])),
    ),
    importsOrRejects,
  ),
);
