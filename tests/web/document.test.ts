// The document: one undo history, unsaved changes, and what survives a change of view, scope or import options.
import { expect } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { createDebateRows, createSentimentLabelRows, formatCsv } from '../wasm/debate';
import { type AppDriver, createTextFile, test } from './support';

const debateFile = createTextFile('debate.csv', formatCsv(createDebateRows()));

/** Two threads, a month apart, of 24 comments each: a post by its host, and hourly replies to it. Times have no zone. */
const forumFile = createTextFile(
  'forum.csv',
  formatCsv(
    ['Zelda Quill', 'Yorick Vane'].flatMap((host, thread) =>
      Array.from({ length: 24 }, (_, hour) => ({
        id: `${thread}-${hour}`,
        parent: hour ? `${thread}-0` : '',
        thread: `t${thread}`,
        author: hour ? `member${hour}` : host,
        time: `2024-0${3 + thread}-05 ${String(hour).padStart(2, '0')}:00`,
        text: hour ? `I agree about matter${thread}x${hour}` : `Proposal ${thread}: open the library late`,
      })),
    ),
  ),
);

const getPositionInput = (app: AppDriver) => app.page.locator('.leader-card .label-input').first();
const getPeriodLabels = async (app: AppDriver) =>
  (await app.page.locator('.period-picker option').allInnerTexts()).slice(1);
const isUnsaved = (app: AppDriver) => app.page.locator('.unsaved-link').isVisible();

async function countLabels(app: AppDriver) {
  const counts = await app.page.locator('.label-counts b').allInnerTexts();
  return counts.reduce((sum, count) => sum + Number(count), 0);
}

async function enterPosition(app: AppDriver, text: string) {
  await getPositionInput(app).fill(text);
  await app.pressKey('Enter');
}

async function importLabels(app: AppDriver, count: number) {
  await app.showView('train');
  const file = createTextFile('labels.csv', formatCsv(createSentimentLabelRows(count)));
  await app.page.getByLabel('Import CSV').setInputFiles(file);
  await app.waitUntilIdle();
}

async function saveProject(app: AppDriver) {
  await app.showView('export');
  const { name, bytes } = await app.downloadFile('Save the project');
  await app.waitUntilIdle();
  return { name, buffer: bytes, mimeType: 'application/octet-stream' };
}

/** Opens `forumFile` on its first thread, with a period named "Evening" from 18:00. */
async function openForumWithNamedPeriod(app: AppDriver) {
  await app.openFiles(forumFile);
  await app.click('Settings');
  await app.selectOption('Thread', { index: 1 });
  await app.selectOption('Divide into periods', { label: 'Into equal spans of time' });
  await app.enterText('Number of periods', '2');
  await app.click('Name or move these periods');
  await app.enterText('Boundary 2', '2024-03-05T18:00');
  await app.enterText('Name of the period from boundary 2', 'Evening');
}

test('a project opens in a browser that cannot iterate a ReadableStream', async ({ app }) => {
  await app.openSample('en');
  await app.page.workers()[0].evaluate(() => {
    delete ReadableStream.prototype[Symbol.asyncIterator];
    delete ReadableStream.prototype.values;
  });
  await app.openFiles(forumFile);
  await enterPosition(app, 'Open late');
  const project = await saveProject(app);
  await app.openSample('zh');
  await app.openFiles(project);
  expect(await app.getState()).toBe('done');
  expect(await getPositionInput(app).inputValue()).toBe('Open late');
});

test('only a project with real names counts as saved', async ({ app }) => {
  await app.openFiles(forumFile);
  expect(await isUnsaved(app)).toBe(false);
  await enterPosition(app, 'Open late');
  await app.togglePseudonyms();
  await saveProject(app);
  await app.togglePseudonyms();
  const prompts: string[] = [];
  app.page.on('dialog', (dialog) => prompts.push(dialog.message()) && dialog.dismiss());
  await app.openFiles(debateFile);
  expect(prompts).toEqual([expect.stringContaining('unsaved changes')]);

  await saveProject(app);
  await app.togglePseudonyms();
  expect(await isUnsaved(app)).toBe(false);
  await app.click('Undo');
  expect(await isUnsaved(app)).toBe(true);
  await app.click('Redo');
  expect(await isUnsaved(app)).toBe(false);
});

test('a label that is edited under pseudonyms keeps real names', async ({ app }) => {
  await app.openFiles(forumFile);
  await app.selectOption('Thread', { index: 1 });
  await enterPosition(app, 'with Yorick Vane, see ann@example.org');
  await app.togglePseudonyms();
  const displayed = await getPositionInput(app).inputValue();
  expect(displayed).not.toMatch(/Yorick|ann@/);
  const hostPseudonym = await app.getText('.leader-card h4 .chip');
  await enterPosition(app, `${hostPseudonym} sides ${displayed} today`);
  expect(await getPositionInput(app).inputValue()).toBe(`${hostPseudonym} sides ${displayed} today`);
  await app.togglePseudonyms();
  expect(await getPositionInput(app).inputValue()).toBe(
    'Zelda Quill sides with Yorick Vane, see ann@example.org today',
  );
});

test('Ctrl+Z undoes labels, positions and settings in reverse order', async ({ app }) => {
  await app.openFiles(debateFile);
  await app.click('Settings');
  await app.enterText('A response counts half after this many hours', '5');
  const halfLife = app.page.getByLabel('A response counts half after this many hours');
  await enterPosition(app, 'More bicycles');
  await app.pressKey('Control+z');
  expect([await getPositionInput(app).inputValue(), await halfLife.inputValue()]).toEqual(['', '5']);

  await app.showView('train');
  await app.click('Start labelling');
  await app.pressKey('1');
  const secondText = await app.getText('.labeler-text');
  await app.pressKey('3');
  await app.pressKey('Control+z');
  await app.expectInViewport('.notification', 'Undone: sentiment labels');
  expect([await countLabels(app), await app.getText('.labeler-text')]).toEqual([1, secondText]);
  await app.pressKey('Control+z');
  expect([await countLabels(app), await halfLife.inputValue()]).toEqual([0, '5']);
  await app.pressKey('Control+z');
  expect([await halfLife.inputValue(), await isUnsaved(app)]).toEqual(['', false]);
});

test('a label given while a setting is being rejected is kept', async ({ app }) => {
  await app.openFiles(forumFile);
  await app.click('Settings');
  await app.page.getByLabel('From', { exact: true }).fill('2030-01-01T00:00');
  await app.page.evaluate(() => {
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    const input = document.querySelector<HTMLInputElement>('.leader-card .label-input');
    input.value = 'Open late';
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await app.waitUntilIdle();
  expect(await app.getState()).toBe('error');
  expect(await app.page.getByLabel('From', { exact: true }).inputValue()).toBe('');
  expect(await getPositionInput(app).inputValue()).toBe('Open late');
});

test('cleared labels, a trained model and a search survive a change of view', async ({ app }) => {
  await app.openFiles(debateFile);
  await importLabels(app, 40);
  await app.page.getByRole('button', { name: 'Train on my labels' }).click();
  await app.showView('comments');
  await app.enterText('Search', 'bicycles');
  const searchResult = await app.getText('.finding');
  await app.showView('train');
  expect(await app.getText()).toContain('cross-validation on 40 labels');
  await app.click('Clear all');
  await app.showView('comments');
  expect(await app.page.getByLabel('Search', { exact: true }).inputValue()).toBe('bicycles');
  expect(await app.getText('.finding')).toBe(searchResult);
  await app.click('Undo');

  const project = await saveProject(app);
  await app.openSample('zh');
  await app.openFiles(project);
  await app.showView('train');
  expect(await countLabels(app)).toBe(40);
  expect(await app.getText()).toContain('cross-validation on 40 labels');
});

test('named periods survive another cut, time origin or thread, and do not cut other threads', async ({ app }) => {
  await openForumWithNamedPeriod(app);
  const namedPeriods = await getPeriodLabels(app);
  expect(namedPeriods[1]).toContain('Evening');
  await app.selectOption('Divide into periods', { label: 'By day' });
  await app.selectOption('Divide into periods', { label: 'At my own boundaries' });
  expect(await getPeriodLabels(app)).toEqual(namedPeriods);

  for (let toggle = 0; toggle < 2; toggle++) await app.click(app.page.getByLabel('Count time from when each thread'));
  expect(await getPeriodLabels(app)).toEqual(namedPeriods);

  await app.selectOption('Thread', { index: 2 });
  expect((await getPeriodLabels(app)).join()).not.toMatch(/Evening|Mar/);
  expect(await app.getText('.leader-card h4')).toContain('Yorick Vane');
  const project = await saveProject(app);
  await app.openFiles(project);
  await app.selectOption('Thread', { index: 1 });
  expect(await getPeriodLabels(app)).toEqual(namedPeriods);
});

test('two boundaries cannot coincide, and an added one halves the comments of a period', async ({ app }) => {
  await openForumWithNamedPeriod(app);
  await app.enterText('Boundary 1', '2024-03-05T18:00');
  await app.expectInViewport('.notification', 'Another boundary');
  expect(await app.page.getByLabel('Boundary 1', { exact: true }).inputValue()).toBe('2024-03-05T00:00');

  // The month of silence between the two threads must get no boundary.
  await app.selectOption('Thread', { index: 0 });
  await app.selectOption('Divide into periods', { label: 'Into equal spans of time' });
  await app.enterText('Number of periods', '1');
  await app.click('Name or move these periods');
  for (let count = 0; count < 3; count++) await app.click('Add a boundary');
  const inputs = await app.page.locator('.boundary [type=datetime-local]').all();
  expect(await Promise.all(inputs.map((input) => input.inputValue()))).toEqual(
    ['03-05T00', '03-05T12', '04-05T00', '04-05T12'].map((time) => `2024-${time}:00`),
  );
});

test('pasted text replaces the discussion as an undo step', async ({ app }) => {
  await app.openSample('en');
  await enterPosition(app, 'Keep the parking');
  const finding = await app.getText('.finding');
  await app.pasteText('A first line of some stray text\nAnd a second line of the same');
  await app.expectInViewport('.notification', 'Undo returns to the previous discussion');
  await app.pressKey('Control+z');
  expect([await app.getText('.finding'), await getPositionInput(app).inputValue()]).toEqual([
    finding,
    'Keep the parking',
  ]);
  await app.click('Redo');
  expect(await app.getText('.source')).toContain('Pasted text');
});

test('reading again in another zone keeps the thread, labels, boundaries and coders, and can be undone', async ({
  app,
}) => {
  await openForumWithNamedPeriod(app);
  await enterPosition(app, 'Open late');
  await app.enterText('Name of an author to exclude', 'member23');
  await app.showView('coding');
  const [header, ...rows] = String((await app.downloadFile('Save as CSV')).bytes)
    .trim()
    .split(/\r?\n/);
  const labelColumn = header.replaceAll('"', '').split(',').indexOf('label');
  const sheet = [header, ...rows.map((row) => row.split(',').with(labelColumn, '+').join())].join('\n');
  await app.page.getByLabel('Add filled-in sheets').setInputFiles(createTextFile('ann.csv', sheet));
  await app.waitUntilIdle();
  const codingResult = await app.getText('.finding');

  await app.showView('import');
  await app.enterText('Time zone', 'Asia/Tokyo');
  await app.expectInViewport('.notification', 'corrections and labels are kept');
  await app.showView('coding');
  expect(await app.getText('.finding')).toBe(codingResult);
  await app.showView('leaders');
  expect(await getPositionInput(app).inputValue()).toBe('Open late');
  expect(await app.page.getByLabel('Thread', { exact: true }).first().inputValue()).toBe('1');
  expect(await app.page.getByLabel('Boundary 2', { exact: true }).inputValue()).toBe('2024-03-05T18:00');
  expect(await app.getText('aside')).toMatch(/Tokyo.*member23/s);

  await app.showView('import');
  await app.click('Undo');
  expect(await app.page.getByLabel('Time zone').inputValue()).toBe('');
  expect(await app.getText('.finding')).toContain('UTC');
});

test('resetting the import options restores the inferred columns, and dropped labels are reported', async ({ app }) => {
  await app.openFiles(forumFile);
  await enterPosition(app, 'Open late');
  await app.showView('import');
  await app.selectOption('Author', { label: 'thread' });
  await app.click('Read again');
  await app.expectInViewport('.notification', 'Removed 1 correction, label or setting');
  await app.click('Reset to automatic');
  expect(await app.page.getByLabel('Author', { exact: true }).locator(':checked').innerText()).toBe('author');
  expect(await app.getText('.finding')).toContain('25 authors');
});

test('each sheet has its own columns, and one can be left out', async ({ app }) => {
  const sheets = ['North', 'South', 'West'].map((sheet) => ({
    sheet,
    data: [
      ['author', 'group', 'team', 'text'],
      ...[1, 2, 3].map((row) => [`${sheet}${row}`, `${sheet} group`, `team ${row % 2}`, `Opinion ${row} of ${sheet}`]),
    ],
  }));
  await app.openFiles({ ...createTextFile('a.xlsx', ''), buffer: await writeWorkbook(sheets).toBuffer() });
  await app.showView('import');
  await app.selectOption('Author', { label: 'group' });
  await app.selectOption('File or sheet', { index: 1 });
  await app.selectOption('Author', { label: 'team' });
  await app.click('Read again');
  expect(await app.getText('.finding')).toContain('9 comments by 6 authors');

  for (const expected of ['6 comments by 3 authors', '9 comments by 6 authors']) {
    await app.selectOption('File or sheet', { index: 2 });
    await app.click(app.page.getByLabel('Include this table'));
    await app.click('Read again');
    expect(await app.getText('.finding')).toContain(expected);
  }
});
