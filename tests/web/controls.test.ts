// Notifications, pickers, browser history and table layout, which all views share.
import { expect } from 'vitest';
import { createDebateRows, formatCsv } from '../wasm/debate';
import { createTextFile, pageUrl, test } from './support';

const debateFile = createTextFile('debate.csv', formatCsv(createDebateRows()));

test('a rejected import is visible at any scroll position', async ({ app }) => {
  await app.page.setViewportSize({ width: 1280, height: 600 });
  await app.openFiles('samples/en.csv');
  for (const [scrollTop, csv, message] of [
    [120, 'author,city\nann,Open late\nbo,Why not', 'no text column'],
    [9000, 'time,text\n05/03/2024,Open late', '05/03/2024'],
  ] as const) {
    await app.page.evaluate((top) => scrollTo(0, top), scrollTop);
    await app.openFiles(createTextFile('a.csv', csv));
    await app.expectInViewport('.failure-notice [role=alert]', message);
  }
  await app.showView('import');
  await app.enterText('Time zone', 'Mars/Olympus');
  await app.expectInViewport('.failure-notice [role=alert]', 'Mars/Olympus');
  expect(await app.page.getByLabel('Time zone').inputValue()).toBe('Mars/Olympus');
});

test('rejected labels are explained in Chinese, in the viewport', async ({ app }) => {
  await app.page.setViewportSize({ width: 1280, height: 500 });
  await app.openFiles(debateFile);
  await app.click('中文');
  const [{ text }] = createDebateRows();
  for (const [view, rows, message] of [
    ['train', [{ text, label: 'sideways' }], 'sideways'],
    ['train', ['positive', 'negative'].map((label) => ({ text, label })), '行'],
    ['stance', [{ author: 'nobody', stance: 'for' }], '名'],
  ] as const) {
    await app.showView(view);
    await app.page.evaluate(() => scrollTo(0, 9000));
    await app.page.getByLabel('导入 CSV').setInputFiles(createTextFile('a.csv', formatCsv(rows)));
    await app.waitUntilIdle();
    const selector = 'main [role=alert], .notification';
    await app.expectInViewport(selector, message);
    expect(await app.getText(selector)).not.toMatch(/undefined|[a-z]+ [a-z]+ [a-z]+ [a-z]+/);
  }
});

test('a double click accepts one word, and rapid labeling drops no key', async ({ app }) => {
  await app.openFiles(debateFile);
  await app.showView('train');
  await app.page
    .getByRole('button', { name: /^Accept/ })
    .first()
    .dblclick({ delay: 60 });
  await app.waitUntilIdle();
  await app.click('Start labelling');
  // Further selections take longer than all the key presses.
  await app.page.workers()[0].evaluate(() => {
    const post = self.postMessage.bind(self);
    self.postMessage = (message) => void setTimeout(() => post(message), 1000);
  });
  await app.page.keyboard.type('123'.repeat(10));
  await app.waitUntilIdle();
  expect(await app.page.locator('.label-counts b').allInnerTexts()).toEqual(['10', '10', '10']);
  await app.showView('words');
  expect(await app.getText('.finding')).toContain('rated 1 word,');
});

test('any thread can be found, and is named by its title or URL slug', async ({ app }) => {
  const rows = Array.from({ length: 300 }, (_, thread) =>
    Array.from({ length: thread === 299 ? 2 : 4 }, (_, row) => ({
      id: `${thread}-${row}`,
      parent: thread === 0 && row > 0 ? '0-0' : '',
      thread: `https://forum.example.org/boards/general/t/about-the-topic-n${thread}/${thread}`,
      author: `member${row}`,
      text: thread + row === 0 ? 'Library hours\n\nShould it open late?' : `Remark ${row} on item${thread}`,
    })),
  ).flat();
  await app.openFiles(createTextFile('threads.csv', formatCsv(rows)));
  const picker = app.page.getByLabel('Thread', { exact: true });
  expect((await picker.locator('option').allInnerTexts()).slice(0, 3)).toEqual([
    'All 300 threads',
    'Library hours (4)',
    'about the topic n1 (4)',
  ]);
  await app.page.getByRole('combobox', { name: 'Search threads' }).fill('TOPIC n299');
  await app.waitUntilIdle();
  await app.expectAccessible();
  await app.click(app.page.getByRole('listbox').getByRole('option'));
  expect(await picker.locator(':checked').innerText()).toBe('about the topic n299 (2)');
});

test('an author to exclude is suggested, in any letter case', async ({ app }) => {
  await app.openSample('en');
  await app.click('Settings');
  await app.enterText('Name of an author to exclude', 'GRANNY_Gearbox');
  await app.page.getByRole('combobox', { name: 'Name of an author to exclude' }).fill('Sourd');
  await app.waitUntilIdle();
  await app.pressKey('ArrowDown');
  await app.pressKey('Enter');
  expect(await app.page.locator('aside .chip.author').allInnerTexts()).toEqual([
    'granny_gearbox',
    'sourdough_sentinel',
  ]);
});

test.for(['', '#leaders'])(
  'Back after opening a sample from "%s" returns to the landing screen',
  async (hash, { app }) => {
    await app.page.goto('about:blank');
    await app.page.goto(pageUrl + hash);
    await app.click(app.page.locator('[data-sample=en]'));
    await app.page.goBack();
    await app.waitUntilIdle();
    expect(await app.getText('h1')).toContain('Who led');
    await app.page.goForward();
    await app.waitUntilIdle();
    expect(await app.getText('.leader-cards')).toContain('sourdough_sentinel');
  },
);

test('beside the Why panel and on a phone, tables keep their columns and names stay on one line', async ({ app }) => {
  await app.openSample('en');
  const countColumns = () => app.page.locator('main th:visible').count();
  for (const view of ['authors', 'comments', 'compare']) {
    await app.page.setViewportSize({ width: 1280, height: 900 });
    await app.showView(view);
    const columnCount = await countColumns();
    await app.click(app.page.locator('main .chip.author').first());
    for (const width of [1280, 400]) {
      await app.expectNoOverflow(width);
      expect(await countColumns()).toBe(columnCount);
      const lineCounts = await app.page.locator('.chip.author bdi').evaluateAll((names) =>
        names.map((name) => {
          const range = document.createRange();
          range.selectNodeContents(name);
          return new Set([...range.getClientRects()].map(({ top }) => top)).size;
        }),
      );
      expect(Math.max(...lineCounts)).toBe(1);
    }
    await app.pressKey('Escape');
  }
});
