import { readFileSync } from 'node:fs';
import { csvFormat } from 'd3-dsv';
import { expect, test } from 'vitest';
import { readSentimentLabels } from '../../../lib/import/labels';
import { loadEngine } from '../../../wasm/node-engine';
import {
  allExportFormats,
  analyzeRows,
  createSource,
  exportTable,
  exportToBuffer,
  extractText,
  readSample,
  reopenProject,
} from './support';

const engine = await loadEngine();
const readFixture = (name: string) => readFileSync(`tests/fixtures/faults/${name}.csv`, 'utf8');
const hidden = { pseudonymSecret: '0123456789abcdef0123456789abcdef' };

/** Returns the exported texts, with each author's pseudonym written as `{real name}`. */
async function exportTexts(csv: string) {
  const real = await exportTable(engine, await analyzeRows(engine, csv), 'comments');
  const rows = await exportTable(engine, await analyzeRows(engine, csv, hidden), 'comments');
  return rows.map(({ text }) =>
    rows.reduce((result, { author }, i) => result.replaceAll(author, `{${real[i].author}}`), text),
  );
}

test.each([
  [
    'class',
    /\b(Will|May|Ada|Byron|Jos[eé]|[AÁ]lvarez|Tom|Zed|Sarah|Jamal|Kim)\b|anne\b|dubois|maria|lopez|okafor|brien|datanerd|禾禾|欧阳|小明|王同学/,
  ],
  ['pseudo-leaks', /marigold|fenwick|tobin|quill|jose|nunez|k9x2aa|48213|7731904|%E7|07700|小明/],
])('no export of %s.csv contains a name', async (name, pattern) => {
  const context = await analyzeRows(engine, readFixture(name), hidden);
  // Capitalized alternatives are also ordinary words, so only the others are matched in any letter case.
  const caselessPattern = new RegExp(pattern.source.replace(/^\\b\(.*?\)\\b\|/, ''), 'i');
  for (const format of allExportFormats) {
    const text = extractText(await exportToBuffer(engine, context, format));
    expect(text.match(pattern) ?? text.match(caselessPattern), JSON.stringify(format)).toBeNull();
  }
});

test('each name gets the pseudonym of its owner', async () => {
  const texts = await exportTexts(readFixture('class'));
  expect(texts[3]).toBe('{Will Turner}, the evidence says footfall rises. {Will Turner} is ignoring the Oslo data.');
  expect(texts[12]).toBe('{Sarah Miller}, I agree completely, exemptions matter.');
  expect(texts[17]).toBe('{欧阳禾禾}说得对，我同意{欧阳禾禾}同学的看法。');
  expect(texts[20]).toMatch(/See https:\/\/example\.org and write to \(e-mail\)$/);
});

test('an author named with a common word changes no text', async () => {
  expect((await exportTexts(readFixture('pseudo-common-word'))).slice(1)).toEqual([
    '今天不行，明天再说吧',
    '昨天、今天、明天都在堵车',
  ]);
});

/** Returns the sentiments and the first five authors, before and after a pseudonymous save of `csv`. */
async function summarizePseudonymousSave(csv: string) {
  const context = await analyzeRows(engine, csv, hidden);
  const summarize = async (current: typeof context) => ({
    sentiments: (await exportTable(engine, current, 'comments')).map(({ tone }) => tone),
    leaders: (await exportTable(engine, current, 'people')).slice(0, 5).map(({ author }) => author),
  });
  const before = await summarize(context);
  const reopened = await reopenProject(engine, await exportToBuffer(engine, context, { kind: 'bellwether' }));
  expect([context.summary.isPseudonymous, reopened.summary.isPseudonymous]).toEqual([false, true]);
  return { before, after: await summarize(reopened) };
}

test.each([
  ['the English sample', readSample('en')],
  ['the Chinese sample', readSample('zh')],
  [
    'a name with a sentiment',
    'id,parent,author,text\n1,,Joy Love,Buses first\n2,1,ann,Ask Joy Love about the timetable\n',
  ],
])('sentiment and leaders of %s survive a pseudonymous save', async (_, csv) => {
  const { before, after } = await summarizePseudonymousSave(csv);
  expect(after).toEqual(before);
});

test('sentiment survives a pseudonymous save of short comments full of names', async () => {
  const { before, after } = await summarizePseudonymousSave(readFixture('class'));
  expect(after.sentiments).toEqual(before.sentiments);
});

// A known fault: opinion weights are recomputed from the masked texts, because the project does not store them.
test.fails('leaders survive a pseudonymous save of short comments full of names', async () => {
  const { before, after } = await summarizePseudonymousSave(readFixture('class'));
  expect(after.leaders).toEqual(before.leaders);
});

test.each([
  ['a later export of the discussion', {}, 'labels-later', {}],
  ['a session with pseudonyms', {}, 'labels-earlier', hidden],
  ['a session with other pseudonyms', { pseudonymSecret: 'f'.repeat(32) }, 'labels-earlier', hidden],
])('labels imported into %s land on their texts', async (_, exportSettings, fixture, importSettings) => {
  const real = await exportTable(engine, await analyzeRows(engine, readFixture('labels-earlier')), 'comments');
  const earlier = await exportTable(
    engine,
    await analyzeRows(engine, readFixture('labels-earlier'), exportSettings),
    'comments',
  );
  const rows = earlier
    .slice(0, 40)
    .map(({ text, thread, comment_id }) => ({ text, label: 'positive', thread, id: comment_id }));
  const later = await exportTable(engine, await analyzeRows(engine, readFixture(fixture)), 'comments');
  await analyzeRows(engine, readFixture(fixture), importSettings);
  const file = createSource(
    csvFormat([...rows, { ...rows[0], text: 'Not from here', label: 'negative' }]),
    'labels.csv',
  );
  const { items, diagnostics } = await readSentimentLabels(engine, file);
  expect(items.map(({ index }) => later[index].text)).toEqual(real.slice(0, 40).map(({ text }) => text));
  expect(diagnostics.at(-1)).toMatchObject({ code: 'unknown_comments', rows: [42] });
});
