import { buffer } from 'node:stream/consumers';
import { csvFormat, dsvFormat } from 'd3-dsv';
import readWorkbook from 'read-excel-file/node';
import { beforeEach, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { mergeCoders } from '../../../lib/export/coders';
import { readCoders, streamCodingSheet } from '../../../lib/export/coding';
import { loadEngine } from '../../../wasm/node-engine';
import { analyzeRows, createSource, exportTable, parseCsv, readSample } from './support';

const engine = await loadEngine();
const options = { comments: 30, pairs: 20, seed: 7 };
const createSheet = (kind: 'csv' | 'xlsx') =>
  buffer(streamCodingSheet(engine, { ...options, kind, language: 'en', scope: 'All 3 threads' }));
const readSheet = (content: string | Uint8Array, name = 'ann.csv') => readCoders(engine, createSource(content, name));
const computeReliability = (coders) =>
  engine.sendRequest('computeReliability', { coders: coders.map(({ labels }) => labels) });

/** The sample's rows, with the analysis's predictions as labels. */
let labeledRows: Record<string, string>[];
beforeEach(async () => {
  const comments = await exportTable(engine, await analyzeRows(engine, readSample('en')), 'comments');
  labeledRows = parseCsv(await createSheet('csv')).map((row) => ({
    ...row,
    label: comments[Number.parseInt(row.item.slice(1), 10) - 1][row.item[0] === 'T' ? 'tone' : 'agreement'],
  }));
});

test('the sample is blind, depends on the seed, and is a prefix of a larger sample', async () => {
  const rows = parseCsv(await createSheet('csv'));
  expect(rows.columns).toEqual(['item', 'earlier_text', 'text', 'question', 'label', 'scope']);
  expect(rows.map(({ scope }) => scope).join('')).toBe('All 3 threads');
  expect(rows.map(({ label }) => label).join('')).toBe('');
  expect(rows.filter((row) => row.earlier_text)).toHaveLength(20);
  const drawSample = (overrides: object) =>
    engine.sendRequest('drawCodingSample', { ...options, pairs: 0, ...overrides });
  expect((await drawSample({ comments: 50 })).slice(0, 30)).toEqual(await drawSample({}));
  expect(await drawSample({ seed: 8 })).not.toEqual(await drawSample({}));
  expect(new Set((await drawSample({ comments: 5000 })).map(({ code }) => code)).size).toBe(302);
});

test('item codes from earlier releases stay valid', async () => {
  expect((await readSheet('item,label\nT129-a6f0,negative'))[0].labels).toHaveLength(1);
});

test('the predicted labels give an alpha of 1, regardless of corrections and pseudonyms', async () => {
  const corrections = Array.from({ length: 300 }, (_, comment) => ({
    comment,
    tone: 'negative',
    agreement: 'disagree',
  }));
  await analyzeRows(engine, readSample('en'), { corrections, pseudonymSecret: 'secret' });
  const { sentiment, agreement } = await computeReliability(await readSheet(csvFormat(labeledRows)));
  expect(sentiment).toMatchObject({ itemCount: 30, pooled: { alpha: { value: 1, units: 30 } }, differences: [] });
  expect(agreement).toMatchObject({ itemCount: 20, pooled: { alpha: { value: 1 } } });
});

test('a differing label is counted in its cell of the confusion matrix', async () => {
  const row = labeledRows.find(({ label }) => label === 'positive');
  const { sentiment, agreement } = await computeReliability(
    await readSheet(csvFormat([{ ...row, label: 'negative' }])),
  );
  expect(sentiment.byCoder[0].confusion).toEqual([
    [0, 0, 0],
    [0, 0, 0],
    [1, 0, 0],
  ]);
  expect(sentiment.differences).toMatchObject([{ majorityAnswer: 2, predictedAnswer: 0 }]);
  expect(agreement).toBeNull();
});

test('labels are parsed from alternative spellings and file formats', async () => {
  const [{ labels }] = await readSheet(csvFormat(labeledRows));
  const respellLabels = (words: string[]) => {
    const indexByLabel = { positive: 0, neutral: 1, negative: 2, agree: 3, disagree: 4 };
    return csvFormat(labeledRows.map((row) => ({ ...row, label: words[indexByLabel[row.label]] })));
  };
  const [{ data }] = await readWorkbook(await createSheet('xlsx'));
  const workbook = writeWorkbook(data.map((row, i) => (i ? row.with(4, labeledRows[i - 1].label) : row)));
  const variants = [
    respellLabels([' Positive', 'NEUTRAL ', 'neg.', 'Agrees', 'no']),
    respellLabels(['正面', '中性', '負面', '赞同', '反对']),
    respellLabels(['+1', '0', '−1', '1.0', "'-1"]),
    `Ann's coding\n\n${dsvFormat(';').format(labeledRows.map(({ item, label }) => ({ Label: label, notes: '', ITEM: item.toUpperCase() })))}\n;;`,
    [{ item: '编号', label: '标签' }, ...labeledRows].map(({ item, label }) => `${item}\t${label}`).join('\r\n'),
    await workbook.toBuffer(),
  ];
  for (const variant of variants) expect((await readSheet(variant))[0].labels).toEqual(labels);
});

test('several coders may share a file, and none is counted twice', async () => {
  const codersByColumn = await readSheet(
    csvFormat(labeledRows.map((row, i) => ({ ...row, label2: i < 5 ? 'neutral' : '' }))),
  );
  expect(codersByColumn.map(({ name, labels }) => [name, labels.length])).toEqual([
    ['ann', 50],
    ['ann 2', 5],
  ]);
  const codersByRow = await readSheet(
    csvFormat(['Bo', 'Cy'].flatMap((coder) => labeledRows.map((row) => ({ ...row, coder })))),
  );
  expect((await computeReliability(codersByRow)).sentiment.amongCoders).toMatchObject({ value: 1, units: 30 });
  const { coders } = mergeCoders(codersByColumn, [...codersByColumn, ...codersByRow]);
  expect(coders.map(({ name }) => name)).toEqual(['ann', 'ann 2', 'Bo', 'Cy']);
});

test('every column of labels is a coder, whatever its header', async () => {
  const readNames = async (getCells: (label: string, index: number) => object) =>
    (await readSheet(csvFormat(labeledRows.map((row, i) => ({ ...row, ...getCells(row.label, i) }))))).map(
      ({ name }) => name,
    );
  expect(await readNames((label) => ({ label: '', coder1: label, coder2: label }))).toEqual([
    'ann coder1',
    'ann coder2',
  ]);
  expect(await readNames((label) => ({ label1: label, 'Rater B': label }))).toEqual(['ann', 'ann 1', 'ann Rater B']);
  expect(await readNames((label, i) => ({ Bo: label, notes: 'hard to say', confident: i % 2 }))).toEqual(['ann', 'Bo']);
});

test('a corrected copy updates its coder, and a doubtful one is reported', async () => {
  const [ann] = await readSheet(csvFormat(labeledRows));
  const changeLabels = (name: string, count: number) => ({
    name,
    labels: ann.labels.map(([code, answer], i) => [code, i < count ? (answer + 1) % 3 : answer]),
  });
  for (const name of ['ann', 'Ann (1)', 'ann_corrected', 'ann - Copy', 'ann v2', 'ann 副本'])
    expect(mergeCoders([ann], [changeLabels(name, 15)])).toMatchObject({
      coders: [changeLabels('ann', 15)],
      diagnostics: [{ code: 'coder_updated', count: 15 }],
    });
  const addToGeneric = (coder) => mergeCoders([{ ...ann, name: 'talk-sample-1' }], [coder]);
  expect(addToGeneric(changeLabels('talk-sample-1 (1)', 3)).coders).toHaveLength(1);
  for (const coder of [changeLabels('talk-sample-1', 20), changeLabels('bo', 1)])
    expect(addToGeneric(coder)).toMatchObject({ coders: { length: 2 }, diagnostics: [{ code: 'coder_may_be_copy' }] });
  expect(addToGeneric(changeLabels('bo', 10))).toMatchObject({ coders: { length: 2 }, diagnostics: [] });
});

test('an invalid label or item is rejected with its row number', async () => {
  const expectRejection = (rows: object[]) => expect(readSheet(csvFormat(rows))).rejects;
  await expectRejection([labeledRows[0], { ...labeledRows[1], label: 'agree' }]).toMatchObject({
    code: 'unknown_coder_label',
    values: { row: '3' },
  });
  await expectRejection(['+', '-'].map((label) => ({ ...labeledRows[0], label }))).toMatchObject({
    code: 'conflicting_coder_labels',
  });
  await expectRejection([{ ...labeledRows[0], label: '' }]).toMatchObject({ code: 'no_labels' });
  await analyzeRows(engine, readSample('zh'));
  await expectRejection(labeledRows).toMatchObject({ code: 'unknown_item', values: { row: '2' } });
});
