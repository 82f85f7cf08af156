import { expect } from 'vitest';
import { createMarkupFile, createTextFile, injectedMarkup, test } from './support';

const getCommentTexts = (app) => app.page.locator('.virtual-table .chip.comment').allInnerTexts();

async function searchComments(app, query) {
  await app.page.getByRole('searchbox').fill(query);
  await app.waitUntilIdle();
  return getCommentTexts(app);
}

test('search highlights matches, and does not match real names when pseudonyms are enabled', async ({ app }) => {
  const rows = ['1,,Quillon,Buses need (wide) lanes', '2,1,Bob,@Quillon drivers pay', '3,,Cat,Trams need lanes too'];
  await app.openFiles(createTextFile('few.csv', ['id,parent,author,text', ...rows].join('\n')));
  await app.showView('comments');
  expect(await searchComments(app, 'LANES (wide')).toEqual(['Buses need (wide) lanes']);
  expect(await app.page.locator('main mark').allInnerTexts()).toEqual(['(wide', 'lanes']);
  expect(await searchComments(app, 'quillon')).toHaveLength(2);
  await app.togglePseudonyms();
  expect(await searchComments(app, 'quillon')).toEqual([]);
  expect(await app.getText()).toContain('No comment matches');
});

test('a table above the maximum element height reaches its last row by scrolling and by keyboard', async ({ app }) => {
  const rowCount = 200_000;
  const rows = Array.from({ length: rowCount }, (_, i) => `user${i % 999},Remark n${i}`);
  await app.openFiles(createTextFile('long.csv', ['author,text', ...rows].join('\n')));
  await app.showView('comments');
  await app.click('Order');
  const scrollContainer = app.page.locator('.virtual-table');
  await scrollContainer.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  const lastRow = app.page.getByRole('button', { name: `Remark n${rowCount - 1}` });
  const [rowBox, containerBox] = [await lastRow.boundingBox(), await scrollContainer.boundingBox()];
  expect(rowBox.y + rowBox.height).toBeLessThanOrEqual(containerBox.y + containerBox.height);
  expect(rowBox.y).toBeGreaterThan(containerBox.y + containerBox.height - 80);
  expect((await getCommentTexts(app)).length).toBeLessThan(40);

  await lastRow.focus();
  const getFocusedText = () => app.page.evaluate(() => document.activeElement.textContent);
  for (const [key, expectedIndex] of [
    ['Home', 0],
    ['ArrowDown', 1],
    ['PageDown', 9],
    ['End', rowCount - 1],
  ]) {
    await app.page.keyboard.press(key);
    await expect.poll(getFocusedText, { timeout: 10_000 }).toBe(`Remark n${expectedIndex}`);
  }
});

test('rows can be selected and filtered, and markup is escaped', async ({ app }) => {
  await app.openFiles(createMarkupFile());
  await app.showView('comments');
  expect((await getCommentTexts(app))[0]).toContain(injectedMarkup);
  await app.click(app.page.locator('.virtual-table .chip.comment').first());
  expect(await app.page.locator('tr.selected').count()).toBe(1);
  await app.click(app.page.locator('.virtual-table .chip.author').first());
  await app.click(app.page.getByLabel(/Only by/));
  expect(await getCommentTexts(app)).toHaveLength(2);
  await app.expectAccessible();
  await app.expectNoOverflow();
});
