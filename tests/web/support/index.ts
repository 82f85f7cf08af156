// Drives the built page from file:// in Chromium. Each test also asserts that the page made no network request and
// logged no error.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { ensureBrowser } from '../../../scripts/browsers.mjs';

export const pageUrl = pathToFileURL(resolve('dist/bellwether.html')).href;

/** Sets `window.injected` and creates `#injected` if the page ever parses it as HTML. */
export const injectedMarkup = '<img src=x onerror="window.injected=1"><b id=injected>';

export const createTextFile = (name: string, text: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

/** Returns a CSV file with `injectedMarkup` in every author, text and thread cell. */
export function createMarkupFile() {
  const quoteCell = (text: string) => `"${text.replaceAll('"', '""')}"`;
  // The importer may strip tags from the text column; it then decodes these entities into new tags.
  const escaped = injectedMarkup.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const rows = Array.from({ length: 40 }, (_, i) => {
    const isLeader = i % 20 === 0;
    const author = isLeader ? injectedMarkup : `${injectedMarkup}${i % 13}`;
    const text = `${['I agree, great point', 'No, that is wrong and awful'][i % 2]} about item${i} ${injectedMarkup} ${escaped}`;
    const time = new Date(Date.UTC(2024, 2, i < 20 ? 1 : 5, 9, i)).toISOString();
    return [
      i + 1,
      isLeader ? '' : i < 20 ? 1 : 21,
      quoteCell(injectedMarkup),
      quoteCell(author),
      time,
      quoteCell(text),
      i % 7,
    ].join();
  });
  return createTextFile('markup.csv', ['id,parent,thread,author,time,text,likes', ...rows].join('\n'));
}

export class AppDriver {
  constructor(readonly page: Page) {}

  /** Waits until no engine request has been pending for four animation frames. */
  async waitUntilIdle() {
    await this.page.evaluate(async () => {
      for (let idleFrameCount = 0; idleFrameCount < 4;) {
        await new Promise(requestAnimationFrame);
        idleFrameCount = document.documentElement.hasAttribute('data-busy') ? 0 : idleFrameCount + 1;
      }
    });
  }

  getState = () => this.page.locator('html').getAttribute('data-state');
  getText = (selector = 'main') => this.page.locator(selector).first().innerText();

  async openSample(name: 'en' | 'zh' = 'en') {
    await this.showView('start');
    await this.click(this.page.locator(`[data-sample=${name}]`));
  }

  /** Opens `files`: paths, or results of `createTextFile`. */
  async openFiles(files: Parameters<Locator['setInputFiles']>[0]) {
    await this.page.locator('input[type=file]').first().setInputFiles(files);
    await this.waitUntilIdle();
  }

  async showView(viewName: string) {
    await this.page.evaluate((hash) => location.assign(`#${hash}`), viewName);
    await this.waitUntilIdle();
  }

  /** Clicks `target`, a locator or the exact accessible name of a button, and waits until idle. */
  async click(target: Locator | string) {
    await this.resolveLocator(target).click();
    await this.waitUntilIdle();
  }

  /** Types `text` into the input with the exact accessible name `label`, and presses Enter. */
  async enterText(label: string, text: string) {
    const input = this.page.getByLabel(label, { exact: true }).first();
    await input.fill(text);
    await input.press('Enter');
    await this.waitUntilIdle();
  }

  /** Selects `option` in the list with the exact accessible name `label`. */
  async selectOption(label: string, option: Parameters<Locator['selectOption']>[0]) {
    await this.page.getByLabel(label, { exact: true }).first().selectOption(option);
    await this.waitUntilIdle();
  }

  async pressKey(key: string) {
    await this.page.keyboard.press(key);
    await this.waitUntilIdle();
  }

  async pasteText(text: string) {
    await this.page.evaluate((pastedText) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pastedText);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
    await this.waitUntilIdle();
  }

  /** Asserts that the first match of `selector` contains `text`, lies within the viewport and is not covered. */
  async expectInViewport(selector: string, text: string) {
    const element = this.page.locator(selector).first();
    expect(await element.innerText()).toContain(text);
    const isVisible = await element.evaluate((target: HTMLElement) => {
      const { top, bottom, left, width, height } = target.getBoundingClientRect();
      target.style.pointerEvents = 'auto';
      const isOnTop = target.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      target.style.pointerEvents = '';
      return top >= 0 && bottom <= innerHeight && isOnTop;
    });
    expect(isVisible, `whether "${selector}" is visible in the viewport`).toBe(true);
  }

  async togglePseudonyms() {
    await this.click(this.page.locator('.app-header .switch input'));
  }

  /** Clicks `target` and returns the file that the page downloads. */
  async downloadFile(target: Locator | string) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.resolveLocator(target).click()]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  async expectAccessible() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
  }

  /** Resizes the viewport to `width` pixels and asserts that the page has no horizontal overflow. */
  async expectNoOverflow(width = 400) {
    await this.page.setViewportSize({ width, height: 800 });
    await this.waitUntilIdle();
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }

  private resolveLocator(target: Locator | string) {
    return typeof target === 'string' ? this.page.getByRole('button', { name: target, exact: true }).first() : target;
  }
}

export const launchBrowser = () =>
  chromium.launch({ executablePath: ensureBrowser('chromium'), args: ['--enable-unsafe-swiftshader'] });

export const test = base.extend<{ browser: Browser; app: AppDriver }>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const browser = await launchBrowser();
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
  app: async ({ browser }, use) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, locale: 'en-GB' });
    const page = await context.newPage();
    const errors: string[] = [];
    context.on('request', (request) => {
      const url = request.url();
      if (!/^(blob|data):/.test(url) && url.split('#')[0] !== pageUrl) errors.push(`Requested ${url}`);
    });
    page.on('pageerror', (error) => errors.push(String(error.stack)));
    // Content security policy violations are logged as console errors.
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    // Accepts the unsaved-changes dialog unless the test has its own listener.
    page.on('dialog', (dialog) => page.listenerCount('dialog') > 1 || dialog.accept());
    await page.goto(pageUrl);
    await use(new AppDriver(page));
    const injected = await page.evaluate(() => 'injected' in window);
    await context.close();
    expect({ errors, injected }).toEqual({ errors: [], injected: false });
  },
});
