import { expect } from 'vitest';
import { type AppDriver, test } from './support';

const getPeriodLabels = async (app: AppDriver) =>
  (await app.page.locator('.period-picker option').allInnerTexts()).slice(1);

async function selectPeriodCut(app: AppDriver, label: string) {
  await app.page.getByLabel('Divide into periods').selectOption({ label });
  await app.waitUntilIdle();
}

async function openSettings(app: AppDriver) {
  await app.openSample('en');
  await app.click('Settings');
}

test('periods are cut by number, by the calendar, and at typed and named boundaries', async ({ app }) => {
  await openSettings(app);
  await selectPeriodCut(app, 'Into equal numbers of comments');
  await app.enterText('Number of periods', '7');
  expect(await getPeriodLabels(app)).toHaveLength(7);
  await selectPeriodCut(app, 'By day');
  expect((await getPeriodLabels(app))[0]).toBe('Period 1: 10 Mar');
  await selectPeriodCut(app, 'Into equal spans of time');
  await app.enterText('Number of periods', '2');
  await app.click('Name or move these periods');
  await app.enterText('Boundary 2', '2025-03-12T00:00');
  await app.enterText('Name of the period from boundary 2', 'After the count');
  expect(await getPeriodLabels(app)).toEqual(
    ['Period 1: 10–11 Mar', 'Period 2: After the count'].map((label) =>
      expect.stringMatching(label.replace('–', '\\s?–\\s?')),
    ),
  );
  await app.click('Add a boundary');
  expect(await getPeriodLabels(app)).toHaveLength(3);
  await app.expectAccessible();
  await app.expectNoOverflow();
});

test('the date filter restricts the ranking, and an empty date range is rejected and reverted', async ({ app }) => {
  await openSettings(app);
  await app.enterText('To', '2025-03-10T23:59');
  expect(await app.getText('.leader-card h4 .chip')).toBe('sourdough_sentinel');
  expect(await app.getText('.leader-cards')).not.toContain('spokes_n_wrath');
  await app.enterText('From', '2030-01-01T00:00');
  expect(await app.getText('.failure-notice')).toContain('No comment falls within');
  expect(await app.page.getByLabel('From', { exact: true }).inputValue()).toBe('');
  await app.click('Undo');
  expect(await app.getText('.leader-cards')).toContain('spokes_n_wrath');
  expect(await app.page.getByRole('button', { name: 'Undo' }).isDisabled()).toBe(true);
});

test('likes, the half-life and excluding an author change the ranking', async ({ app }) => {
  await openSettings(app);
  const defaultRanking = await app.getText('.leader-cards');
  await app.click(app.page.getByLabel('Count likes as evidence'));
  const withoutLikes = await app.getText('.leader-cards');
  await app.enterText('A response counts half after this many hours', '0.1');
  expect(new Set([defaultRanking, withoutLikes, await app.getText('.leader-cards')]).size).toBe(3);
  await app.click('Restore the default periods and method');
  expect(await app.getText('.leader-cards')).toBe(defaultRanking);

  await app.enterText('Name of an author to exclude', 'nobody at all');
  expect(await app.getText('aside')).toContain('No author has that name');
  await app.enterText('Name of an author to exclude', 'granny_gearbox');
  expect(await app.page.locator('.leader-card h4').allInnerTexts()).not.toContainEqual(
    expect.stringContaining('granny_gearbox'),
  );
  await app.click('Remove: granny_gearbox');
  expect(await app.getText('.leader-cards')).toBe(defaultRanking);
});
