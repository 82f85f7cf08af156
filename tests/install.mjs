// Installs the package outside the checkout, from its tarball and from a git URL, and uses it as its docs say.
// The git install builds the last commit. npm run test:install -- [tarball | git]
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { build, createServer, preview } from 'vite';
import { browserPath } from '../scripts/browsers.mjs';
import { root } from '../scripts/shell.mjs';

const tempDirectory = mkdtempSync(join(tmpdir(), 'bellwether-install-'));
process.on('exit', () => rmSync(tempDirectory, { recursive: true, force: true }));
const cleanEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(lifecycle|package|config_local)/.test(name)),
);
const runProgram = (cwd, program, args, env = {}) =>
  execFileSync(program, args, {
    cwd,
    env: { ...cleanEnvironment, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: ['ignore', 'pipe', 'inherit'],
  });

const typeScriptSource = `import { analyze, InputError, type Result } from 'bellwether';
const result: Result = await analyze('text\\nhello', { preset: 'paper', periods: 2 });
export const first: string | undefined = result.periods[0].leaders[0]?.author;
export const code = (error: unknown): string => (error instanceof InputError ? error.code : '');
// @ts-expect-error There is no such preset.
await analyze('', { preset: 'other' });`;

const nodeSource = `import { readFile } from 'node:fs/promises';
import { analyze } from 'bellwether';
console.log(JSON.stringify(await analyze(await readFile('comments.csv'))));`;

const viteSource = `<script type="module">
import { analyze } from 'bellwether';
import comments from './comments.csv?raw';
window.result = JSON.stringify(await analyze(new File([comments], 'comments.csv')));
</script>`;

async function getBrowserResult(server) {
  const browser = await chromium.launch({ executablePath: browserPath('chromium') });
  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error));
    await page.goto(server.resolvedUrls.local[0]);
    return JSON.parse(await (await page.waitForFunction(() => window.result)).jsonValue());
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

async function checkInstall(name, packageSpec, env) {
  const appDirectory = join(tempDirectory, name);
  mkdirSync(appDirectory);
  const files = {
    'package.json': '{"type":"module"}',
    'typed.ts': typeScriptSource,
    'use.js': nodeSource,
    'index.html': viteSource,
  };
  for (const [file, content] of Object.entries(files)) writeFileSync(join(appDirectory, file), content);
  copyFileSync(join(root, 'samples/zh.csv'), join(appDirectory, 'comments.csv'));
  const runInApp = (program, ...args) => runProgram(appDirectory, program, args, env);
  runInApp('npm', 'install', '--no-audit', '--no-fund', packageSpec);

  const expected = JSON.parse(runInApp('npx', '--no', 'bellwether', 'analyze', 'comments.csv', '--json'));
  assert.ok(expected.periods[0].leaders.length > 0);
  runInApp('npx', '--no', 'bellwether', 'page', '--out', 'page.html');
  assert.match(readFileSync(join(appDirectory, 'page.html'), 'utf8'), /<title>Bellwether/);
  assert.deepEqual(JSON.parse(runInApp(process.execPath, 'use.js')), expected);
  runInApp(
    join(root, 'node_modules/.bin/tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'typed.ts',
  );

  const viteConfig = { root: appDirectory, configFile: false, logLevel: 'error' };
  assert.deepEqual(await getBrowserResult(await (await createServer(viteConfig)).listen()), expected);
  await build(viteConfig);
  assert.deepEqual(await getBrowserResult(await preview(viteConfig)), expected);
  console.log(`${name}: the command, the page, and the library in Node and in Vite all work`);
}

const requestedSources = process.argv.length > 2 ? process.argv.slice(2) : ['tarball', 'git'];
if (requestedSources.includes('tarball')) {
  const tarball = runProgram(root, 'npm', ['pack', '--silent', '--pack-destination', tempDirectory])
    .trim()
    .split('\n')
    .at(-1);
  // A cache directory that cannot be created shows that this install needs no toolchain.
  await checkInstall('tarball', join(tempDirectory, tarball), {
    BELLWETHER_CACHE: join(tempDirectory, tarball, 'none'),
  });
}
if (requestedSources.includes('git')) {
  const commit = runProgram(root, 'git', ['rev-parse', 'HEAD']).trim();
  await checkInstall('git', `git+${pathToFileURL(root)}#${commit}`);
}
