import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { createTextFile, test } from './support';

test('each lazily loaded reader works in a worker that cannot iterate a ReadableStream', async ({ app }) => {
  await app.waitUntilIdle();
  for (const worker of app.page.workers())
    await worker.evaluate(() => Reflect.deleteProperty(ReadableStream.prototype, Symbol.asyncIterator));
  const readFixture = (name: string) => readFileSync(`tests/fixtures/${name}`);
  for (const [buffer, expectedText] of [
    [readFixture('formats/long-window.zst'), 'late hours'],
    [readFixture('regressions/comments-xls.xls'), '图书馆'],
    [readFixture('regressions/comments-parquet.parquet'), 'Mira Vale'],
    [gzipSync(readFixture('regressions/enc-euc_kr.csv')), '도서관은'],
    [readFixture('regressions/mailing-list.mbox'), 'Opening hours'],
    [readFixture('regressions/emoji-openpyxl.xlsx'), 'mira🌸'],
  ] as const) {
    await app.openFiles({ ...createTextFile('export', ''), buffer });
    await app.showView('import');
    expect(await app.getText()).toContain(expectedText);
  }
});
