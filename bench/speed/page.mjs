// Times the built page from file:// in Chromium. Times are in milliseconds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { ensureBrowser } from '../../scripts/browsers.mjs';
import { projectRoot } from '../../scripts/shell.mjs';
import { median } from './timing.mjs';

/** Runs in the page, so that no round trip to the browser is timed. */
function installTimers() {
  const waitForFrame = () => new Promise(requestAnimationFrame);
  const text = (selector) => document.querySelector(selector)?.textContent;
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: 'longtask' });

  window.waitUntil = async (isDone) => {
    while (!isDone()) await waitForFrame();
    return performance.now();
  };
  window.waitUntilIdle = async () => {
    for (let idleFrameCount = 0; idleFrameCount < 4; await waitForFrame())
      idleFrameCount = document.querySelector('[data-busy]') ? 0 : idleFrameCount + 1;
  };
  /** From a click to the frame in which the text of `watched` is new. */
  window.timeClick = async (element, selector) => {
    await window.waitUntilIdle();
    const [before, start] = [text(selector), performance.now()];
    element.click();
    return (await window.waitUntil(() => text(selector) && text(selector) !== before)) - start;
  };
  /** From a change of setting to the frame in which the leaders are drawn anew. */
  window.timeChange = async (change) => {
    await window.waitUntilIdle();
    const [before, start] = [document.querySelector('.timeline svg'), performance.now()];
    change();
    return (await window.waitUntil(() => document.querySelector('.timeline svg') !== before)) - start;
  };
  addEventListener('change', () => (window.changedAt = performance.now()), true);
  window.waitForLeaders = () => window.waitUntil(() => document.querySelector('.timeline svg'));
}

export async function withPage(action) {
  const browser = await chromium.launch({ executablePath: ensureBrowser('chromium') });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, locale: 'en-GB' });
    await page.addInitScript(installTimers);
    return await action(page, () => page.goto(pathToFileURL(join(projectRoot, 'dist/bellwether.html')).href));
  } finally {
    await browser.close();
  }
}

/** From opening the page to a sample's leaders, clicking as soon as there is a button. */
export const timeSample = () =>
  withPage(async (page, load) => {
    await page.addInitScript(() => {
      const findButton = () => document.querySelector('[data-sample=en]');
      window.shownAt = window.waitUntil(findButton).then(() => findButton().click() ?? window.waitForLeaders());
    });
    await load();
    return page.evaluate(() => window.shownAt);
  });

/** The most memory that the tab, with its worker, has held. Only Linux tells. */
async function getPeakMegabytes(page) {
  if (process.platform !== 'linux') return Number.NaN;
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const readPeak = ({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]) / 1024;
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(readPeak));
}

async function selectFile(page, file) {
  await page.locator('input[type=file]').first().setInputFiles(file);
}

/** The median and worst of each interaction; `toLeaders` runs from picking the file to the drawn chart. */
export const timePage = (file) =>
  withPage(async (page, load) => {
    await load();
    // As long as it takes a person to find the file.
    await page.waitForTimeout(2000);
    await page.evaluate(() => {
      window.longestTask = 0;
    });
    await selectFile(page, file);
    const toLeaders = await page.evaluate(async () => (await window.waitForLeaders()) - window.changedAt);
    const megabytes = await getPeakMegabytes(page);

    const clicks = await page.evaluate(async () => {
      const queryAll = (selector) => [...document.querySelectorAll(selector)];
      const times = { selectAuthor: [], selectComment: [], switchPeriod: [] };
      for (const chip of queryAll('.leader-card h4 .chip'))
        times.selectAuthor.push(await window.timeClick(chip, '.explanation h2'));
      for (const chip of queryAll('.leading-comments .chip.comment'))
        times.selectComment.push(await window.timeClick(chip, '.marked'));
      document.querySelector('.panel [aria-label=Close]').click();
      const stepCount = Math.min(12, queryAll('main .period-picker option').length);
      for (let i = 0; i < stepCount; i++)
        times.switchPeriod.push(await window.timeClick(queryAll('[aria-label="Next period"]')[0], '.finding'));
      return times;
    });

    await page.getByRole('button', { name: 'Settings' }).click();
    const changes = await page.evaluate(async () => {
      const findControl = (text) =>
        [...document.querySelectorAll('.settings label')].find((label) => label.textContent.includes(text)).control;
      const enterValue = (input, value) => {
        Object.assign(input, { value }).dispatchEvent(new Event('input'));
        return window.timeChange(() => input.dispatchEvent(new Event('change')));
      };
      return {
        changePeriods: await enterValue(findControl('Number of periods'), 4),
        changeHalfLife: await enterValue(findControl('counts half'), 12),
        changePreset: await window.timeChange(() =>
          document.querySelector('.settings [type=radio]:not(:checked)').click(),
        ),
      };
    });
    const longestTask = await page.evaluate(() => window.waitUntilIdle().then(() => window.longestTask));

    await selectFile(page, file);
    const cancel = await page.evaluate(async () => {
      await window.waitUntil(
        () => document.querySelector('.progress-overlay progress')?.value > 0 || !document.querySelector('[data-busy]'),
      );
      const start = performance.now();
      document.querySelector('.progress-overlay button')?.click();
      return (await window.waitUntil(() => !document.querySelector('[data-busy]'))) - start;
    });

    const spread = Object.entries(clicks).flatMap(([name, times]) => [
      [name, median(times)],
      [`${name}Worst`, Math.max(...times)],
    ]);
    return { toLeaders, ...Object.fromEntries(spread), ...changes, cancel, longestTask, megabytes };
  });
