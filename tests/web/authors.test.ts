import { expect } from 'vitest';
import { createMarkupFile, createTextFile, injectedMarkup, test } from './support';

const getAuthorNames = (app) => app.page.locator('.virtual-table .chip').allInnerTexts();

test('the table can be filtered to unanswered authors, sorted and searched', async ({ app }) => {
  const rows = ['1,,Ann,Buses need lanes', '2,1,Bob,Drivers pay', '3,,Cat,Trams carry more', '4,3,Cat,They last too'];
  await app.openFiles(createTextFile('class.csv', ['id,parent,author,text', ...rows].join('\n')));
  await app.showView('authors');
  expect(await app.getText('.finding')).toContain('2 of the 3 who wrote (67%) got no response');
  await app.click('Wrote');
  expect(await getAuthorNames(app)).toEqual(['Cat', 'Ann', 'Bob']);
  await app.click('See who');
  expect(await getAuthorNames(app)).toEqual(['Cat', 'Bob']);
  await app.page.getByRole('searchbox').fill('BO');
  await app.waitUntilIdle();
  expect(await getAuthorNames(app)).toEqual(['Bob']);
});

test('a larger radius gives fewer clusters', async ({ app }) => {
  await app.openSample('en');
  await app.showView('authors');
  const getClusterCount = async (radius) => {
    await app.page.getByRole('slider', { name: 'Radius' }).fill(radius);
    await app.waitUntilIdle();
    return Number((await app.getText()).match(/makes (\d+) cluster/)[1]);
  };
  expect(await getClusterCount('0.02')).toBeGreaterThan(await getClusterCount('0.3'));
  await app.expectAccessible();
  await app.expectNoOverflow();
});

test('markup is escaped in the table and the exported plot', async ({ app }) => {
  await app.openFiles(createMarkupFile());
  await app.showView('authors');
  expect((await getAuthorNames(app))[0]).toBe(injectedMarkup);
  const svg = (await app.downloadFile(app.page.getByRole('button', { name: /Save as SVG/ }))).bytes.toString();
  expect(svg).toContain('Largest cluster');
  expect(svg).not.toContain('<img');
});
