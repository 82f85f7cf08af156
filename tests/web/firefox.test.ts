import { resolve } from 'node:path';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { ensureBrowser } from '../../scripts/browsers.mjs';
import { pageUrl } from './support';

test('in Firefox, a file loads, its leaders are shown, a score can be explained, and a project is saved and reopened', async () => {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: ensureBrowser('firefox') });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('request', (request) => /^(file|blob|data):/.test(request.url()) || errors.push(request.url()));
  const pollText = (selector: string) =>
    expect.poll(() => page.$eval(selector, (element) => element.textContent), { timeout: 60_000 });

  await page.goto(pageUrl);
  await (await page.$('input[type=file]')).uploadFile(resolve('samples/zh.csv'));
  await pollText('.finding h2').toMatch(/六楼爬不动的鹅.*画图纸的水獭/);
  await pollText('.chart').toContain('顶楼暴走辣椒');
  await page.click('[aria-label="Next period"]');
  await pollText('.leader-card h4').toContain('六楼爬不动的鹅');
  await page.click('.leader-footer button');
  await pollText('.origins').toContain('Responses that agree');

  await page.type('.leader-card .label-input', 'Add a lift\n');
  await page.click('nav [href="#export"]');
  // Captures the saved blob, so that nothing is written to the download directory.
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => {
      window.savedBlob = blob;
      return '';
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.locator('button::-p-text(Save the project)').click();
  await pollText('.notification').toContain('Saved');
  await page.evaluate(() => {
    const files = [new File([window.savedBlob], 'zh.bellwether')];
    dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { files } }));
  });
  await pollText('.notification').toContain('Opened');
  await pollText('.leader-cards').toContain('六楼爬不动的鹅');
  expect(await page.$$eval('.label-input', (inputs) => inputs.map(({ value }) => value))).toContain('Add a lift');

  await page.click('.app-header .switch input');
  await pollText('#app').not.toContain('六楼爬不动的鹅');
  expect(errors).toEqual([]);
});
