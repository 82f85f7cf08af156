import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { type AppDriver, createTextFile, test } from './support';

const getNumbers = async (app: AppDriver, selector: string) =>
  (await app.page.locator(selector).allInnerTexts()).map((text) => Number(text.replace('−', '-')));
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

const debateFile = createTextFile(
  'debate.csv',
  `id,parent,author,time,text
1,,ann,2024-03-01 10:00,The library should open on Sundays for students and families
2,,bob,2024-03-01 10:01,The swimming pool needs longer evening hours in summer
3,1,cy,2024-03-01 10:02,"I agree, a wonderful idea for exam revision season"
4,1,dee,2024-03-01 10:03,"Exactly, weekend reading rooms help working parents"
5,1,eve,2024-03-01 10:04,"I agree, children love borrowing picture books"
6,2,fay,2024-03-01 10:05,Lifeguards cost money during those late shifts
7,2,gus,2024-03-01 10:06,Heating bills would double across the whole building`,
);

test('the listed contributions sum to the score, and the selection is shared', async ({ app }) => {
  await app.openSample('en');
  const name = await app.getText('.leader-card h4 .chip');
  await app.click(app.page.locator('.timeline').getByRole('button', { name, exact: true }));
  expect(await app.page.locator('.leader-card h4 .chip').first().getAttribute('aria-current')).toBe('true');
  const [score] = await getNumbers(app, '.origins tfoot td');
  expect(score).toBeGreaterThan(10);
  expect(sum(await getNumbers(app, '.origins tbody td:last-child'))).toBeCloseTo(score, 1);
  expect(sum(await getNumbers(app, '.contributions .points'))).toBeCloseTo(score, 1);
  await app.click('Responses that agree');
  const [agreeingPoints] = await getNumbers(app, '.origins tbody td:last-child');
  expect(sum(await getNumbers(app, '.contributions .points'))).toBeCloseTo(agreeingPoints, 1);
  await app.expectAccessible();
  await app.expectNoOverflow();
});

test('a comment is shown in context with its cues highlighted, and corrections update the ranks', async ({ app }) => {
  await app.openFiles(debateFile);
  await app.click('Why? ann');
  await app.click(app.page.locator('.contributions .chip.comment', { hasText: 'wonderful' }));
  expect(await app.getText('.reply-context')).toContain('The library should open');
  expect(await app.page.locator('mark.positive').allInnerTexts()).toContain('wonderful');
  expect((await app.page.locator('mark.agree').allInnerTexts()).join('')).toContain('agree');
  await app.expectAccessible();

  expect(await app.getText('.leader-card')).toMatch(/3 agreed.*0 disagreed/s);
  await app.click(app.page.getByLabel('Disagrees', { exact: true }));
  expect(await app.getText('.leader-card')).toMatch(/2 agreed.*1 disagreed/s);
  await app.click(app.page.getByLabel('Negative', { exact: true }));
  expect(await app.page.getByText('Corrected by you').count()).toBe(2);

  await app.click(app.page.locator('.reply-context .chip.comment'));
  await app.click(app.page.getByLabel('Not an opinion'));
  expect(await app.getText('.leader-card h4 .chip')).toBe('bob');
  for (let i = 0; i < 3; i++) await app.page.keyboard.press('Control+z');
  await app.waitUntilIdle();
  expect(await app.getText('.leader-card')).toMatch(/ann.*3 agreed/s);
  await app.click('Redo');
  expect(await app.getText('.leader-card')).toMatch(/ann.*2 agreed/s);
  await app.click('‹ Back');
  expect(await app.getText('.highlighted-text')).toContain('wonderful');
});

test('the keyboard opens the panel, and Escape restores the focus', async ({ app }) => {
  await app.openFiles(debateFile);
  const getFocusedLabel = () => app.page.evaluate(() => document.activeElement.ariaLabel);
  await app.page.getByRole('button', { name: 'Why? bob' }).press('Enter');
  await app.waitUntilIdle();
  expect(await getFocusedLabel()).toBe('Why');
  await app.page.keyboard.press('Escape');
  await app.waitUntilIdle();
  expect([await getFocusedLabel(), await app.page.locator('aside').count()]).toEqual(['Why? bob', 0]);
});

test('a correction applies to the selected link, and concessions, spam and opinions can be marked', async ({ app }) => {
  await app.openFiles(createTextFile('mention.csv', readFileSync('tests/fixtures/rank/mention.csv', 'utf8')));
  const getCardText = (name: string) => app.page.locator('.leader-card', { hasText: name }).first().innerText();
  const getResponses = (name: string) =>
    app.page
      .locator('.leader-card', { has: app.page.getByLabel(`Why? ${name}`) })
      .locator('.responses')
      .innerText();
  const aliceResponses = await getResponses('alice');
  await app.click('Why? bob');
  await app.click(app.page.locator('.contributions .chip.comment', { hasText: 'brilliant' }));
  expect(await app.getText('.reply-context')).toContain('Late hours cost too much');
  await app.click(app.page.getByLabel('Reposts', { exact: true }));
  expect(await getResponses('bob')).toContain('1 only reposted');
  expect(await getResponses('alice')).toBe(aliceResponses);

  await app.click(app.page.getByLabel('Concession:'));
  expect(await getCardText('Late hours')).toContain('Persuaded 1 person');
  await app.click(app.page.getByLabel('An opinion', { exact: true }));
  expect(await app.getText('.opinion-weight')).toContain('multiplied by 1.00');
  await app.expectAccessible();
  await app.click(app.page.getByLabel('Spam:'));
  expect(await getCardText('Late hours')).not.toMatch(/Persuaded|reposted/);
});
