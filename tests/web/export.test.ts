import { csvFormat } from 'd3-dsv';
import { expect } from 'vitest';
import { extractText, parseCsv } from '../lib/export/support';
import { type AppDriver, createMarkupFile, createTextFile, injectedMarkup, test } from './support';

async function downloadAllExports(app: AppDriver) {
  await app.showView('export');
  const files = [];
  for (const button of await app.page.locator('.export-buttons button').all()) {
    files.push(await app.downloadFile(button));
    // Chromium drops downloads that come faster than ten a second.
    await app.page.waitForTimeout(150);
  }
  return files;
}

const toUpload = ({ name, bytes }) => ({ name, mimeType: 'application/octet-stream', buffer: bytes });

test('every export is saved under a descriptive file name', async ({ app }) => {
  await app.openSample('zh');
  const files = await downloadAllExports(app);
  expect(files.map(({ name }) => name).join(' ')).toBe(
    'zh-report.html zh.bellwether zh-tables.xlsx zh-leaders.csv zh-periods.csv zh-people.csv zh-comments.csv zh-links.csv zh-opinions.csv zh-memberships.csv zh-structure.csv zh-centralities.csv zh-people.gexf zh-people.graphml',
  );
  for (const { name, bytes } of files)
    expect(extractText(bytes), name).toContain(
      name.includes('structure') ? 'density' : name.includes('memberships') ? 'opinion' : '六楼爬不动的鹅',
    );
  await app.expectAccessible();
  await app.expectNoOverflow(400);
});

test('markup is escaped in the report and the graphs, whose XML is well formed', async ({ app }) => {
  await app.openFiles(createMarkupFile());
  const files = await downloadAllExports(app);
  for (const { bytes } of files.slice(-2)) {
    const countXmlErrors = (xml: string) =>
      new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('parsererror, img').length;
    expect(await app.page.evaluate(countXmlErrors, extractText(bytes))).toBe(0);
  }
  await app.page.setContent(extractText(files[0].bytes));
  // The headline shortens a long name.
  expect(await app.getText('h1')).toContain(injectedMarkup.slice(0, 30));
  expect(await app.getText('body')).toContain(injectedMarkup);
  expect(await app.page.locator('img, #injected').count()).toBe(0);
  await app.expectAccessible();
  await app.expectNoOverflow(400);
});

test('a coded sample is imported, and is restored with its project', async ({ app }) => {
  await app.openSample('en');
  await app.showView('coding');
  await app.page.getByLabel('Reply pairs').fill('15');
  const rows = parseCsv((await app.downloadFile('Save as CSV')).bytes);
  expect(rows).toHaveLength(115);
  const createSheet = (name: string, labels: string[]) =>
    createTextFile(name, csvFormat(rows.map((row, i) => ({ ...row, label: labels[i % labels.length] }))));
  const addSheets = async (files) => {
    await app.page.getByLabel('Add filled-in sheets').setInputFiles(files);
    await app.waitUntilIdle();
  };
  await addSheets(createSheet('bad.csv', ['+', injectedMarkup]));
  expect(await app.getText('main [role=alert]')).toContain(`bad.csv: Row 3: "${injectedMarkup}"`);
  await addSheets([createSheet('ann.csv', ['+', '0', '-']), createSheet('bo.csv', ['+', '0', '-'])]);
  // The notice belongs to the import, so the project does not restore it.
  const copyNotice = /.*may be a copy of "ann".*/;
  expect(await app.getText()).toMatch(copyNotice);
  const getResultText = async () => (await app.getText()).replace(copyNotice, '').replace(/\n+/g, '\n').trim();
  const result = await getResultText();
  expect(result).toContain('the coders reach α = 1.00 on 100 items');
  await app.click(app.page.locator('main summary').first());
  await app.expectAccessible();

  await app.showView('export');
  const project = await app.downloadFile('Save the project');
  await app.openSample('zh');
  await app.openFiles(toUpload(project));
  await app.showView('coding');
  expect(await getResultText()).toBe(result);
  await app.expectNoOverflow(400);
});
