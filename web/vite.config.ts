import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, defineConfig, type Plugin, type Rolldown } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
// @ts-expect-error: the scripts are plain JavaScript
import { collectNotices } from '../scripts/notices.mjs';

const maxPageBytes = 12_000_000;
const target = 'es2023';

/** Bundles `entry` as a classic script that defines the global `name`. Chromium rejects module workers on file://. */
async function bundleScript(entry: string, name: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: [{ find: /^\.\/libraries$/, replacement: resolve('web/worker/libraries.ts') }] },
    define: { 'import.meta': '{}' },
    build: { target, write: false, lib: { entry, name, formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** Embeds the large assets once, gzipped, in script tags that the browser does not parse; see worker/embedded.ts. */
const embedAssets: Plugin = {
  name: 'embed',
  transformIndexHtml: {
    order: 'post',
    async handler() {
      const assets = {
        worker: await bundleScript('web/worker/main.ts', 'worker'),
        libraries: await bundleScript('lib/import/libraries.ts', 'embeddedLibraries'),
        engine: readFileSync('dist/engine.wasm'),
        notices: collectNotices(),
        words: readFileSync('dist/words.bin'),
      };
      return Object.entries(assets).map(([name, content]) => ({
        tag: 'script',
        attrs: { type: 'application/gzip', id: `embedded-${name}` },
        children: gzipSync(content, { level: 9 }).toString('base64'),
        injectTo: 'body',
      }));
    },
  },
  closeBundle(error) {
    const size = error ? 0 : readFileSync('dist/bellwether.html').length;
    if (size > maxPageBytes) this.error(`dist/bellwether.html has ${size} bytes; the limit is ${maxPageBytes}.`);
  },
};

export default defineConfig({
  root: 'web',
  plugins: [embedAssets, viteSingleFile({ outputFileName: 'bellwether.html' })],
  build: {
    target,
    outDir: '../dist',
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // Vite's helper for lazy imports names import.meta, which a classic script lacks.
      transform: { define: { 'import.meta': '{}' } },
    },
  },
});
