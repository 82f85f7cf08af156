import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import manifest from '../fixtures/formats/manifest.json';
import regressions from '../fixtures/regressions/manifest.json';
import { createMarkupFile, createTextFile, test } from './support';

const getFixturePath = (name: string) => `tests/fixtures/formats/${name}`;

test('the page opens every sample export', { timeout: 300_000 }, async ({ app }) => {
  for (const { file, expected } of manifest) {
    await app.openFiles(getFixturePath(file));
    await app.showView('import');
    const text = await app.getText();
    expect([file, await app.getState()]).toEqual([file, 'done']);
    expect(text).toContain(`Read ${JSON.parse(readFileSync(getFixturePath(expected), 'utf8')).length} comments`);
    expect(text).toContain(file);
  }
});

test('the page opens every regression input', { timeout: 600_000 }, async ({ app }) => {
  for (const { file, refused, comment_count } of regressions) {
    await app.openFiles(`tests/fixtures/regressions/${file}`);
    if (refused) {
      expect(await app.getText('[role=alert]')).toContain(file);
      continue;
    }
    await app.showView('import');
    expect([file, await app.getState()]).toEqual([file, 'done']);
    const text = await app.getText();
    expect(text).toContain(file);
    if (comment_count) expect(text).toContain(`Read ${comment_count.toLocaleString('en')} comments`);
  }
});

test('it opens a large workbook, and GB18030', async ({ app }) => {
  const rows = Array.from({ length: 8000 }, (_, index) => [`u${index % 50}`, `Point ${index} on item${index * 7919}`]);
  await app.openFiles({
    ...createTextFile('a.xlsx', ''),
    buffer: await writeWorkbook([['author', 'text'], ...rows]).toBuffer(),
  });
  await app.showView('import');
  expect(await app.getText()).toContain('Read 8,000 comments by 50 authors');
  await app.openFiles({
    ...createTextFile('a.csv', ''),
    buffer: Buffer.from('c6c0c2dbc4dac8dd0aced2b2bbcdacd2e2d5e2b8f6b7bdb0b8', 'hex'),
  });
  await app.showView('import');
  expect(await app.getText()).toContain('我不同意这个方案');
});

test('the report lists repairs, and a column can be corrected', async ({ app }) => {
  await app.openFiles(
    createTextFile('a.csv', 'id,parent,name,group,text\n1,,ann,x,Open late\n2,9,bo,x,Why not\n3,1,cy,x,Yes'),
  );
  await app.showView('import');
  expect(await app.getText()).toMatch(/by 3 authors[\s\S]*not in the data, kept without a link: 1\.\s+3/);
  await app.page.getByLabel('Author', { exact: true }).selectOption({ label: 'group' });
  await app.click('Read again');
  await app.showView('import');
  expect(await app.getText()).toContain('by 1 author');
  await app.expectAccessible();
  await app.expectNoOverflow(400);
});

test('an ambiguous date or a missing text column prompts the user', async ({ app }) => {
  await app.openFiles(createTextFile('a.csv', 'time,text\n05/03/2024,Open late'));
  expect(await app.getText('[role=alert]')).toContain('05/03/2024');
  await app.click('Day first');
  expect(await app.getState()).toBe('done');

  await app.openFiles(createTextFile('b.csv', 'author,city\nann,Open late\nbo,Why not'));
  expect(await app.getText('[role=alert]')).toContain('no text column');
  await app.expectAccessible();
  await app.page.getByLabel('Text', { exact: true }).first().selectOption({ label: 'city' });
  await app.click('Read again');
  expect(await app.getState()).toBe('done');
});

test('the preview shows markup as text, and nothing while names are hidden', async ({ app }) => {
  await app.openFiles(createMarkupFile());
  await app.showView('import');
  expect(await app.getText()).toContain('<img src=x');
  await app.togglePseudonyms();
  expect(await app.getText()).not.toContain('<img');
});

test('sheets are numbered while names are hidden', async ({ app }) => {
  const sheets = ['Replies to Mira', 'Replies to Tobin'].map((sheet, index) => ({
    sheet,
    data: [
      ['author', 'text'],
      [`ann${index}`, 'Open late'],
      [`bo${index}`, 'Why not'],
    ],
  }));
  await app.openFiles({ ...createTextFile('a.xlsx', ''), buffer: await writeWorkbook(sheets).toBuffer() });
  await app.showView('import');
  expect(await app.getText()).toContain('Replies to Tobin');
  await app.togglePseudonyms();
  expect(await app.getText()).toContain('Sheet 2');
  expect(await app.page.locator('main').innerHTML()).not.toMatch(/Mira|Tobin/);
});
