import { expect } from 'vitest';
import { injectedMarkup, test } from './support';

async function setCommentText(app, index, text) {
  await app.page.getByLabel('Text', { exact: true }).nth(index).fill(text);
  await app.waitUntilIdle();
}
const getChartLabel = (app) => app.page.locator('.chart').getAttribute('aria-label');

test('the lesson runs without an open discussion, and each suggested edit has its effect', async ({ app }) => {
  await app.showView('lesson');
  await app.click('Next: Sentiment');
  const getSecondItemText = () => app.page.locator('.comment-steps li').nth(1).innerText();
  expect(await getSecondItemText()).toContain('Positive');
  await setCommentText(app, 1, 'They are not great.');
  expect(await getSecondItemText()).toContain('Negative');
  await app.click('Undo edits');

  await app.click('Next: Links');
  expect(await getChartLabel(app)).toContain('5 → 1: Similar text');
  await setCommentText(app, 4, 'Something else entirely.');
  expect(await getChartLabel(app)).not.toContain('5 → 1');

  await app.click('Next: Decay');
  await app.page.getByRole('slider', { name: 'Half-life' }).fill('1');
  await app.waitUntilIdle();
  expect(await getChartLabel(app)).toContain('2 → 1: 50%');

  await app.click('Next: Rank');
  expect(await getChartLabel(app)).toMatch(/−0\.11 from 3/);
  await app.click(app.page.getByRole('radio', { name: 'Authors reached' }));
  expect(await getChartLabel(app)).toMatch(/\+0\.\d\d from 3/);

  await app.click('Next: Clusters');
  expect(await app.getText('.legend')).toContain('Stands apart');
  await app.page.getByRole('slider', { name: 'Radius' }).fill('2');
  await app.waitUntilIdle();
  expect(await app.getText('.legend')).not.toContain('Stands apart');
});

test('every step is accessible at 400 px, escapes markup, and does not change the open discussion', async ({ app }) => {
  await app.openSample('en');
  await app.showView('comments');
  const originalText = await app.getText();
  await app.showView('lesson');
  await setCommentText(app, 0, injectedMarkup);
  await app.page.getByLabel('Author', { exact: true }).first().fill('<b id=injected>');
  for (let step = 0; step < 6; step++) {
    await app.expectNoOverflow();
    await app.expectAccessible();
    expect(await app.page.locator('math[display]').count()).toBeGreaterThanOrEqual(Math.min(step, 1));
    await app.click(app.page.locator('main button.primary'));
  }
  await app.expectNoOverflow(1280);
  await app.page.setViewportSize({ width: 1280, height: 900 });
  await app.showView('comments');
  expect(await app.getText()).toBe(originalText);
});

test('the paper preset shows each negator that inverts a word', async ({ app }) => {
  await app.showView('lesson');
  await app.click('Next: Sentiment');
  await setCommentText(app, 0, 'It is not safe. It is wonderful. It is never not terrible.');
  expect(await app.page.locator('.comment-steps li').first().locator('.word').allInnerTexts()).toEqual([
    'safe +1 × not (−1) = −1',
    'wonderful +1',
    'terrible −1 × never (−1) × not (−1) = −1',
  ]);
});
