import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import open from 'open';
import { resolveDistFile } from '../../wasm/node-engine';
import { defineCommand, UsageError } from '../command';
import { forceFlag, saveFile } from '../files';
import { stringFlag } from '../flags';
import { printOutput } from '../terminal';

/** Opens `path` in the default browser. A failure is ignored, because the command prints the path in any case. */
async function openInBrowser(path: string): Promise<void> {
  const { platform, env } = process;
  // Without a display, xdg-open falls back to a text-mode browser. WSL uses the browser of its Windows host.
  const hasDisplay =
    platform === 'darwin' || platform === 'win32' || env.DISPLAY || env.WAYLAND_DISPLAY || env.WSL_DISTRO_NAME;
  if (hasDisplay) await open(path).catch(() => {});
}

export const command = defineCommand({
  usage: '[--out FILE]',
  summary: 'Open the page in a browser, or write it to a file',
  flags: { out: stringFlag('FILE', 'Write the page here instead of opening it'), force: forceFlag },
  async run(files, { out, force }) {
    if (files.length > 0)
      throw new UsageError(
        `page takes no file; received "${files[0]}". Drop it on the page, or name a copy with --out.`,
      );
    const pagePath = resolveDistFile('bellwether.html');
    if (out !== undefined) await saveFile(out, await readFile(pagePath), force);
    await printOutput(`${resolve(out ?? pagePath)}\n`);
    if (out === undefined) await openInBrowser(pagePath);
  },
});
