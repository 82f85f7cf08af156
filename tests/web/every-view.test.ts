// Invariants checked for every directory in web/views.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import { expect } from 'vitest';
import { createMarkupFile, test } from './support';

const viewNames = readdirSync('web/views').filter((viewName) => existsSync(`web/views/${viewName}/view.tsx`));

test('every view is in the navigation, and escapes markup', async ({ app }) => {
  await app.openFiles(createMarkupFile());
  const links = await app.page
    .locator('nav a')
    .evaluateAll((elements) => elements.map((link) => link.getAttribute('href')));
  expect(links.toSorted()).toEqual(viewNames.map((viewName) => `#${viewName}`));
  for (const viewName of viewNames) {
    await app.showView(viewName);
    expect(await app.page.locator('main .note.error, main img, #injected').allTextContents(), viewName).toEqual([]);
  }
});

test('with pseudonyms enabled, no view shows a real name, and each fits 400 px in Chinese', async ({ app }) => {
  const names = new Set(csvParse(readFileSync('samples/zh.csv', 'utf8')).map(({ author }) => author));
  names.delete('');
  await app.togglePseudonyms();
  await app.openSample('zh');
  await app.click('中文');
  for (const viewName of viewNames) {
    await app.showView(viewName);
    await app.expectNoOverflow();
    const html = await app.page.locator('#app').innerHTML();
    expect(
      [...names].filter((name) => html.includes(name)),
      viewName,
    ).toEqual([]);
    expect(await app.getText('main h2'), viewName).toMatch(/\p{Script=Han}/u);
  }
});

test.for(viewNames)('%s has no accessibility violations in the dark theme', async (viewName, { app }) => {
  await app.click('Use the dark theme');
  await app.openSample('en');
  await app.showView(viewName);
  await app.expectAccessible();
});
