// Redraws the pictures in docs/images from the built page and the invented samples.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { ensureBrowser } from './browsers.mjs';
import { projectRoot } from './shell.mjs';

const browser = await chromium.launch({ executablePath: ensureBrowser('chromium') });
for (const [sample, locale, name] of [
  ['en', 'en-GB', 'leaders'],
  ['zh', 'zh-CN', 'leaders-zh'],
]) {
  const page = await browser.newPage({ viewport: { width: 1240, height: 900 }, deviceScaleFactor: 1.5, locale });
  await page.goto(pathToFileURL(join(projectRoot, 'dist/bellwether.html')).href);
  await page.click(`[data-sample=${sample}]`);
  await page.waitForSelector('.leader-card .byline [title]');
  await page.mouse.move(0, 0);
  const { y, height } = await page.locator('.leader-card').first().boundingBox();
  const clip = { x: 0, y: 0, width: 1240, height: y + height + 12 };
  await page.screenshot({ path: join(projectRoot, `docs/images/${name}.png`), fullPage: true, clip });
}
await browser.close();
