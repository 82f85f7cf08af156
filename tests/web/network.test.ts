import { expect } from 'vitest';
import { createMarkupFile, createTextFile, injectedMarkup, test } from './support';

const createLargeFile = (commentCount) =>
  createTextFile(
    'crowd.csv',
    [
      'id,parent,author,text',
      ...Array.from(
        { length: commentCount },
        (_, i) => `c${i},${i < 5 ? '' : `c${i % 5}`},user${i},Remark number ${i}`,
      ),
    ].join('\n'),
  );

test('the graph, the node list and the other views share one selection', async ({ app }) => {
  await app.openSample('en');
  await app.showView('network');
  await app.page.locator('.viewport .zoom').waitFor();
  const leader = app.page.locator('.node-list .chip').first();
  const name = await leader.innerText();
  expect(await app.getText('.finding h2')).toContain(name.slice(0, 15));
  await leader.press('Enter');
  await app.waitUntilIdle();
  expect(await app.getText('.node-list .links')).toContain('Answered by');
  await app.expectAccessible();

  const ring = app.page.locator('.viewport circle').first();
  const position = await ring.evaluate(({ cx, cy }) => ({ x: cx.baseVal.value, y: cy.baseVal.value }));
  await app.click(app.page.locator('.node-list .links .chip').first());
  expect(await leader.getAttribute('aria-current')).toBe('false');
  await app.page.locator('.viewport [role=img]').click({ position });
  await app.waitUntilIdle();
  expect(await leader.getAttribute('aria-current')).toBe('true');
  await app.showView('authors');
  expect(await app.getText('tr.selected')).toContain(name);
});

test('the player steps to the last period, and node positions do not change', async ({ app }) => {
  await app.openSample('en');
  await app.showView('network');
  const getNodePositions = async () => {
    const svg = (await app.downloadFile(app.page.getByRole('button', { name: /Save as SVG/ }))).bytes.toString();
    return [...svg.matchAll(/<circle cx="[^"]+" cy="[^"]+"/g)].map(String).sort();
  };
  await app.page.locator('.viewport .zoom').waitFor();
  const initialPositions = await getNodePositions();
  expect(initialPositions.length).toBeGreaterThan(20);
  await app.click('Play');
  await app.page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  const picker = app.page.getByLabel('Period', { exact: true });
  expect(await picker.evaluate((select) => select.selectedIndex === select.length - 1)).toBe(true);
  expect(await getNodePositions()).toEqual(initialPositions);
});

test('a large network reports how many nodes are drawn', async ({ app }) => {
  await app.openFiles(createLargeFile(1200));
  await app.showView('network');
  expect(await app.getText('.finding')).toContain('Showing 800 of the 1,200 people');
  await app.page.getByLabel('Most dots').selectOption({ label: 'Up to 2,500 dots' });
  await app.waitUntilIdle();
  expect(await app.getText('figcaption')).toContain('All 1,200 people');
});

test('exported images have the legend, and markup is escaped', async ({ app }) => {
  await app.openFiles(createMarkupFile());
  await app.showView('network');
  const svg = (await app.downloadFile(app.page.getByRole('button', { name: /Save as SVG/ }))).bytes.toString();
  expect(svg).toContain('>Agrees<');
  expect(svg).toContain('&lt;img');
  expect(svg).not.toMatch(/<img|var\(/);
  const png = await app.downloadFile(app.page.getByRole('button', { name: /Save as PNG/ }));
  expect(png.bytes.subarray(1, 4).toString()).toBe('PNG');
  await app.click(app.page.getByRole('radio', { name: 'Groups' }));
  await app.click(app.page.getByRole('radio', { name: 'Comments' }));
  expect(await app.getText('.legend')).toContain(injectedMarkup.slice(0, 10));
  await app.expectNoOverflow();
  await app.expectAccessible();
});

test('without WebGL, a notice and a static SVG are shown', async ({ app }) => {
  await app.page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, options);
    };
    window.WebGL2RenderingContext = undefined;
  });
  await app.page.reload();
  await app.openSample('zh');
  await app.showView('network');
  expect(await app.getText()).toContain('WebGL is not available');
  expect(await app.page.locator('.viewport circle').count()).toBeGreaterThan(20);
});

test('a discussion without links has no network', async ({ app }) => {
  await app.openFiles(createTextFile('alone.csv', 'author,text\nann,Buses first\nbob,Lower the taxes'));
  await app.showView('network');
  expect(await app.getText()).toContain('The file does not say who replied to whom');
});

test('edges have arrowheads, dots have a legend, and a selected author’s responders are named', async ({ app }) => {
  await app.openFiles(createLargeFile(30));
  await app.showView('network');
  await app.page.locator('.viewport .zoom').waitFor();
  expect(await app.getText('.legend')).toContain('Ten highest scores');
  const svg = (await app.downloadFile(app.page.getByRole('button', { name: /Save as SVG/ }))).bytes.toString();
  // An arrow's outline has seven vertices.
  expect(svg.match(/<path d="M[-\d.,]+(L[-\d.,]+){6}Z"/g).length).toBeGreaterThanOrEqual(25);
  await app.click(app.page.locator('.node-list .chip', { hasText: 'user0' }).first());
  expect(await app.page.locator('.viewport text').allTextContents()).toEqual(
    expect.arrayContaining(['user0', 'user5', 'user10', 'user15', 'user20', 'user25']),
  );
});

test('each period is drawn at the same position and saved under its own name', async ({ app }) => {
  await app.openSample('en');
  await app.showView('network');
  const periodCount = await app.page.getByLabel('Period', { exact: true }).locator('option').count();
  const [positions, fileNames] = [new Set(), new Set()];
  for (let index = 0; index < periodCount; index++) {
    await app.selectOption('Period', { index });
    positions.add(
      await app.page.locator('.viewport').evaluate((element) => element.getBoundingClientRect().top + scrollY),
    );
    fileNames.add((await app.downloadFile(app.page.getByRole('button', { name: /Save as SVG/ }))).name);
  }
  expect(periodCount).toBeGreaterThan(2);
  expect([positions.size, fileNames.size]).toEqual([1, periodCount]);
});

test('a file that only counts replies has no drawing', async ({ app }) => {
  const rows = Array.from({ length: 20 }, (_, i) => `c${i},user${i},The new bus lane on the high street ${i},${i % 4}`);
  await app.openFiles(createTextFile('counts.csv', ['id,author,text,reply_count', ...rows].join('\n')));
  await app.showView('network');
  expect(await app.page.locator('.viewport, .network-structure').count()).toBe(0);
});
