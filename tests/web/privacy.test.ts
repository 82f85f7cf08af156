import { readdirSync, readFileSync } from 'node:fs';
import { csvFormat } from 'd3-dsv';
import { expect } from 'vitest';
import { loadEngine } from '../../wasm/node-engine';
import {
  analyzeRows,
  createClassroomRows,
  exportToBuffer,
  extractText,
  identifyingPattern,
} from '../lib/export/support';
import { type AppDriver, createTextFile, test } from './support';

/** Returns a project file that also has real names in every user-editable field. */
async function createProjectFile() {
  const engine = await loadEngine();
  const context = await analyzeRows(engine, createClassroomRows(), {
    cut: 'custom',
    boundaries: [{ start: Date.UTC(2024, 2, 3), name: 'After Zelda spoke' }],
    words: [{ text: 'Yorick', weight: 2 }],
    excluded: [4],
  });
  const annotations = { positions: { 0: 'with xerxes_77', 1: 'with Zelda' } };
  const buffer = await exportToBuffer(engine, { ...context, name: 'Yorick.csv', annotations }, { kind: 'bellwether' });
  return { name: 'Yorick.bellwether', mimeType: 'application/gzip', buffer };
}

const getPageContent = (app: AppDriver) =>
  app.page.evaluate(() => {
    const inputs = document.querySelectorAll<HTMLInputElement>('input:not([type=file]), textarea');
    const html = [...document.body.querySelectorAll(':scope > :not(script)')].map(({ outerHTML }) => outerHTML);
    return [document.title, ...html, ...[...inputs].map(({ value }) => value)].join('\n');
  });

function expectNoName(text: string, label: string) {
  const matchIndex = text.search(identifyingPattern);
  expect.soft(matchIndex < 0 ? '' : text.slice(Math.max(0, matchIndex - 100), matchIndex + 40), label).toBe('');
}

test('with pseudonyms enabled, no view or exported file contains a real name after any control is used', {
  timeout: 600_000,
}, async ({ app }) => {
  await app.openFiles(await createProjectFile());
  expect(await getPageContent(app)).toMatch(identifyingPattern);
  await app.togglePseudonyms();
  const downloads = [];
  app.page.on('download', (download) => downloads.push(download));
  const expectNoNameInPage = async (label: string) => expectNoName(await getPageContent(app), label);

  for (const chip of ['main .chip.author', '.chip:not(.author)']) {
    await app.click(app.page.locator(chip).first());
    await expectNoNameInPage(`explanation, after ${chip}`);
  }
  await app.click('Settings');
  await expectNoNameInPage('settings');
  await app.page.keyboard.press('Escape');

  for (const view of readdirSync('web/views')) {
    await app.showView(view);
    await expectNoNameInPage(view);
    const controls = app.page.locator(
      'main :is(.segmented input, button.primary, .export-buttons button, .toolbar > button)',
    );
    for (let index = 0; index < Math.min(await controls.count(), 16); index++) {
      await controls.nth(index).dispatchEvent('click');
      await app.waitUntilIdle();
      await expectNoNameInPage(`${view}, control ${index}`);
    }
  }
  expect(downloads.length).toBeGreaterThan(10);
  for (const download of downloads) {
    const name = download.suggestedFilename();
    expectNoName(name + extractText(readFileSync(await download.path())), name);
  }
  expectNoName(await app.page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href])), 'storage');
});

test('with pseudonyms enabled, the import report and file name reveal no real name', async ({ app }) => {
  await app.openFiles(createTextFile('Yorick.csv', csvFormat(createClassroomRows().slice(1))));
  await app.togglePseudonyms();
  for (const view of ['leaders', 'import', 'start']) {
    await app.showView(view);
    expectNoName(await getPageContent(app), view);
  }
});

const fixturePath = (name: string) => `tests/fixtures/faults/${name}.csv`;

test('with pseudonyms enabled, no view, keyword or search of a class reveals a name', async ({ app }) => {
  await app.openFiles(fixturePath('class'));
  await app.togglePseudonyms();
  for (const view of readdirSync('web/views').filter((name) => name !== 'lesson')) {
    await app.showView(view);
    const text = await app.getText();
    expect(text, view).not.toMatch(/\b(ada|byron|jose|alvarez|anne|maria|lopez|datanerd)\b|dubois|禾禾|欧阳/i);
    expect(text, view).not.toMatch(/Will,|Will is|May makes/);
  }
  await app.showView('comments');
  for (const [query, isFound] of [
    ['footfall', true],
    ['Byron', false],
    ['禾禾', false],
  ] as const) {
    await app.page.getByRole('searchbox').first().fill(query);
    await expect.poll(() => app.page.locator('main mark').count(), { timeout: 10_000 }).toBe(isFound ? 1 : 0);
    await app.waitUntilIdle();
    expect(await app.page.locator('main mark').count()).toBe(isFound ? 1 : 0);
  }
});

test('with pseudonyms enabled, a refusal omits the file name', async ({ app }) => {
  await app.openFiles(fixturePath('class'));
  await app.togglePseudonyms();
  await app.openFiles(createTextFile('Yorick.csv', 'text\n"never closed'));
  expect(await app.getText('[role=alert]')).toContain('never closed');
  expectNoName(await getPageContent(app), 'refusal');
});

test('a reopened pseudonymous project says that it is pseudonymous', async ({ app }) => {
  await app.openFiles(fixturePath('class'));
  await app.showView('export');
  expect(await app.getText()).toContain('will hold people’s real names');
  await app.togglePseudonyms();
  const { name, bytes } = await app.downloadFile('Save the project');
  await app.togglePseudonyms();
  await app.openFiles({ name, mimeType: 'application/gzip', buffer: bytes });
  await app.showView('export');
  expect(await app.getText()).toContain('This discussion is pseudonymous');
});
