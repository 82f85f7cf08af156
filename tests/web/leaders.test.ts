import { expect } from 'vitest';
import { type AppDriver, createMarkupFile, createTextFile, injectedMarkup, test } from './support';

const getFirstCard = (app: AppDriver) => app.page.locator('.leader-card').first();
const createCsvFile = (header: string, rows: unknown[][]) =>
  createTextFile('discussion.csv', [header, ...rows.map((row) => row.join())].join('\n'));
const formatTimestamp = (minutes: number) => new Date(Date.UTC(2024, 2, 1, 9, minutes)).toISOString();

test('the headline names the successive leaders, and each period has its own leader cards', async ({ app }) => {
  await app.openSample('en');
  expect(await app.getText('.finding h2')).toBe(
    'The lead passed from sourdough_sentinel to spreadsheet_heron, then to spokes_n_wrath, then to granny_gearbox.',
  );
  await app.click(app.page.getByRole('button', { name: /^Show Period 3/ }));
  expect(await app.getText('.finding h2')).toMatch(/spokes_n_wrath .*(divided opinion|disagreed with them)/);
  const card = await getFirstCard(app).innerText();
  for (const pattern of [
    /^1\s+spokes_n_wrath/,
    /% of points/,
    /rank \d/,
    /\d+ agreed/,
    /\d+ unclear/,
    /\d+ disagreed/,
    /Contested|Rejected/,
    /Wrote \d+ comment/,
    /\d+ likes/,
  ])
    expect(card).toMatch(pattern);
  expect(await app.getText('.leader-cards')).not.toContain('WAKE_UP_WEXMOOR');
});

test('the exported chart has its title, legend and names, with CSS variables resolved', async ({ app }) => {
  await app.openSample('zh');
  const svg = (await app.downloadFile('Save as SVG: Who led when')).bytes.toString();
  for (const text of ['Who led when', 'Led the period', 'Negative', '画图纸的水獭']) expect(svg).toContain(text);
  expect(svg).not.toContain('var(');
  const png = await app.downloadFile('Save as PNG: Who led when');
  expect([png.name, png.bytes.subarray(1, 4).toString()]).toEqual(['leaders.png', 'PNG']);
  expect(png.bytes.readUInt32BE(16)).toBeGreaterThan(3000);
});

test('a boundary moves by dragging and by keyboard, and undo restores it', async ({ app }) => {
  await app.openSample('en');
  const handle = app.page.getByRole('slider', { name: 'Start of period 2' });
  const getBoundaryTime = async () => Number(await handle.getAttribute('aria-valuenow'));
  const [start, minTime] = [await getBoundaryTime(), Number(await handle.getAttribute('aria-valuemin'))];
  await handle.scrollIntoViewIfNeeded();
  const { x, y, width } = await handle.boundingBox();
  const periodWidth = (await app.page.getByRole('button', { name: /^Show Period 1/ }).boundingBox()).width;
  await app.page.mouse.move(x + width / 2, y + 10);
  await app.page.mouse.down();
  await app.page.mouse.move(x + width / 2 - periodWidth / 2, y + 10, { steps: 3 });
  await app.page.mouse.up();
  await app.waitUntilIdle();
  const draggedTime = await getBoundaryTime();
  expect(draggedTime).toBeGreaterThan(minTime);
  expect(draggedTime).toBeLessThan(start);
  await handle.press('ArrowRight');
  await app.waitUntilIdle();
  expect(await getBoundaryTime()).toBeGreaterThan(draggedTime);
  await app.click('Undo');
  expect(await getBoundaryTime()).toBe(draggedTime);
  await app.click('Undo');
  expect(await getBoundaryTime()).toBe(start);
});

test('too few responders, a tie, and an unsupported language are reported', async ({ app }) => {
  await app.openFiles(
    createCsvFile('id,parent,author,text', [
      [1, '', 'anna', 'Это очень хорошая идея'],
      [2, 1, 'boris', 'Совсем не согласен с этим'],
    ]),
  );
  expect(await app.getText()).toMatch(/No clear leader.*too few to tell.*no times.*neither English nor Chinese/s);

  const tiedThreadRows = ['ann', 'bob'].flatMap((name) =>
    Array.from({ length: 9 }, (_, i) => [
      `${name}${i}`,
      i ? `${name}0` : '',
      name,
      name + (i || ''),
      formatTimestamp(0),
      `${name}${i}a ${name}${i}b ${name}${i}c`,
    ]),
  );
  await app.openFiles(createCsvFile('id,parent,thread,author,time,text', tiedThreadRows));
  expect(await app.getText('.finding h2')).toBe('ann and bob shared the lead.');

  await app.openFiles(createCsvFile('text', [['one remark'], ['another thought']]));
  expect(await app.getText()).toMatch(/Leaders cannot be named.*no author column.*does not say who replied to whom/s);
});

test('separate audiences open on the whole file, and leaders across threads are listed', async ({ app }) => {
  const rows = [60, 30, 25].flatMap((size, thread) =>
    Array.from({ length: size }, (_, i) => [
      `${thread}-${i}`,
      i ? `${thread}-0` : '',
      `t${thread}`,
      i ? `p${thread}-${i}` : 'host',
      formatTimestamp(5000 * thread + i),
      `I agree about matter${thread}x${i}`,
    ]),
  );
  await app.openFiles(createCsvFile('id,parent,thread,author,time,text', rows));
  expect(await app.getText('.scope-line')).toMatch(/^All 3 threads · .* · 115 comments$/);
  expect(await app.getText('.finding')).toContain('112 people');
  await app.click(app.page.getByText('Who leads in several threads'));
  expect(await app.getText('.cross-thread-leaders tbody tr')).toMatch(/host\s+Positive leader\s+3\s+3/);
  await app.click('Line up all threads from their start');
  expect(await app.getText('.finding')).toContain('112 people');
  await app.page.getByLabel('Thread', { exact: true }).selectOption({ index: 3 });
  await app.waitUntilIdle();
  expect(await app.getText('.finding')).toContain('24 people');
  expect(await app.getText('.scope-line')).toMatch(/^1 of 3 threads \(t2\) · .* · 25 of 115 comments$/);
});

test('markup in names, texts and labels is escaped', async ({ app }) => {
  await app.openFiles(createMarkupFile());
  expect(await app.getText('.finding')).toContain('<img src=x');
  await getFirstCard(app).getByRole('textbox').fill(injectedMarkup);
  await app.click(getFirstCard(app).getByRole('button', { name: /^Why/ }));
  expect(await app.getText('.explanation h2')).toBe(injectedMarkup);
  await app.click(app.page.locator('.contributions .chip.comment').first());
  expect(await app.getText('.highlighted-text')).toContain(injectedMarkup);
  const svg = (await app.downloadFile('Save as SVG: Who led when')).bytes.toString();
  expect(svg).toContain('&lt;img');
  expect(svg).not.toContain('<img');
});

test('pseudonyms replace every name, persist through undo, and write nothing to storage', async ({ app }) => {
  await app.openSample('en');
  const authorNames = await app.page.locator('.chip.author').allTextContents();
  await getFirstCard(app).getByRole('textbox').fill('Sides with spreadsheet_heron');
  await app.click(getFirstCard(app).getByRole('button', { name: /^Why/ }));
  await app.click(app.page.getByLabel('Exclude this author'));
  await app.togglePseudonyms();
  await app.click('Undo');
  const html = await app.page.locator('#app').innerHTML();
  const label = await getFirstCard(app).getByRole('textbox').inputValue();
  expect(label).toMatch(/^Sides with /);
  expect(authorNames.filter((name) => `${html} ${label}`.includes(name))).toEqual([]);
  expect(await app.page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await app.togglePseudonyms();
  expect(await getFirstCard(app).getByRole('textbox').inputValue()).toBe('Sides with spreadsheet_heron');
});

test('the view is accessible in both languages and themes, and fits 400 px', async ({ app }) => {
  await app.openSample('zh');
  await app.click('Next period');
  await app.click('How reliable');
  await app.expectAccessible();
  await app.click('Use the dark theme');
  await app.click('中文');
  expect(await app.getText('.finding h2')).toMatch(/六楼爬不动的鹅 (引领|排名)/);
  await app.expectAccessible();
  await app.expectNoOverflow();
  await app.expectAccessible();
  await app.page.reload();
  expect(await app.page.locator('html').evaluate(({ lang, dataset }) => [lang, dataset.theme])).toEqual([
    'zh-Hans',
    'dark',
  ]);
});
