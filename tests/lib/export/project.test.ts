import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../lib/messages';
import { isProject, parseAnnotation } from '../../../lib/project';
import { loadEngine } from '../../../wasm/node-engine';
import { parseSettings } from '../../../wasm/protocol/settings';
import { getRunOptions, timeout } from '../../fuzz/settings';
import { analyzeRows, createSource, exportTable, exportToBuffer, readSample, reopenProject } from './support';

const [engine, otherEngine] = await Promise.all([loadEngine(), loadEngine()]);
const projectExport = { kind: 'bellwether' } as const;

/** Saved by the first release. Never replace it: every later release must open it. */
const version1Project = readFileSync('tests/fixtures/project-v1.bellwether');
const editProject = (change: (text: string) => string) => gzipSync(change(gunzipSync(version1Project).toString()));

test('a project of format 1 opens whole', async () => {
  const context = await reopenProject(engine, version1Project);
  expect(context).toMatchObject({ name: 'garden.csv', annotations: { positions: { 0: 'Plant trees' } } });
  expect(context.summary).toMatchObject({
    commentCount: 6,
    authorCount: 4,
    threadCount: 2,
    zone: 'Europe/Berlin',
    hasLabels: true,
  });
  expect(context.summary.diagnostics.length).toBeGreaterThan(0);
  expect(context.summary.settings).toMatchObject({
    cut: 'custom',
    boundaries: [{ start: Date.UTC(2024, 2, 31), name: 'Summer time' }],
    halfLifeHours: 48,
    radius: 0.12,
    excluded: [3],
    words: [{ text: 'leafy', weight: 3 }],
    corrections: [{ comment: 2, tone: 'positive', agreement: 'disagree' }],
  });
  expect([...(await exportTable(engine, context, 'comments'))]).toMatchObject([
    {
      comment_id: 'a',
      author: 'Ash',
      time: '2024-03-30T09:00:00+01:00',
      text: 'Make it leafy',
      tone: 'positive',
      likes: '12',
    },
    { parent_id: 'a', author: '小林', text: '同意，\n多种树\t好 \\o/', category: 'joy', likes: '-2' },
    { parent_id: 'a', author: '', tone: 'positive', agreement: 'disagree', likes: '' },
    { parent_id: 'b', time: '2024-03-31T12:00:00+02:00', period: '2' },
    { thread: 'pond', parent_id: '' },
    { thread: 'pond', time: '' },
  ]);
});

test('each saved annotation parses unchanged, and an invalid one yields its default', () => {
  const annotations = {
    positions: { 0: 'Plant trees' },
    knownLeaders: [2],
    rejectedWords: [123],
    toneLabels: [{ index: 1, value: 'negative' }],
    sideLabels: [{ index: 0, value: 'against' }],
    follows: [{ follower: 0, followed: 1 }],
    stanceOptions: { mutual: true, method: 'vote' },
    codingSample: { comments: 10, pairs: 0, seed: 7 },
    coders: [{ name: 'A', labels: [['t1-00ff', 2]] }],
  };
  for (const [key, value] of Object.entries(annotations)) {
    expect(parseAnnotation(key, value)).toEqual(value);
    expect(parseAnnotation(key, 'invalid')).toEqual(parseAnnotation(key, undefined));
  }
  expect(parseAnnotation('sideLabels', annotations.toneLabels)).toEqual([]);
  expect(parseAnnotation('stanceOptions', undefined)).toEqual({ mutual: false, method: 'refined' });
});

test('a project is recognized by its content or its name', async () => {
  expect(await isProject(createSource(version1Project, 'renamed.csv'))).toBe(true);
  expect(await isProject(createSource(gunzipSync(version1Project), 'unpacked'))).toBe(true);
  expect(await reopenProject(engine, gunzipSync(version1Project))).toEqual(
    await reopenProject(engine, version1Project),
  );
  expect(await isProject(createSource('', 'empty.Bellwether'))).toBe(true);
  for (const content of ['', readSample('en'), gzipSync(readSample('en'))])
    expect(await isProject(createSource(content, 'a.gz'))).toBe(false);
});

const text = fc.string({
  unit: fc.constantFrom('good ', 'bad ', '不', '好', '@ann ', '\t', '\n', '\\', '"', '😀', 'x'),
});
const rows = fc
  .array(
    fc.record({
      parentSeed: fc.nat(),
      author: fc.constantFrom('ann', 'bo\tb', '张三', 'AutoModerator', ''),
      minutes: fc.option(fc.nat(5000), { freq: 8 }),
      text: text.map((words) => `so ${words}`),
      likes: fc.option(fc.integer({ min: -50, max: 1e7 })),
    }),
    { minLength: 3, maxLength: 40, size: 'max' },
  )
  .map((generated) =>
    generated.map(({ parentSeed, minutes, ...rest }, index) => ({
      id: `c${index}`,
      parent: parentSeed % 3 && index ? `c${parentSeed % index}` : '',
      time: minutes === null ? '' : new Date(Date.UTC(2024, 0, 1, 0, minutes)).toISOString(),
      ...rest,
    })),
  );
const settings = fc.record({
  preset: fc.constantFrom('default', 'paper'),
  cut: fc.constantFrom('bursts', 'counts', 'day'),
  halfLifeHours: fc.option(fc.double({ min: 0.01, max: 100, noNaN: true })),
  useLikes: fc.boolean(),
  words: fc.subarray([{ text: 'so', weight: -1.3 }]),
  corrections: fc.subarray([{ comment: 1, tone: 'negative', notOpinion: true }]),
});

test('saving and reopening changes nothing', { timeout }, () =>
  fc.assert(
    fc.asyncProperty(rows, settings, text, async (rows, settings, position) => {
      const context = {
        ...(await analyzeRows(engine, rows, settings)),
        annotations: { positions: { 0: position }, more: [null, 1.5] },
      };
      const saved = await exportToBuffer(engine, context, projectExport);
      const reopened = await reopenProject(otherEngine, saved);
      expect(reopened).toEqual(context);
      for (const table of ['comments', 'leaders', 'links'] as const)
        expect(await exportTable(otherEngine, reopened, table)).toEqual(await exportTable(engine, context, table));
      expect((await exportToBuffer(otherEngine, reopened, projectExport)).equals(saved)).toBe(true);
    }),
    getRunOptions(30),
  ),
);

test('a project saved under pseudonyms reopens with the same leaders', async () => {
  const context = await analyzeRows(engine, readSample('zh'), { pseudonymSecret: 'secret' });
  const reopened = await reopenProject(otherEngine, await exportToBuffer(engine, context, projectExport));
  expect(reopened.summary.settings).toEqual(parseSettings());
  expect(await exportTable(otherEngine, reopened, 'people')).toEqual(await exportTable(engine, context, 'people'));
});

test('a model is kept, or under pseudonyms its predictions and its training labels', async () => {
  const rows = Array.from({ length: 60 }, (_, index) => ({
    author: index % 2 ? 'Positive' : 'Yorick',
    text: `${index % 2 ? 'gravel' : 'yorick'} and item${index}`,
  }));
  await analyzeRows(engine, rows);
  const labels = rows.map((_, index) => ({ index, value: index % 2 ? 'positive' : 'negative' }));
  const comments = labels.map(({ index, value }) => ({ comment: index, sentiment: value }));
  const { model } = await engine.sendRequest('trainSentimentModel', { labels: comments, method: 'ngrams' });
  for (const pseudonymSecret of [null, 'secret']) {
    const context = { ...(await analyzeRows(engine, rows, { model, pseudonymSecret })), annotations: { labels } };
    const saved = await exportToBuffer(engine, context, projectExport);
    const reopened = await reopenProject(otherEngine, saved);
    expect(reopened.annotations).toEqual({ labels });
    expect(reopened.summary.settings.model).toBe(pseudonymSecret ? null : model);
    expect(/yorick/i.test(String(gunzipSync(saved)))).toBe(!pseudonymSecret);
    expect((await exportTable(otherEngine, reopened, 'comments')).map(({ tone }) => tone)).toEqual(
      labels.map(({ value }) => value),
    );
  }
});

test.each([
  ['empty', new Uint8Array(), 'project_damaged'],
  ['not gzip', Buffer.from(readSample('en')), 'project_damaged'],
  ['gzip of something else', gzipSync(readSample('en')), 'project_damaged'],
  ['truncated', version1Project.subarray(0, -5), 'project_damaged'],
  [
    'wrong in its checksum',
    version1Project.map((byte, offset) => byte ^ Number(offset === version1Project.length - 6)),
    'project_damaged',
  ],
  ['without its last comment', editProject((text) => text.replace(/[^\n]*\n$/, '')), 'project_damaged'],
  ['beyond the calendar', editProject((text) => text.replace('"from":null', '"from":-9e15')), 'project_damaged'],
  ['out of range', editProject((text) => text.replace('"radius":0.12', '"radius":7')), 'project_damaged'],
  [
    'in no known zone',
    editProject((text) => text.replace('"name":"Europe/Berlin"', '"name":"Atlantis"')),
    'project_damaged',
  ],
  [
    'deeply nested',
    editProject((text) => text.replace('"Plant trees"', '['.repeat(1e5) + ']'.repeat(1e5))),
    'project_damaged',
  ],
  ['from a later release', editProject((text) => text.replace('"version":1', '"version":3')), 'project_too_new'],
])('a project that is %s is rejected, and the current discussion remains', async (_, bytes, code) => {
  const { summary } = await analyzeRows(engine, readSample('en'));
  await expect(reopenProject(engine, bytes)).rejects.toMatchObject({ code });
  expect(await engine.sendRequest('runAnalysis', { settings: summary.settings })).toEqual(summary);
});

test('a project that decompresses past the limit is rejected', async () => {
  const start = Buffer.from('{"format":"bellwether project","name":"');
  const bomb = gzipSync(Buffer.concat([start, Buffer.alloc(70 * 2 ** 20, 'a')]));
  await expect(reopenProject(engine, bomb)).rejects.toMatchObject({ code: 'packed_too_tightly' });
});

test('a project changed at random is rejected with a message, or works', { timeout }, () => {
  const tokens = gunzipSync(version1Project)
    .toString()
    .split(/([\t\n,:{}[\]])/);
  const values = [
    '',
    '0',
    '1',
    '5',
    '-1',
    '4294967295',
    '9007199254740991',
    '-9007199254740991',
    '1e300',
    '0.5',
    'null',
    'true',
    'false',
    '""',
    '[]',
    '\t',
    '\n',
    '\\',
  ];
  const edit = fc.tuple(fc.noBias(fc.nat(tokens.length - 1)), fc.constantFrom(...values, ...tokens));
  return fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 2 }), async (edits) => {
      const bytes = gzipSync(edits.reduce((all, [position, value]) => all.with(position, value), tokens).join(''));
      const context = await reopenProject(engine, bytes).catch((error) => {
        expect(error).toBeInstanceOf(InputError);
        expect(error.code).not.toMatch(/internal|out_of_memory/);
      });
      if (!context) return;
      expect((await engine.sendRequest('getLeaders', { period: null, limit: 5 })).authors.length).toBeLessThanOrEqual(
        4,
      );
      expect(String(await exportToBuffer(engine, context, { kind: 'html', language: 'en' }))).toContain('</html>');
    }),
    getRunOptions(400),
  );
});
