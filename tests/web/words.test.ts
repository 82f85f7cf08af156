import { expect } from 'vitest';
import { type AppDriver, createMarkupFile, createTextFile, injectedMarkup, test } from './support';

const scoreText = async (app: AppDriver, text: string) => {
  await app.page.getByLabel('A sentence to read').fill(text);
  await app.waitUntilIdle();
  return app.getText('.text-scorer .word-cloud');
};

async function addWord(app: AppDriver, word: string, weight: number) {
  await app.page.getByLabel('Word or phrase').fill(word);
  await app.page.getByLabel('Weight', { exact: true }).fill(String(weight));
  await app.click('Add');
}

const importList = async (app: AppDriver, text: string) => {
  await app.page.getByLabel('Import a list').setInputFiles(createTextFile('mine.csv', text));
  await app.waitUntilIdle();
};

test('words are added, overridden, saved and removed', async ({ app }) => {
  await app.openFiles(createMarkupFile());
  await app.showView('words');
  expect(await app.getText('.finding')).toContain('50% of the comments are positive, and 50% negative');

  await addWord(app, 'on brand', -3);
  expect(await scoreText(app, 'So on-brand')).toMatch(/Negative\s+So on-brand −/);
  const weightInput = app.page.getByLabel('Weight of awful');
  await weightInput.fill('4');
  await weightInput.press('Enter');
  await app.waitUntilIdle();
  expect(await app.getText('.finding')).toMatch(/100% of the comments are positive.*2 words, of which 1 occurs/s);

  const { bytes } = await app.downloadFile('Save the list');
  expect(String(bytes)).toContain('\n-3: on brand\n4: awful\n');
  await app.click('Remove awful');
  expect(await app.getText('.finding')).toContain('50% negative');
  await app.click('Remove all');
  expect(await scoreText(app, 'on brand')).toContain('No word here has a sentiment');
  await importList(app, String(bytes));
  expect(await app.getText('.finding')).toContain('2 words');

  await addWord(app, injectedMarkup, 1);
  await app.expectAccessible();
  await app.expectNoOverflow(400);
});

test('an invalid list is rejected with its row number, and the existing words remain', async ({ app }) => {
  await app.openFiles(createMarkupFile());
  await app.showView('words');
  await importList(app, 'word,weight\n遥遥领先,-3\n');
  await importList(app, 'word,weight\ngood,2\nbest,9\n');
  expect(await app.getText('main [role=alert]')).toContain('Row 3 needs a weight from -4 to 4');
  expect(await scoreText(app, '真是遙遙領先')).toContain('Negative');
  expect(await scoreText(app, 'Das ist nicht gut')).toContain('no word list');
});

test('a word that is a name is pseudonymized', async ({ app }) => {
  await app.openFiles(
    createTextFile('names.csv', 'id,parent,author,text\n1,,Yorick,Hello there\n2,1,Zelda,So like Yorick\n'),
  );
  await app.showView('words');
  await addWord(app, 'Yorick', -2);
  await app.togglePseudonyms();
  expect(await app.getText('.finding')).toContain('1 word, of which 1 occurs');
  expect(await app.page.locator('main').innerHTML()).not.toMatch(/yorick/i);
  expect(String((await app.downloadFile('Save the list')).bytes)).not.toMatch(/yorick/i);
});

test('a sentence gets the label of the model in use', async ({ app }) => {
  await app.openFiles(createMarkupFile());
  await app.showView('train');
  // The labels contradict the word lists.
  const rows = Array.from({ length: 40 }, (_, i) => (i % 2 ? `awful item${i},positive` : `great item${i},negative`));
  await app.page
    .getByLabel('Train on a labelled file')
    .setInputFiles(createTextFile('a.csv', `text,label\n${rows.join('\n')}`));
  await app.waitUntilIdle();
  await app.click('Use for the whole analysis');
  await app.showView('words');
  expect(await scoreText(app, 'awful')).toMatch(/^Positive\s+from your model/);
  await app.click('Undo');
  expect(await scoreText(app, 'awful')).toMatch(/^Negative/);
});
