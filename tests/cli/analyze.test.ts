import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { analyzeSample, runCli, samplePath } from './support';

test('time flags are parsed in --zone, and a date in --to includes that whole day', () => {
  const { periods } = analyzeSample('--zone', '+08:00', '--boundary', '2025年3月12日=After', '--to', '2025-03-12');
  expect(periods[1]).toMatchObject({ name: 'After', start: '2025-03-11T16:00:00Z' });
  const commentsInDay = analyzeSample().comments.filter(
    ({ time }) => time >= '2025-03-11T16' && time < '2025-03-12T16',
  );
  expect(periods[1].size).toBe(commentsInDay.length);
});

test('an excluded author is a leader in no period', () => {
  const [{ author }] = analyzeSample().users;
  const leaders = analyzeSample('--exclude', author).periods.flatMap((period) => period.leaders);
  expect(leaders.length).toBeGreaterThan(10);
  expect(leaders.map((leader) => leader.author)).not.toContain(author);
});

test.each([
  [2, 'Usage: bellwether COMMAND', []],
  [2, 'Did you mean analyze?', ['analyse', samplePath]],
  [2, 'Missing argument FILE', ['analyze']],
  [2, 'Expected an integer in [1, 10000]', ['analyze', samplePath, '--periods', 'many']],
  [2, 'Allowed choices are default, paper', ['analyze', samplePath, '--preset', 'best']],
  [2, 'is not a time', ['analyze', samplePath, '--from', '03/05/25']],
  [2, 'unknown option', ['analyze', samplePath, '--fast']],
  [2, 'Expected a number in [0.01, 0.5]', ['analyze', samplePath, '--radius', '2']],
  [2, 'not another flag', ['analyze', samplePath, '--thread', '--json']],
  [2, 'cannot be combined', ['analyze', samplePath, '--periods', '2', '--cut', 'day']],
  [1, 'no such file', ['analyze', 'missing.csv']],
  [1, 'no thread', ['analyze', samplePath, '--thread', 'missing']],
  [1, 'No comment falls within', ['analyze', samplePath, '--from', '2040-01-01']],
  [1, 'exists already', ['page', '--out', 'package.json']],
])('exit status %i: %s', (status, message, args) => {
  expect(runCli(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});

test('the table contains no control character from a name or a text', () => {
  const rows = [
    '1,,"\u001b[2Jann","Wipe \u001b]0;it\u0007 clean"',
    ...[2, 3, 4].map((id) => `${id},1,p${id},Reply n${id}`),
  ];
  const input = ['id,parent,author,text', ...rows].join('\n');
  const { stdout } = spawnSync(process.execPath, ['dist/cli.js', 'analyze', '-', '--portraits'], {
    input,
    encoding: 'utf8',
  });
  expect(stdout).toContain('[2Jann');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('--help lists every command, and a command lists its flags and choices', () => {
  const { status, stdout } = runCli('--help');
  expect(status).toBe(0);
  for (const name of ['analyze', 'coding', 'conformity', 'page', 'train']) expect(stdout).toContain(name);
  expect(runCli('analyze', '--help').stdout).toMatch(/--preset <NAME>.*"paper".*--no-likes.*--date-order/s);
});

test('choices are case-insensitive, and --no-likes changes the scores', () => {
  expect(analyzeSample('--preset', 'PAPER')).toEqual(analyzeSample('--preset', 'paper'));
  expect(analyzeSample('--no-likes').users).not.toEqual(analyzeSample().users);
});
