import { expect } from 'vitest';
import { createMarkupFile, createTextFile, injectedMarkup, test } from './support';

test('seven measures are listed and evaluated against the likes', async ({ app }) => {
  await app.openSample('en');
  await app.showView('compare');
  expect(await app.getText('.ranks thead')).toMatch(
    /Authors reached\s+Dynamic Opinion Rank\s+Earliest\s+Replies\s+PageRank\s+HITS\s+LeaderRank\s+Likes/,
  );
  expect(await app.getText('.finding')).toContain('Best at finding the most-liked people');
  await app.click(app.page.getByRole('radio', { name: 'Comments' }));
  const svg = await app.downloadFile(app.page.getByRole('button', { name: /Save as SVG/ }));
  expect(svg.bytes.toString()).toContain('NDCG@10');
  await app.expectAccessible();
  await app.expectNoOverflow();
});

test('without likes there is no NDCG chart', async ({ app }) => {
  await app.openFiles(
    createTextFile('few.csv', 'id,parent,author,text\n1,,Ann,Buses are great\n2,1,Bob,"Yes, I love them"'),
  );
  await app.showView('compare');
  expect(await app.getText('.finding')).toMatch(/Ann comes first by all 7 measures\.\s+With no likes/);
  expect(await app.page.locator('main figure').count()).toBe(0);
});

test('markup is escaped', async ({ app }) => {
  await app.openFiles(createMarkupFile());
  await app.showView('compare');
  expect(await app.getText('.ranks tbody th')).toBe(injectedMarkup);
});
