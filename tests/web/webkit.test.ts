// Runs only where WebKitGTK's driver and Xvfb are installed: `apt install webkit2gtk-driver xvfb xauth`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/shell.mjs';
import { pageUrl } from './support';

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Opens the page over the WebDriver protocol. Returns a function that evaluates a callback in it. */
async function openPageInWebKit() {
  const port = await findFreePort();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
  onTestFinished(() => void process.kill(-driver.pid));
  const origin = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${origin}/status`)).ok, { timeout: 60_000 }).toBe(true);
  async function sendCommand(path: string, body: object) {
    const response = await fetch(origin + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver command ${path} failed: ${value.message}`);
    return value;
  }
  const { sessionId } = await sendCommand('/session', { capabilities: {} });
  await sendCommand(`/session/${sessionId}/url`, { url: pageUrl });
  return (callback: (...args: string[]) => unknown, ...args: string[]) =>
    sendCommand(`/session/${sessionId}/execute/sync`, { script: `return (${callback})(...arguments)`, args });
}

test.runIf(findProgram('WebKitWebDriver') && findProgram('xvfb-run'))(
  'in WebKit, a gzip file loads, a score can be explained, and a project is saved and reopened',
  { timeout: 240_000 },
  async () => {
    const evaluate = await openPageInWebKit();
    const pollText = (selector: string) =>
      expect.poll(() => evaluate((query) => document.querySelector(query)?.textContent, selector), { timeout: 60_000 });
    const click = (selector: string) => evaluate((query) => document.querySelector(query).click(), selector);

    await pollText('h1').toContain('Who led');
    await evaluate(
      (base64) => {
        window.dropFile = (file) =>
          dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { files: [file] } }));
        window.dropFile(new File([Uint8Array.fromBase64(base64)], 'zh.csv.gz'));
        // The driver cannot reach downloads, so the saved blob is captured instead.
        const createObjectUrl = URL.createObjectURL;
        URL.createObjectURL = (blob) => {
          window.savedBlob = blob;
          return createObjectUrl(blob);
        };
        HTMLAnchorElement.prototype.click = () => {};
      },
      gzipSync(readFileSync('samples/zh.csv')).toString('base64'),
    );
    await pollText('.leader-cards').toContain('六楼爬不动的鹅');
    await evaluate(() =>
      Object.assign(document.querySelector('.leader-card .label-input'), { value: '赞成加装' }).dispatchEvent(
        new Event('change'),
      ),
    );
    await click('.leader-footer button');
    await pollText('.origins').toContain('agree');

    await evaluate(() => location.assign('#export'));
    await pollText('main').toContain('Save the project');
    await evaluate(() =>
      [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Save the project').click(),
    );
    await pollText('.notification').toContain('Saved');
    await evaluate(() => void window.dropFile(new File([window.savedBlob], 'zh.bellwether')));
    await pollText('.notification').toContain('Opened');
    await pollText('.leader-cards').toContain('六楼爬不动的鹅');
    expect(await evaluate(() => document.querySelector('.leader-card .label-input').value)).toBe('赞成加装');
  },
);
