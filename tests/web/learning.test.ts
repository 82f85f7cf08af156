import { describe, expect } from 'vitest';
import {
  createDebateRows,
  createSentimentLabelRows,
  createStanceLabelRows,
  formatCsv,
  getTrueSentiment,
  getTrueStance,
} from '../wasm/debate';
import { type AppDriver, createMarkupFile, createTextFile, test } from './support';

async function openDebate(app: AppDriver, view: string) {
  await app.openFiles(createTextFile('debate.csv', formatCsv(createDebateRows())));
  await app.showView(view);
}

async function pressKey(app: AppDriver, key: string) {
  await app.page.keyboard.press(key);
  await app.waitUntilIdle();
}

async function uploadFile(app: AppDriver, button: string, text: string | Buffer) {
  await app.page.getByLabel(button).setInputFiles(createTextFile('given.csv', text.toString()));
  await app.waitUntilIdle();
}

const getLabelCounts = async (app: AppDriver) =>
  (await app.page.locator('.label-counts b').allInnerTexts()).map(Number);

describe('the sentiment model', () => {
  test('is labeled by keyboard, trained, applied and saved', async ({ app }) => {
    await openDebate(app, 'train');
    await app.click('Train on my labels');
    expect(await app.getText('[role=alert]')).toContain('at least 10 labels');

    await app.click('Start labelling');
    const seen = new Set<string>();
    for (let i = 0; i < 36; i++) {
      const text = await app.getText('.labeler-text');
      seen.add(text);
      await pressKey(app, { positive: '1', neutral: '2', negative: '3' }[getTrueSentiment(text)]);
    }
    expect(seen.size).toBe(36);
    await app.click('Train on my labels');
    expect(await app.getText()).toMatch(/” does better than the word lists: macro-F1 (9\d|100)/);
    await app.click('Use for the whole analysis');
    expect(await app.getText('h2')).toContain('your trained model');
    await app.expectAccessible();

    const model = await app.downloadFile('Save the model');
    await app.click('Go back to the word lists');
    expect(await app.getText('h2')).toContain('word lists');
    await uploadFile(app, 'Open a model', model.bytes);
    expect(await app.getText('h2')).toContain('your trained model');
    await app.expectNoOverflow(400);
  });

  test('labels can be undone, exported, cleared and imported', async ({ app }) => {
    await openDebate(app, 'train');
    await app.click('Start labelling');
    for (const key of ['1', 'ArrowRight', '3', '3', 'ArrowLeft', '2', '1', 'ArrowLeft', '0', 'Escape'])
      await pressKey(app, key);
    expect(await getLabelCounts(app)).toEqual([1, 1, 1]);
    expect(await app.getText(':focus')).toBe('Label more');

    const { bytes } = await app.downloadFile('Export CSV');
    await app.click('Clear all');
    expect(await getLabelCounts(app)).toEqual([0, 0, 0]);
    await uploadFile(app, 'Import CSV', bytes);
    expect(await getLabelCounts(app)).toEqual([1, 1, 1]);

    await app.click('Clear all');
    await uploadFile(
      app,
      'Import CSV',
      formatCsv([...createSentimentLabelRows(20), { text: 'Not from here', label: 'neutral' }]),
    );
    expect(await app.getText('.labeling')).toMatch(/Imported 20 labels.*not in this discussion.*row 22/s);
  });

  test('suggested words can be accepted and rejected', async ({ app }) => {
    await openDebate(app, 'train');
    await app.click('Accept: zorpy');
    await app.click('Reject: blicky');
    const getSuggestedWords = () => app.page.locator('.suggestion h4').allInnerTexts();
    expect((await getSuggestedWords()).filter((word) => /zorpy|blicky/.test(word))).toEqual([]);
    await app.click('Restore 1 rejected word');
    expect(await getSuggestedWords()).toContain('blicky');
  });
});

describe('stances', () => {
  test('are proposed, then named by labeling authors by keyboard', async ({ app }) => {
    await openDebate(app, 'stance');
    expect(await app.getText('h2')).toContain('two opposed groups, of 30 and 30 authors');
    await app.click('Start labelling');
    for (let i = 0; i < 12; i++)
      await pressKey(app, getTrueStance(await app.getText('.labeler-item b')) === 'for' ? '1' : '2');
    expect(await app.getText('h2')).toBe('An estimated 30 authors are for and 30 against.');
    expect(await app.getText('.stance-group')).toContain('bicycles');

    await app.page.getByLabel('Find an author').fill('USER59');
    await app.waitUntilIdle();
    expect(await app.getText('.evidence')).toMatch(/user59\s+Against.*(parking|taxes|lorries).*Answering back/s);
    await app.click('Compare the methods');
    expect(await app.getText('[aria-label="Compare the methods"]')).toMatch(
      /Refined \(default\)\s+100%.*Majority vote/s,
    );
    await app.expectAccessible();
    await app.expectNoOverflow(400);
  });

  test('are listed and exported in full, and a search replaces the selection', async ({ app }) => {
    const loners = Array.from({ length: 90 }, (_, index) => ({
      id: 10_000 + index,
      parent: '',
      author: `visitor${index}`,
      time: '2024-03-01T00:00:00.000Z',
      text: 'Hello',
    }));
    await app.openFiles(createTextFile('debate.csv', formatCsv([...createDebateRows(), ...loners])));
    await app.showView('stance');
    expect(await app.getText('h2')).toContain('90 more fit neither');
    expect(await app.page.locator('.virtual-table table').getAttribute('aria-rowcount')).toBe('151');
    const { bytes } = await app.downloadFile('Export all stances (CSV)');
    expect(String(bytes).trim().split('\n')).toHaveLength(151);

    await app.click(app.page.locator('.virtual-table tbody button').nth(1));
    await app.page.getByLabel('Find an author').fill('visitor89');
    await app.waitUntilIdle();
    expect(await app.getText('.evidence')).toContain('visitor89');
    await app.page.getByLabel('Find an author').fill('nobody');
    await app.waitUntilIdle();
    expect(await app.page.locator('.evidence').count()).toBe(0);
  });

  test('import labels and follows from files, and support pseudonyms', async ({ app }) => {
    await openDebate(app, 'stance');
    await uploadFile(app, 'Import CSV', 'author,stance\nann,for\n');
    expect(await app.getText('[role=alert]')).toContain('None of these names');
    await uploadFile(app, 'Import CSV', formatCsv(createStanceLabelRows(6)));
    await uploadFile(app, 'Add a follow list', 'follower,followed\nuser10,user0\n');
    expect(await app.getText()).toMatch(/30 authors are for.*Follow\s.*Remove 1 follow/s);

    await uploadFile(app, 'Add a follow list', 'follower,followed\nuser10,user0\nuser12,user0\n');
    await uploadFile(app, 'Add a follow list', 'follower,followed\nuser11,user1\n');
    expect(await app.getText()).toContain('Remove 3 follows');

    await app.togglePseudonyms();
    const { bytes } = await app.downloadFile('Export CSV');
    expect(`${await app.getText()}${bytes}`).not.toMatch(/user\d/);
    await app.click('Clear all');
    await uploadFile(app, 'Import CSV', bytes);
    expect(await getLabelCounts(app)).toEqual([3, 3]);
  });

  test('are restored with the project, as are sentiment labels and the model', async ({ app }) => {
    await openDebate(app, 'stance');
    await uploadFile(app, 'Import CSV', formatCsv(createStanceLabelRows(6)));
    await app.showView('train');
    await uploadFile(app, 'Import CSV', formatCsv(createSentimentLabelRows(40)));
    await app.click('Train on my labels');
    await app.click('Use for the whole analysis');
    const countsBeforeSave = await getLabelCounts(app);
    await app.showView('export');
    const { name, bytes } = await app.downloadFile('Save the project');

    await app.openSample('zh');
    await app.openFiles({ name, mimeType: 'application/octet-stream', buffer: bytes });
    await app.showView('train');
    expect([await getLabelCounts(app), await app.getText('h2')]).toEqual([
      countsBeforeSave,
      'Sentiment comes from your trained model.',
    ]);
    await app.showView('stance');
    expect([await getLabelCounts(app), await app.getText('h2')]).toEqual([
      [3, 3],
      'An estimated 30 authors are for and 30 against.',
    ]);
  });

  test('are not proposed without a real split, and markup is escaped', async ({ app }) => {
    await app.openFiles(createMarkupFile());
    await app.showView('stance');
    expect(await app.getText('h2')).toMatch(/too few disputes|Who is for/);
    await app.click('Start labelling');
    for (const key of '1212') await pressKey(app, key);
    expect(await app.getText('.evidence')).toContain('<img');
  });
});
