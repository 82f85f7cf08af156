import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { expect } from 'vitest';
import { type AppDriver, createTextFile, test } from './support';

const englishSample = readFileSync('samples/en.csv', 'utf8');
const getLeaderNames = (app: AppDriver) => app.page.locator('.leader-card h4 .chip').allInnerTexts();

test('the page is one file of at most 12 MB that cannot use the network, with its notices inside', async ({ app }) => {
  expect(statSync('dist/bellwether.html').size).toBeLessThanOrEqual(12_000_000);
  const policy = await app.page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/https?:|\*|'self'|connect-src/);
  await app.click(app.page.getByText('Third-party notices'));
  await app.page.locator('footer pre', { hasText: 'preact' }).waitFor();
});

test('the landing screen offers synthetic samples, is accessible and fits 400 px', async ({ app }) => {
  expect(await app.getState()).toBe('idle');
  expect(await app.getText('[data-sample=zh]')).toContain('invented');
  await app.expectAccessible();
  await app.expectNoOverflow();
  await app.openSample('zh');
  expect(await app.getState()).toBe('done');
  expect(await app.getText('header')).toContain('invented');
});

test.for(['en', 'zh'])('the page ranks %s.csv as the command line does', async (name, { app }) => {
  await app.openFiles(`samples/${name}.csv`);
  await app.click('Settings');
  for (const preset of ['default', 'paper']) {
    const args = ['dist/cli.js', 'analyze', `samples/${name}.csv`, '--json', '--preset', preset];
    const { periods } = JSON.parse(execFileSync(process.execPath, args, { stdio: 'pipe' }).toString());
    expect(periods.length).toBeGreaterThan(2);
    for (const { leaders } of periods) {
      await app.click('Next period');
      expect(await getLeaderNames(app)).toEqual(leaders.slice(0, 6).map(({ author }) => author));
      const shares = await app.page.locator('.leader-card > div > .byline > :first-child').allInnerTexts();
      for (const [index, share] of shares.entries())
        expect(Number.parseFloat(share) / 100).toBeCloseTo(leaders[index].score, 2);
    }
    await app.click('Next period');
    await app.click(app.page.getByLabel('Dynamic Opinion Rank', { exact: true }));
  }
});

test('files can be dropped or pasted, and several picked at once', async ({ app }) => {
  const [header, ...rows] = englishSample.trim().split('\n');
  const sliceCsv = (from: number, to: number) => [header, ...rows.slice(from, to)].join('\n');
  await app.page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'dropped.csv'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    sliceCsv(0, 30),
  );
  await app.waitUntilIdle();
  expect(await app.getText('.source')).toMatch(/^30 comments.*dropped\.csv$/);

  await app.page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    sliceCsv(0, 40),
  );
  await app.waitUntilIdle();
  expect(await app.getText('.source')).toMatch(/^40 comments.*Pasted text$/);

  await app.openFiles([createTextFile('a.csv', sliceCsv(0, 25)), createTextFile('b.csv', sliceCsv(25, 60))]);
  expect(await app.getText('.source')).toMatch(/^60 comments.*a\.csv, b\.csv$/);
});

test('an invalid file is rejected, and the previous result remains usable', async ({ app }) => {
  await app.openSample('en');
  const initial = await getLeaderNames(app);
  await app.openFiles(createTextFile('empty.csv', ''));
  expect(await app.getState()).toBe('error');
  expect(await app.getText('[role=alert]')).toMatch(/could not be opened.*(empty|no comments).*previous result/is);
  expect(await getLeaderNames(app)).toEqual(initial);
  await app.expectAccessible();
  await app.click(app.page.locator('.leader-card h4 .chip').first());
  expect(await app.getText('.explanation h2')).toBe(initial[0]);
});

test('a long import shows progress and can be canceled', async ({ app }) => {
  await app.openSample('en');
  const initial = await app.getText('.finding');
  await app.page.evaluate(() => {
    const rows = Array.from(
      { length: 900_000 },
      (_, i) => `${i + 1},${i >> 1 || ''},p${i % 9973},a long word${i % 7919} on item${i % 613}`,
    );
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([['id,parent,author,text', ...rows].join('\n')], 'large.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  expect(await app.getState()).toBe('working');
  await app.click('Cancel');
  expect(await app.getState()).toBe('done');
  await app.click('Next period');
  await app.click('Previous period');
  expect(await app.getText('.finding')).toBe(initial);
});

test('a worker crash is reported, and the same data and settings are restored', async ({ app }) => {
  await app.openSample('en');
  await app.click('Settings');
  await app.click(app.page.getByLabel('Dynamic Opinion Rank', { exact: true }));
  const initial = await app.getText('.leader-cards');
  await app.page.workers()[0].evaluate(() => {
    self.postMessage = ((post) => (message) => {
      if ('result' in message) throw new WebAssembly.RuntimeError('unreachable');
      post(message);
    })(self.postMessage.bind(self));
  });
  await app.click(app.page.locator('.leader-card h4 .chip').first());
  expect(await app.getText('.failure-notice')).toContain('restarted');
  await app.click('Next period');
  await app.click('Previous period');
  expect(await app.getText('.leader-cards')).toBe(initial);
});

test('a worker that terminates without an error event is replaced once the user cancels', async ({ app }) => {
  await app.openSample('en');
  await app.page.workers()[0].evaluate(() => void setTimeout(self.close));
  await app.page.locator('input[type=file]').first().setInputFiles('samples/zh.csv');
  await app.click('Cancel');
  expect(await app.getText('.failure-notice')).toContain('restarted');
  await app.click('Next period');
  expect(await app.getText('.finding')).toContain('sourdough_sentinel');
});

test('pseudonyms enabled during an import apply to its result', async ({ app }) => {
  await app.page.evaluate(() => {
    document.querySelector<HTMLElement>('[data-sample=en]').click();
    document.querySelector<HTMLElement>('.app-header .switch input').click();
  });
  await app.waitUntilIdle();
  expect(await app.getText()).toContain('The lead passed');
  expect(await app.getText()).not.toContain('sourdough_sentinel');
});

test('discarding unsaved changes requires confirmation, and a project file restores them', async ({ app }) => {
  const label = app.page.locator('.leader-card input').first();
  await app.openFiles('samples/en.csv');
  await label.fill('Keep the parking');
  await label.press('Enter');
  const dialogMessages: string[] = [];
  app.page.on('dialog', (dialog) => dialogMessages.push(dialog.message()) && dialog.dismiss());
  await app.openFiles('samples/zh.csv');
  expect(await label.inputValue()).toBe('Keep the parking');

  await app.showView('export');
  const { name, bytes } = await app.downloadFile('Save the project');
  await app.openFiles('samples/zh.csv');
  expect(await label.inputValue()).toBe('');
  await app.openFiles({ name, buffer: bytes, mimeType: 'application/octet-stream' });
  expect(await label.inputValue()).toBe('Keep the parking');
  expect(dialogMessages).toEqual([expect.stringContaining('save a project')]);
});
