// Opens every view on the English sample without each of its columns in turn.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { csvFormat, csvParse } from 'd3-dsv';
import { expect } from 'vitest';
import { createTextFile, test } from './support';

const viewNames = readdirSync('web/views').filter((viewName) => existsSync(`web/views/${viewName}/view.tsx`));
const rows = csvParse(readFileSync('samples/en.csv', 'utf8'));
const noAuthors = 'The file has no author column';
const noReplies = 'does not say who replied to whom';

/** The text that a view must show, by the columns that are missing. */
const expectedTexts: Record<string, Record<string, string>> = {
  'id parent': { leaders: noReplies, authors: 'Who got no response is therefore unknown', comments: noReplies },
  parent: { leaders: noReplies, authors: noReplies, compare: noReplies, network: noReplies },
  thread: { leaders: '1 thread' },
  author: { leaders: noAuthors, authors: noAuthors },
  time: { leaders: 'The file has no times', comments: 'no dates' },
  likes: { compare: 'With no likes' },
  'id parent thread author time likes': { leaders: noAuthors, network: noReplies },
};

test.for(Object.keys(expectedTexts))('every view opens without the columns: %s', async (missingColumns, { app }) => {
  const columns = rows.columns.filter((column) => !missingColumns.split(' ').includes(column));
  await app.openFiles(createTextFile('partial.csv', csvFormat(rows, columns)));
  for (const viewName of viewNames) {
    await app.showView(viewName);
    const text = await app.getText();
    expect(await app.page.locator('main .note.error').allTextContents(), viewName).toEqual([]);
    expect(text, viewName).not.toMatch(
      /\bNaN\b|\bundefined\b|Infinity|∞|Invalid Date|\b1970\b|\(100%\) got no response/,
    );
    if (viewName !== 'lesson') expect(await app.getText('.scope-line'), viewName).toContain(`${rows.length} comments`);
    const expectedText = expectedTexts[missingColumns][viewName];
    if (expectedText) expect(text, viewName).toContain(expectedText);
  }
});
