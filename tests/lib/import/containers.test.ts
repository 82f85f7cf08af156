import { readFileSync } from 'node:fs';
import { constants, gzipSync, zstdCompressSync } from 'node:zlib';
import { csvParseRows } from 'd3-dsv';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { collectBytes } from '../../../lib/import/bytes';
import { decompressGzip, decompressZstd } from '../../../lib/import/compression';
import { listXlsxSheets } from '../../../lib/import/xlsx';
import { listZipMembers } from '../../../lib/import/zip';
import { createPlainRows, formatCsv, importAndAnalyze, importDiscussion } from './support';
import { createXlsx, encodeText } from './writers';

const csv = Buffer.from(formatCsv(createPlainRows()));
const compressZstd = (bytes: Uint8Array) => zstdCompressSync(bytes, { params: { [constants.ZSTD_c_checksumFlag]: 1 } });

function flipByte(bytes: Uint8Array, offset: number) {
  const copy = Buffer.from(bytes);
  copy[(offset + copy.length) % copy.length] ^= 1;
  return copy;
}

describe('compression', () => {
  test.each([
    ['gzip', gzipSync, decompressGzip],
    ['zstd', compressZstd, decompressZstd],
  ])('%s restores any bytes, from any number of members', async (_, compress, decompress) => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.uint8Array(), { minLength: 1 }), fc.boolean(), async (parts, isJoined) => {
        const members = parts.map((part) => compress(part));
        const actual = await collectBytes(decompress(isJoined ? [Buffer.concat(members)] : members));
        expect(Buffer.from(actual)).toEqual(Buffer.concat(parts));
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  test.each([
    ['gzip', () => flipByte(gzipSync(csv), -6)],
    ['a truncated second gzip member', () => Buffer.concat([gzipSync(csv), gzipSync(csv).subarray(0, 40)])],
    ['zstd', () => flipByte(compressZstd(csv), -1)],
    ['zip', () => flipByte(zipSync({ 'a.csv': csv }, { level: 0 }), 100)],
  ])('a wrong checksum is refused: %s', async (_, createContent) => {
    await expect(importDiscussion(createContent())).rejects.toMatchObject({ code: 'damaged_archive' });
  });

  test('a zstd bomb is refused', async () => {
    await expect(importDiscussion(compressZstd(Buffer.alloc(80 << 20)))).rejects.toMatchObject({
      code: 'packed_too_tightly',
    });
  });

  test('GBK member names are decoded', async () => {
    const name = Buffer.from(encodeText('微博评论数据.csv', 'gbk')).toString('latin1');
    const placeholder = 'x'.repeat(name.length);
    const zip = Buffer.from(zipSync({ [placeholder]: csv }))
      .toString('latin1')
      .replaceAll(placeholder, name);
    expect((await importDiscussion(Buffer.from(zip, 'latin1'))).tables[0].file).toBe('comments.csv/微博评论数据.csv');
  });
});

test('Big5 follows the Encoding Standard, with the Hong Kong characters', async () => {
  const { comments } = await importAndAnalyze(Buffer.from('text\n\x9d\xef', 'latin1'), { encoding: 'big5' });
  expect(comments[0].text).toBe('嘅');
});

test('a guessed encoding is reported, and a given one is not', async () => {
  const content = encodeText(formatCsv(createPlainRows('zh')), 'gbk');
  expect((await importAndAnalyze(content)).findDiagnostic('guessed_encoding')?.values.encoding).toBe('gb18030');
  expect((await importAndAnalyze(content, { encoding: 'gbk' })).findDiagnostic('guessed_encoding')).toBeUndefined();
});

test.each([
  ['SQLite', 'SQLite format 3\0'],
  ['PDF', '%PDF-1.7'],
  ['7z', '7z\xbc\xaf\x27\x1c'],
  ['R data', 'X\n\0\0\0\x03'],
  ['Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:0'],
])('%s is refused by name, also inside gzip', async (format, head) => {
  for (const content of [Buffer.from(head, 'latin1'), gzipSync(Buffer.from(head, 'latin1'))])
    await expect(importDiscussion(content)).rejects.toMatchObject({ code: 'other_document', values: { format } });
});

describe('xlsx', () => {
  async function readRows(workbook: Uint8Array) {
    const [sheet] = await listXlsxSheets(await listZipMembers(workbook), async () => {});
    return csvParseRows(new TextDecoder().decode(await collectBytes((await sheet.readGrid()).encodeAsCsv())));
  }

  test.each(['', 'x:'])('every cell type is read, with the prefix "%s"', async (prefix) => {
    const stringsXml = `<si/><si><r><t xml:space="preserve">a </t></r><r><t>&#128077;</t></r><rPh><t>no</t></rPh></si>
      <si><t>line_x000A_"two"_x005F_x0041_</t></si>`;
    const rowsXml = `<row r="1"><c t="s" r="B1"><v>1</v></c><c t='s'>\n<v>2</v></c><c r="D1" s="1"/></row>
      <row><c s="1"><v>45356.375</v></c><c s="2"><v>45356</v></c><c s="1"><v>1764900000000000101</v></c></row>
      <row><c t="b"><v>1</v></c><c><f>=so true</f><v/></c><c t="str"><f>A1</f><v>x &lt; y</v></c></row>`;
    expect(await readRows(createXlsx(rowsXml, { stringsXml, prefix }))).toEqual([
      ['', 'a 👍', 'line\n"two"_x0041_'],
      ['2024-03-05 09:00:00', '45356', '1764900000000000101'],
      ['true', '==so true', 'x < y'],
    ]);
  });

  test('any grid that another library writes is read back', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a1 ,"<&\n评👍'), minLength: 1 });
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(cell, fc.option(cell), cell), { minLength: 1 }), async (rows) => {
        const actual = await readRows(await writeWorkbook([{ sheet: 'A', data: rows }]).toBuffer());
        expect(actual).toEqual(rows.map((row) => row.map((text) => text ?? '')));
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test('rows that span decompressed chunks are whole', async () => {
    const texts = Array.from({ length: 20_000 }, (_, index) => `评论 ${index}`);
    const rowsXml = texts.map((text) => `<row><c t="inlineStr"><is><t>${text}</t></is></c></row>`).join('');
    expect((await readRows(createXlsx(rowsXml))).flat()).toEqual(texts);
  });

  test('hidden and danmaku sheets are named, and can be chosen', async () => {
    const [hidden, danmaku] = ['hidden', 'danmaku'].map((name) =>
      readFileSync(`tests/fixtures/regressions/${name}-sheet.xlsx`),
    );
    const sheet = (await importAndAnalyze(hidden)).findDiagnostic('hidden_sheets')?.values.names;
    expect((await importDiscussion(hidden, { sheet })).tables).toMatchObject([{ sheet }]);
    expect((await importAndAnalyze(danmaku)).findDiagnostic('caption_tables')?.values.names).toContain('弹幕');
    expect((await importDiscussion(danmaku, { sheet: '弹幕' })).commentCount).toBe(6);
  });
});
