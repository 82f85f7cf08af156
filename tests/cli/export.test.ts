import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { csvFormat } from 'd3-dsv';
import { beforeEach, expect, test } from 'vitest';
import { parseCsv } from '../lib/export/support';

let directory: string;
beforeEach(() => {
  directory = mkdtempSync(join(tmpdir(), 'bellwether-'));
  copyFileSync('samples/en.csv', join(directory, 'in.csv'));
  return () => rmSync(directory, { recursive: true });
});

const runCli = (commandLine: string) =>
  spawnSync(process.execPath, [resolve('dist/cli.js'), ...commandLine.split(' ')], {
    cwd: directory,
    encoding: 'utf8',
  });
const readOutput = (name: string) => readFileSync(join(directory, name));

test('each --out is written in the format that its name selects, and a project reproduces the result', () => {
  const saved = runCli(
    'analyze in.csv --periods 3 --json --out a.csv --out my-links.CSV --out comments.gexf --out r.html --language zh --out p.bellwether',
  );
  expect(parseCsv(readOutput('a.csv')).columns).toContain('verdict');
  expect(parseCsv(readOutput('my-links.CSV')).columns).toContain('similarity');
  expect(String(readOutput('comments.gexf'))).toContain('comment_id');
  expect(String(readOutput('r.html'))).toContain('lang="zh-CN"');
  // The hash is that of the file opened, which is now the project.
  const omitHash = (json: string) => json.replace(/"sha256":\["[\da-f]{64}"\]/, '');
  expect(omitHash(runCli('analyze p.bellwether --json').stdout)).toBe(omitHash(saved.stdout));
  expect(JSON.parse(runCli('analyze p.bellwether --json --periods 2').stdout).periods).toHaveLength(2);
});

test('no file is replaced without --force, and destinations are validated before any I/O', () => {
  writeFileSync(join(directory, 'old.xlsx'), 'mine');
  const invalidCalls = [
    ['analyze missing.csv --out new.csv --out old.xlsx', 1, 'exists already'],
    ['analyze in.csv --out new.csv --out nowhere/new.csv', 1, 'nowhere'],
    ['analyze in.csv --out new.pdf', 2, 'must end in'],
    ['analyze in.csv --out ./in.csv --force', 2, 'is also an input file'],
  ] as const;
  for (const [commandLine, status, message] of invalidCalls)
    expect(runCli(commandLine)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(readdirSync(directory)).toEqual(['in.csv', 'old.xlsx']);
  expect(String(readOutput('old.xlsx'))).toBe('mine');
  expect(runCli('analyze in.csv --out old.xlsx --force').status).toBe(0);
  expect(String(readOutput('old.xlsx'))).toMatch(/^PK/);
});

test('coding draws a sample and computes its reliability', () => {
  runCli('coding in.csv --out sample.csv --comments 12 --pairs 0');
  const rows = parseCsv(readOutput('sample.csv')).map((row, i) => ({ ...row, label: i % 2 ? 'positive' : 'negative' }));
  for (const name of ['ann.csv', 'bo.csv']) writeFileSync(join(directory, name), csvFormat(rows));
  expect(runCli('coding in.csv --labels ann.csv --labels bo.csv').stdout).toMatch(/The coders alone +12 +100% +1\.000/);
  expect(runCli('coding in.csv').status).toBe(2);
});

test.each(['SIGHUP', 'SIGINT', 'SIGTERM'] as const)('%s during an export leaves no file', async (signal) => {
  const rows = Array.from({ length: 20_000 }, (_, i) => ({
    author: `user${i % 500}`,
    text: `comment ${i} on topic${i}`,
  }));
  writeFileSync(join(directory, 'in.csv'), csvFormat(rows));
  const watcher = watch(directory);
  const child = spawn(process.execPath, [resolve('dist/cli.js'), 'analyze', 'in.csv', '--out', 'out.xlsx'], {
    cwd: directory,
    stdio: 'ignore',
  });
  watcher.on('change', (_, name) => {
    if (!String(name).endsWith('.partial')) return;
    watcher.close();
    child.kill(signal);
  });
  expect(await once(child, 'exit')).toEqual([null, signal]);
  expect(readdirSync(directory)).toEqual(['in.csv']);
});

test('--json escapes the control characters that a terminal would interpret', () => {
  const text = 'a\u009b31m \u202eb \u2066c \u007fd';
  writeFileSync(
    join(directory, 'in.csv'),
    csvFormat([
      { author: `x${text}`, text },
      { author: 'y', text: 'hello' },
    ]),
  );
  const { stdout } = runCli('analyze in.csv --json');
  expect(stdout.trimEnd()).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  expect(JSON.parse(stdout).comments[0].text).toBe(text);
});

test('train refuses more labels than its stated limit', () => {
  writeFileSync(join(directory, 'labels.csv'), `text,label\n${'good,positive\n'.repeat(150_001)}`);
  expect(runCli('train labels.csv --out m.model')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/150,001 labels.*150,000/),
  });
  expect(runCli('train --help').stdout).toContain('150,000');
});
