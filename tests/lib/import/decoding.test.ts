import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { buildZoneTable, openFiles, readTable } from '../../../lib/import';
import {
  createFile,
  createPlainRows,
  engine,
  formatCsv,
  formatJsonLines,
  getExpectedStructure,
  getStructure,
  importAndAnalyze,
  importDiscussion,
} from './support';
import { createXlsx, encodeText } from './writers';

const cleanCsv = formatCsv(createPlainRows());
const toBytes = (text: string) => Buffer.from(text);
const createWorkbook = (sheets: Record<string, unknown[][]>) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const formatWithSeparator = (separator: string) =>
  createPlainRows()
    .map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator))
    .join('\n');

test.each([
  ['semicolons', formatWithSeparator(';')],
  ['tabs', formatWithSeparator('\t')],
  ['bars', formatWithSeparator('|')],
  ['spaces after commas', formatWithSeparator(', ')],
  ['Windows line ends', cleanCsv.replaceAll('\n', '\r\n')],
  ['old Mac line ends', cleanCsv.replaceAll('\n', '\r')],
  [
    'a title, a separator hint and empty rows',
    `sep=,\nComments\n"Exported on 5 March, 2024",,,,\n\n${cleanCsv.replace('\nc4', '\n,,,,\n\nc4')}\n\n`,
  ],
  ['a total under the table', `${cleanCsv}\nTotal: 8,,,,`],
  ['UTF-16', Buffer.from(`\ufeff${formatWithSeparator('\t')}`, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(`\ufeff${cleanCsv}`, 'utf16le').swap16()],
  ['UTF-16 without a BOM', Buffer.from(cleanCsv, 'utf16le')],
  ['Windows-1252', Buffer.from(cleanCsv, 'latin1')],
  ['gzip', gzipSync(cleanCsv)],
  ['two gzip members', Buffer.concat([gzipSync(cleanCsv.slice(0, 99)), gzipSync(cleanCsv.slice(99))])],
  [
    'zip, among other files',
    zipSync({
      'a/comments.csv.gz': gzipSync(cleanCsv),
      'a/README.txt': toBytes('These are the comments.\nEnjoy them.'),
      '__MACOSX/._a': toBytes('\0\0'),
      'a/empty.csv': toBytes(''),
    }),
  ],
])('%s gives the clean result', async (_, content) => {
  expect(getStructure((await importAndAnalyze(content)).comments)).toEqual(getExpectedStructure());
});

test.each([
  ['gb18030', '用户名,评论内容\n小鹿,好主意，晚点关门很有帮助。\n青柠,我不同意', '我不同意'],
  ['big5', '暱稱,留言內容\n小鹿,好主意，晚點關門很有幫助。\n青檸,這個辦法太糟糕了', '這個辦法太糟糕了'],
  [
    'gb18030',
    `id,text\n${'1,Plain words come first\n'.repeat(30_000)}2,这个方案太糟糕了，街上已经够吵了。`,
    '这个方案太糟糕了，街上已经够吵了。',
  ],
  ['gb18030', `用户名,评论内容\n${'ann,Plain words come after\n'.repeat(2000)}bo,The end`, 'The end'],
  ['gb18030', 'author,text\nann,I love the 麻婆豆腐 at that place and would go\nbob,Me too 好吃', 'Me too 好吃'],
  ['big5', 'author,text\nann,I love the 麻婆豆腐 at that place and would go\nbob,Me too 好吃', 'Me too 好吃'],
])('%s is recognized', async (encoding, text, last) => {
  const { comments, report } = await importAndAnalyze(encodeText(text, encoding));
  expect([report.tables[0].encoding, comments.at(-1)?.text]).toEqual([encoding, last]);
});

test('one curly quote is read in UTF-8 and in Windows-1252, and the encoding can be given', async () => {
  const windows = Buffer.from('text\nThat\x92s fine', 'latin1');
  for (const content of [toBytes('text\nThat’s fine'), windows])
    expect((await importAndAnalyze(content)).comments[0].text).toBe('That’s fine');
  expect(
    (await importAndAnalyze(Buffer.from('text\n\xc3\xa9', 'latin1'), { encoding: 'windows-1252' })).comments[0].text,
  ).toBe('Ã©');
});

test('a damaged byte leaves the rest of a UTF-8 file readable', async () => {
  const content = Buffer.concat([toBytes('text\n好主意，晚点关门'), Buffer.of(0xe5), toBytes('\n我不同意\n')]);
  expect((await importAndAnalyze(content)).comments[1].text).toBe('我不同意');
});

test('home-made CSV: unquoted commas and stray quotes stay in the text', async () => {
  const { comments, diagnosticCounts } = await importAndAnalyze(
    'id,text,likes\n1,Yes, and soon,4\n2,"Open late" is not free,3\n3,"He said \\"no\\" twice",2\n',
  );
  expect(comments.map(({ text }) => text)).toEqual([
    'Yes, and soon',
    '"Open late" is not free',
    'He said \\"no\\" twice',
  ]);
  expect(diagnosticCounts).toMatchObject({ long_rows: 1, stray_quotes: 1 });
});

describe('workbooks', () => {
  const datedRows = createPlainRows().map((row, index) =>
    row.map((cell, columnIndex) =>
      index > 0 && columnIndex === 3 ? { value: new Date(cell), type: Date, format: 'yyyy-mm-dd hh:mm' } : cell || null,
    ),
  );
  const notes = [['About'], ['Collected by the town library in March.']];

  test('the sheets of comments are found among the others', async () => {
    const content = await createWorkbook({
      Notes: notes,
      One: [['Library hours'], [], ...datedRows.slice(0, 4)],
      Two: [datedRows[0], ...datedRows.slice(4)],
    });
    const { comments, report, diagnosticCounts } = await importAndAnalyze(content);
    expect(getStructure(comments)).toEqual(getExpectedStructure());
    expect(report.tables.map(({ sheet }) => sheet)).toEqual(['One', 'Two']);
    expect(diagnosticCounts).toMatchObject({ skipped_tables: 1, title_rows: 1 });
    expect((await importDiscussion(content, { sheet: 'two' })).commentCount).toBe(5);
    await expect(importDiscussion(content, { sheet: 'Three' })).rejects.toThrow('Its sheets are: Notes, One, Two.');
  });
});

describe('dates', () => {
  const importTimes = async (cells: string[], options = {}) =>
    (await importAndAnalyze(formatCsv([['time', 'text'], ...cells.map((cell) => [cell, 'Hi'])]), options)).comments.map(
      ({ time }) => time,
    );

  test('the date order comes from the whole column, or else from the options', async () => {
    const ambiguousDates = Array(1000).fill('05/03/2024');
    expect((await importTimes([...ambiguousDates, '13/03/2024']))[0]).toBe('2024-03-05T00:00:00Z');
    expect((await importTimes([...ambiguousDates, '05/13/2024']))[0]).toBe('2024-05-03T00:00:00Z');
    await expect(importTimes(ambiguousDates)).rejects.toMatchObject({
      code: 'ambiguous_dates',
      values: { value: '05/03/2024', row: '2' },
    });
    await expect(importTimes(['13/03/2024', '03/13/2024', '05/03/2024'])).rejects.toMatchObject({
      code: 'ambiguous_dates',
    });
    expect(await importTimes(['05/03/2024'], { dateOrder: 'day' })).toEqual(['2024-03-05T00:00:00Z']);
    expect(await importTimes(['03/03/2024'])).toEqual(['2024-03-03T00:00:00Z']);
  });

  test('zoneless times take the zone given, with its daylight saving time', async () => {
    expect(
      await importTimes(['2024-01-05 12:00', '2024-07-05 12:00', '2024-08-05T12:00:00Z'], { zone: 'America/New_York' }),
    ).toEqual(['2024-01-05T17:00:00Z', '2024-07-05T16:00:00Z', '2024-08-05T12:00:00Z']);
    expect(buildZoneTable('Europe/London').shifts).toContainEqual({
      from: Date.UTC(2024, 2, 31, 1),
      offset: 3_600_000,
    });
    expect(buildZoneTable('UTC-3:30')).toEqual({ name: '-03:30', shifts: [{ from: 0, offset: -12_600_000 }] });
    await expect(importTimes(['2024-01-05'], { zone: 'Mars/Olympus' })).rejects.toMatchObject({ code: 'unknown_zone' });
  });
});

describe('bad input gets a clear message', () => {
  const noise = Uint8Array.from({ length: 5000 }, (_, index) => (index * index * 7919) % 251);
  const zip = zipSync({ 'a.csv': toBytes(cleanCsv) });
  const createPadding = () => Buffer.alloc(80 << 20, '\n');
  const createZipWithFalseSize = () => {
    const bomb = Buffer.from(zipSync({ 'a.csv': createPadding() }, { level: 1 }));
    bomb.writeUInt32LE(100, 22);
    bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
    return bomb;
  };

  test.each<[string, () => string | Uint8Array]>([
    ['empty_file', () => ''],
    ['empty_file', () => '\ufeff \n\n'],
    ['no_comments', () => 'id,text\n'],
    ['no_comments', () => '[]'],
    ['binary_file', () => noise],
    ['binary_file', () => new Uint8Array(5000)],
    ['other_document', () => '%PDF-1.7\nobjects'],
    ['web_page', () => '<!DOCTYPE html><html><body>Hello'],
    ['damaged_workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['other_document', () => zipSync({ 'word/document.xml': toBytes('<a/>') })],
    ['too_many_cells', () => createXlsx('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')],
    ['damaged_workbook', () => zipSync({ 'xl/workbook.xml': toBytes('<a') })],
    ['damaged_archive', () => zip.subarray(0, zip.length / 2)],
    ['damaged_archive', () => gzipSync(cleanCsv).subarray(0, 100)],
    ['unclosed_quote', () => 'id,text\n1,"Cut sho'],
    ['cut_short', () => '[{"text": "a"}, {"text": "b'],
    ['cut_short', () => '<comments><comment><text>a'],
    ['bad_json', () => '[{"text": "a"} {"text": "b"}]'],
    ['too_deep', () => `${'['.repeat(5001)}${']'.repeat(5001)}`],
    ['too_deep', () => `{"text":"a"}\n{"text":"b","x":${'['.repeat(5001)}${']'.repeat(5001)}}`],
    ['too_deep', () => '<a>'.repeat(5002)],
    ['text_too_long', () => `id,text\n1,${'a'.repeat(2 ** 20 + 1)}\n`],
    ['row_too_long', () => `id,text\n1,"${'a\n'.repeat(9 << 20)}`],
    ['too_many_comments', () => `text\n${'a\n'.repeat(2_000_001)}`],
    ['packed_too_tightly', () => gzipSync(Buffer.concat([toBytes(cleanCsv), createPadding()]))],
    ['packed_too_tightly', () => zipSync({ 'a.csv': createPadding() }, { level: 1 })],
    ['damaged_archive', createZipWithFalseSize],
  ])('%s (%#)', async (code, createContent) => {
    await expect(importDiscussion(createContent())).rejects.toMatchObject({
      code,
      message: expect.stringMatching(/^comments\.csv/),
    });
  });

  test('a file past the size limit is rejected by its size', async () => {
    await expect(importDiscussion([{ ...createFile(cleanCsv), size: 2 ** 30 + 1 }])).rejects.toThrow('1 GB');
    await expect(importDiscussion([{ ...createFile('[{"text": "a"}]'), size: 2 ** 28 + 1 }])).rejects.toThrow('256 MB');
  });

  test('a line of JSON that is truncated is reported, and the rest is read', async () => {
    const { report, findDiagnostic } = await importAndAnalyze(
      `${formatJsonLines([{ text: 'a' }, { text: 'b' }])}\n{"text": "c`,
    );
    expect([report.commentCount, findDiagnostic('bad_lines')?.rows]).toEqual([2, [3]]);
  });

  test('a tree just within the nesting limit is read', async () => {
    const text = `${'{"user":"a","text":"Hi","replies":['.repeat(2400)}${']}'.repeat(2400)}`;
    expect(await importDiscussion(text)).toMatchObject({ commentCount: 2400, replyCount: 2399 });
  });
});

test('reading reports progress and can be canceled', async () => {
  const large = createFile(
    `id,text\n${Array.from({ length: 400_000 }, (_, index) => `${index},Point ${index}`).join('\n')}`,
  );
  const controller = new AbortController();
  const requestOptions = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(openFiles(engine, [large], {}, requestOptions)).rejects.toMatchObject({ name: 'AbortError' });
  expect((await importDiscussion(cleanCsv)).commentCount).toBe(8);
});

test('a non-discussion table is read from any format, by any of its names', async () => {
  const columnSpecs = { text: { synonyms: ['内容'] }, label: {}, note: { optional: true } };
  const expected = [{ text: 'Good, very', label: 'positive', note: '' }];
  for (const content of [
    'My labels\n LABEL ;内容\npositive;Good, very',
    '{"text":"Good, very","label":"positive"}',
    await createWorkbook({
      About: [['Read me']],
      Data: [
        ['text', 'label'],
        ['Good, very', 'positive'],
      ],
    }),
  ])
    expect(await readTable(engine, createFile(content), columnSpecs)).toMatchObject(expected);
  expect(await readTable(engine, createFile('text,label\n\na,b'), columnSpecs)).toMatchObject([{ row: 3 }]);
  await expect(readTable(engine, createFile('text,tone\na,b'), columnSpecs)).rejects.toThrow(
    'There is no label column. The columns found are: text, tone.',
  );
});
