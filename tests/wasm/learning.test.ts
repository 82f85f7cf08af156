import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import {
  createDebateRows,
  createSentimentLabelRows,
  createStanceLabelRows,
  formatCsv,
  getTrueSentiment,
  getTrueStance,
} from './debate';

const tempDirectory = mkdtempSync(join(tmpdir(), 'bellwether-'));
afterAll(() => rmSync(tempDirectory, { recursive: true }));
let fileCount = 0;
const createTempPath = () => join(tempDirectory, `${fileCount++}.csv`);
function writeTempFile(text: string) {
  const path = createTempPath();
  writeFileSync(path, text);
  return path;
}
const runCli = (...args: string[]) => spawnSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8' });
const runCliJson = (...args: string[]) => JSON.parse(runCli(...args, '--json').stdout);

const debatePath = writeTempFile(formatCsv(createDebateRows()));

describe('train', () => {
  test('learns slang that the lexicon lacks, and analyze applies it', () => {
    const model = createTempPath();
    const { kept, trials } = runCliJson(
      'train',
      writeTempFile(formatCsv(createSentimentLabelRows(90))),
      '--out',
      model,
    );
    expect(kept).toBe('ngrams');
    expect(trials.map(({ method }) => method)).toEqual(['lexicon', 'orientation', 'features', 'ngrams']);
    const { comments } = runCliJson('analyze', debatePath, '--model', model);
    expect(comments.filter(({ text, sentiment }) => sentiment !== getTrueSentiment(text)).length).toBeLessThan(10);
  });

  test('warns when the requested method is worse than the lexicon, and overwrites no file without --force', () => {
    const rows = createSentimentLabelRows(60).map(({ text, label }) => ({
      text: text.replace(/wonderful|horrible/, ''),
      label,
    }));
    const rare = ['superb', 'dreadful', 'delightful', 'disgusting', 'brilliant', 'awful', 'lovely', 'terrible'];
    const labels = writeTempFile(
      formatCsv([
        ...rare.map((text, i) => ({ text, label: i % 2 ? 'negative' : 'positive' })),
        ...['love', 'hate'].flatMap((word, i) =>
          rows.slice(0, 3).map(({ text }) => ({ text: `${word} ${text}`, label: i ? 'negative' : 'positive' })),
        ),
      ]),
    );
    const model = createTempPath();
    expect(runCli('train', labels, '--out', model, '--method', 'orientation').stderr).toContain(
      'worse than the word lists',
    );
    expect(runCli('train', labels, '--out', model)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(runCli('train', labels, '--out', model, '--force').stderr).toContain('No method beat the word lists');
  });

  test('accepts alternative spellings of labels', () => {
    const rows = createSentimentLabelRows(30);
    const spellings = [
      { positive: 'POS', neutral: ' Neutral', negative: '负面' },
      { positive: 1, neutral: 0, negative: -1 },
    ];
    const [clean, ...others] = [{}, ...spellings].map((spelling) => {
      const model = createTempPath();
      runCli(
        'train',
        writeTempFile(formatCsv(rows.map(({ text, label }) => ({ Sentiment: spelling[label] ?? label, Text: text })))),
        '--out',
        model,
        '--method',
        'ngrams',
      );
      return readFileSync(model, 'utf8');
    });
    expect(others).toEqual([clean, clean]);
  });

  test.each([
    [createSentimentLabelRows(5), 'at least 10 labelled texts; received 5'],
    [createSentimentLabelRows(20).map(({ text }) => ({ text, label: 'positive' })), 'every label is "positive"'],
    [createSentimentLabelRows(20).map(({ text }, i) => ({ text, label: i % 2 })), 'Row 2 has the label "0"'],
  ])('rejects insufficient or invalid labels (%#)', (rows, message) => {
    const model = createTempPath();
    expect(runCli('train', writeTempFile(formatCsv(rows)), '--out', model)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(model)).toBe(false);
  });
});

describe('model files of format 1', () => {
  const texts = writeTempFile('text\nwonderful zorpy itemaa\ntrees itemba itemca quuxly\nhorrible blicky itemaa\n');
  const predictSentiments = (model: string) =>
    runCliJson('analyze', texts, '--model', model).comments.map(({ sentiment }) => sentiment);

  test.each(['lexicon', 'orientation', 'features', 'ngrams'])('%s opens, with LF or CRLF line endings', (method) => {
    const model = `tests/fixtures/models/${method}.model`;
    expect(predictSentiments(model)).toEqual(['positive', 'neutral', 'negative']);
    expect(predictSentiments(writeTempFile(readFileSync(model, 'utf8').replaceAll('\n', '\r\n')))).toEqual([
      'positive',
      'neutral',
      'negative',
    ]);
  });

  test('n-gram keys still identify the same words, character n-grams and Chinese characters', () => {
    const unlisted = writeTempFile('text\nzorpy\nblickiest\n甲乙\n丙丁\n');
    const { comments } = runCliJson('analyze', unlisted, '--model', 'tests/fixtures/models/ngrams.model');
    expect(comments.map(({ sentiment }) => sentiment)).toEqual(['positive', 'negative', 'positive', 'negative']);
  });

  test.each([
    [readFileSync('tests/fixtures/models/ngrams.model', 'utf8').slice(0, 900), 'damaged or truncated'],
    ['text,label\n', 'not a Bellwether sentiment model'],
    ['', 'not a Bellwether sentiment model'],
  ])('an invalid file is rejected (%#)', (text, message) => {
    expect(runCli('analyze', texts, '--model', writeTempFile(text))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  });
});

test('suggest finds the slang', () => {
  const best = runCliJson('suggest', debatePath).words.slice(0, 2);
  expect(Object.fromEntries(best.map(({ text, weight }) => [text, Math.sign(weight)]))).toEqual({
    zorpy: 1,
    blicky: -1,
  });
});

describe('stance', () => {
  test('infers stances from a few labels, and reports unknown authors', () => {
    const labels = writeTempFile(formatCsv([...createStanceLabelRows(6), { author: 'nobody', stance: 'For' }]));
    const { stdout, stderr } = runCli('stance', debatePath, '--labels', labels, '--json');
    const { users, camps } = JSON.parse(stdout);
    expect(users).toHaveLength(60);
    expect(users.filter(({ author, stance }) => stance !== getTrueStance(author))).toEqual([]);
    expect(camps.words.for.slice(0, 3).sort()).toEqual(['bicycles', 'children', 'trees']);
    expect(stderr).toMatch(/not in this discussion.*nobody.*row 8/);
  });

  test('partitions authors without labels, or reports that there is no split', () => {
    const { users } = runCliJson('stance', debatePath);
    expect(new Set(users.map(({ author, stance }) => `${getTrueStance(author)} ${stance}`)).size).toBe(2);
    const withoutReplies = runCli('stance', writeTempFile(formatCsv(createDebateRows().slice(0, 60))), '--json');
    expect(JSON.parse(withoutReplies.stdout).unavailable).toBe('no_replies');
    expect(JSON.parse(withoutReplies.stdout).users.every(({ stance }) => stance === null)).toBe(true);
  });

  test('reads a follow list, one way or mutual', () => {
    const follows = writeTempFile('follower,followed\n@user10,user0\nuser0,user10\nuser11,user1\n');
    const countFollowLinks = (...flags: string[]) =>
      runCliJson(
        'stance',
        debatePath,
        '--labels',
        writeTempFile(formatCsv(createStanceLabelRows(6))),
        '--follows',
        follows,
        ...flags,
      ).camps.links.find(({ kind }) => kind === 'follow').everyone.links;
    expect([countFollowLinks(), countFollowLinks('--mutual')]).toEqual([2, 1]);
  });

  test.each([
    ['user0,for\nuser2,for', 'have the same stance'],
    ['user0,for\nuser1,against', 'received 1 for and 1 against'],
    ['ann,for\nbo,against', 'None of these names is in the discussion: ann, bo'],
    ['user0,maybe', 'Row 2 has the label "maybe"'],
    ['user0,for\nuser1,against\nuser0,against', 'Rows 2 and 4'],
  ])('rejects %j', (rows, message) => {
    const result = runCli('stance', debatePath, '--labels', writeTempFile(`author,stance\n${rows}\n`));
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });
});
