import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { createRegionsCsv } from '../regions';
import { createTextFile, test } from './support';

test('groups are compared and filtered, and the report states the group and the hash', async ({ app }) => {
  const csv = createRegionsCsv();
  await app.openFiles(createTextFile('regions.csv', csv));
  await app.showView('groups');
  await app.selectOption('Compare by', { label: 'platform' });
  expect(await app.getText('.finding')).toContain('No difference');
  await app.selectOption('Compare by', { label: 'region' });
  expect(await app.getText('.finding')).toContain('against 0% elsewhere');
  await app.expectAccessible();

  await app.selectOption('Filter by group', { label: 'South' });
  expect(await app.getText('.scope-line')).toMatch(/^region = South · .* 60 of 120 comments/);
  await app.showView('authors');
  await app.click(app.page.locator('.centralities summary'));
  expect(await app.getText('.centralities tbody tr')).toMatch(/Sven Brandt\s+59\s+0\s/);
  await app.showView('network');
  expect(await app.getText('.network-structure tbody tr')).toMatch(/\s60\s+59\s+0\.0167\s/);
  await app.showView('robustness');
  expect(await app.getText('.finding')).toContain('stays first');
  expect(await app.getText('[data-figure=robustness]')).toContain('Sven Brandt');

  await app.showView('export');
  const report = (await app.downloadFile(app.page.locator('.export-card button').first())).bytes.toString();
  expect(report).toContain('region = South');
  expect(report).toContain(createHash('sha256').update(csv).digest('hex'));
  await app.click('Undo');
  expect(await app.getText('.scope-line')).not.toContain('region');
});
