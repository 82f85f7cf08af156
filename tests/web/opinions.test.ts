import { expect } from 'vitest';
import { createOpinionCsv } from '../opinion-fixture';
import { createTextFile, test } from './support';

const getCardTitles = (app) => app.page.locator('.opinion-card h3').allTextContents();
const getCard = (app, index: number) => app.page.locator('.opinion-card').nth(index);

test('the first screen states the opinions, and marks the author of the prompt', async ({ app }) => {
  await app.openFiles(createTextFile('thread.csv', createOpinionCsv()));
  expect(await app.getText('.opinion-summary li')).toMatch(/30 people.*ruin the shops.*Led by Baker/s);
  const getLeaderCardText = (name: string) =>
    app.page.locator('.leader-card', { has: app.page.locator('h4', { hasText: name }) }).innerText();
  expect(await getLeaderCardText('Nurse')).toContain('Opinion 2');
  expect(await app.getText('.opinion-summary p')).toMatch(/Host posted the prompt\. About \d+ answered for and \d+/);
});

test('opinions can be edited, undone, shown under pseudonyms and saved in a project', async ({ app }) => {
  await app.openFiles(createTextFile('thread.csv', createOpinionCsv()));
  await app.showView('opinions');
  const originalTitles = await getCardTitles(app);
  expect(originalTitles).toEqual([30, 24, 18].map((size, i) => `Opinion ${i + 1} ${size} people · ${size} comments`));

  await app.click(getCard(app, 2).getByText('Edit', { exact: true }));
  await app.click('Dismiss');
  expect(await getCardTitles(app)).toEqual(originalTitles.slice(0, 2));
  await app.click('Undo');
  expect(await getCardTitles(app)).toEqual(originalTitles);

  await app.click(getCard(app, 0).getByText('Edit', { exact: true }));
  await app.click('Split in two');
  expect(await getCardTitles(app)).toHaveLength(4);
  await app.click('Discard your 1 change');

  await app.enterText('Name of opinion 1', 'With @Baker');
  await app.selectOption('Merge into…', { index: 2 });
  await app.click('Merge');
  await app.click(getCard(app, 0).getByText('All comments'));
  await app.selectOption('Move to…', { index: 2 });
  await app.click('Move');
  const editedTitles = ['Opinion 1 · With @Baker 47 people · 47 comments', 'Opinion 2 25 people · 25 comments'];
  expect(await getCardTitles(app)).toEqual(editedTitles);
  await app.click(getCard(app, 0).getByText('Who voiced it first'));
  await app.expectAccessible();

  await app.showView('export');
  const { name, bytes } = await app.downloadFile('Save the project');
  await app.page.reload();
  await app.openFiles({ name, mimeType: 'application/octet-stream', buffer: bytes });
  await app.showView('opinions');
  expect(await getCardTitles(app)).toEqual(editedTitles);

  await app.click(getCard(app, 1).locator('blockquote button'));
  await app.click(app.page.getByText('Which opinion it belongs to'));
  await app.selectOption('Move to…', { label: 'No opinion' });
  await app.click('Move');
  expect(await app.getText('.opinion-membership p')).toBe('It belongs to no opinion.');
  expect((await getCardTitles(app))[1]).toContain('24 people');

  await app.togglePseudonyms();
  await app.click(getCard(app, 0).getByText('Edit', { exact: true }));
  expect(await app.page.getByLabel('Name of opinion 1').inputValue()).toMatch(/^With (?!@Baker)/);
  expect(await app.page.locator('#app').innerHTML()).not.toContain('Baker');
  await app.expectNoOverflow();
});
