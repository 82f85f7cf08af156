import { csvFormat } from 'd3-dsv';
import { expect } from 'vitest';
import { parseCsv } from '../lib/export/support';
import { type AppDriver, createTextFile, test } from './support';

async function uploadCsv(app: AppDriver, name: string, content: string | object[]) {
  const text = typeof content === 'string' ? content : csvFormat(content);
  await app.page
    .locator('main :is(.labeling, .card) input[type=file]')
    .first()
    .setInputFiles(createTextFile(name, text));
  await app.waitUntilIdle();
}

test('labels exported from an earlier file land on the same texts of a later one', async ({ app }) => {
  const exportLabels = async () => parseCsv((await app.downloadFile('Export CSV')).bytes);
  await app.openFiles('tests/fixtures/faults/labels-earlier.csv');
  await app.showView('train');
  await app.click('Start labelling');
  for (const key of '123123') {
    await app.page.keyboard.press(key);
    await app.waitUntilIdle();
  }
  const earlier = await exportLabels();
  expect(earlier).toHaveLength(6);
  await app.openFiles('tests/fixtures/faults/labels-later.csv');
  await app.showView('train');
  await uploadCsv(app, 'labels.csv', earlier);
  expect(await app.getText('.labeling')).toMatch(/Imported 6 labels.*Matched labels by their text/s);
  const toPair = ({ text, label }) => [text, label];
  expect((await exportLabels()).map(toPair)).toEqual(earlier.map(toPair));
});

test('two coder columns are two coders, and a corrected copy adds none', async ({ app }) => {
  await app.openSample('en');
  await app.showView('coding');
  const rows = parseCsv((await app.downloadFile('Save as CSV')).bytes);
  const fillSheet = (changedCount: number) =>
    rows.map((row, i) => ({ ...row, coder1: '+0-'[i % 3], coder2: i < changedCount ? '0' : '+-'[i % 2] }));
  await uploadCsv(app, 'team.csv', fillSheet(0));
  await uploadCsv(app, 'team (1).csv', fillSheet(7));
  expect(await app.page.locator('.coders b').allInnerTexts()).toEqual(['team coder1', 'team coder2']);
  expect(await app.getText()).toContain('new version of "team coder2"; labels changed or added: 7');
});

test('label errors are worded in Chinese', async ({ app }) => {
  await app.openFiles('tests/fixtures/faults/class.csv');
  await app.click(app.page.locator('.app-header').getByText('中文'));
  const text = 'Congestion charges work better than bans.';
  const cases = [
    ['train', `text,label\n${text},maybe`, '第 2 行的标注是“maybe”'],
    ['train', `text,label\n${text},positive\n${text},negative`, '第 2 行与第 3 行对同一对象的标注不同'],
    ['stance', 'author,stance\nnobody,for', '这些名字都不在本讨论中：nobody'],
  ];
  for (const [view, csv, message] of cases) {
    await app.showView(view);
    await uploadCsv(app, 'labels.csv', csv);
    expect(await app.getText('.labeling [role=alert]')).toContain(message);
  }
});
