import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openFiles } from '../../../lib/import';
import {
  addFileName,
  deserializeError,
  diagnosticCodes,
  diagnosticGroups,
  engineDiagnosticCodes,
  errorCodes,
  errorGroups,
  formatDiagnostic,
  formatError,
  formatErrorCode,
  formatExactPosition,
  formatPeriodRange,
  formatTimestamp,
  hourMs,
  InputError,
  progressStages,
} from '../../../lib/messages';
import { createFile, engine } from './support';

/** Supplies any named value of a message, except `file`. */
const anyValues = new Proxy({}, { get: (_, name) => (name === 'file' ? undefined : 'x') });
const chinesePattern = /\p{Script=Han}/u;

test('no code is declared twice', () => {
  const codes = [...Object.values(errorGroups), ...Object.values(diagnosticGroups)].flatMap(Object.keys);
  expect(codes).toEqual([...new Set(codes)]);
});

test('every error and diagnostic has English and Chinese wording', () => {
  for (const language of ['en', 'zh'] as const)
    for (const text of [
      ...errorCodes.map((code) => formatErrorCode(code, anyValues, language)),
      ...diagnosticCodes.map((code) =>
        formatDiagnostic({ code, count: 2, message: '', values: anyValues, rows: [] }, language),
      ),
    ]) {
      expect(text).toMatch(/[.。\w]$/);
      expect(text).not.toContain('undefined');
      expect(chinesePattern.test(text), text).toBe(language === 'zh');
    }
});

test('the catalogue has the diagnostic codes of the engine', () => {
  const [, enumerators] = /enum class DiagnosticCode[^{]*\{([^}]*)/.exec(
    readFileSync('core/discussion/diagnostic.hpp', 'utf8'),
  );
  expect(enumerators.match(/\w+(?=,$)/gm).toSorted()).toEqual(engineDiagnosticCodes.toSorted());
});

test('every progress stage of the engine is in the catalogue', () => {
  const stages = readdirSync('core', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.[ch]pp$/.test(path))
    .flatMap((path) => [...readFileSync(`core/${path}`, 'utf8').matchAll(/Progress\{"(\w+)"/g)])
    .map(([, stage]) => stage);
  expect(stages).toContain('tokens');
  expect(progressStages).toEqual(expect.arrayContaining(stages));
});

test("the importer's English for each diagnostic equals the catalogue's", async () => {
  // The importer does not word these; the analysis does.
  const codes = engineDiagnosticCodes.filter(
    (code) => !['other_language', 'separate_audiences', 'account_bursts'].includes(code),
  );
  const diagnostics = codes.map((code) => ({
    code,
    file: 'a.csv',
    count: 1234,
    rows: [],
    values: { names: 'a', columns: 'b', setting: 'c', zone: 'd', encoding: 'e' },
  }));
  // Injects every code into an ordinary import, so that the engine words each of them.
  const injectingEngine = {
    sendRequest: (name, params, options) =>
      engine.sendRequest(name, name === 'importTables' ? { ...params, diagnostics } : params, options),
  };
  const report = await openFiles(injectingEngine, [createFile('text\nHello')]);
  expect(report.diagnostics.map(({ code }) => code)).toEqual(expect.arrayContaining(codes));
  for (const diagnostic of report.diagnostics) expect(diagnostic.message).toBe(formatDiagnostic(diagnostic, 'en'));
});

test('an error names its file once, in either language', () => {
  const error = addFileName('b.zip', addFileName('a.csv', new InputError('empty_file'))) as InputError;
  expect([error.message, formatError(error, 'en'), formatError(error, 'zh')]).toEqual([
    'a.csv: The file is empty.',
    'a.csv: The file is empty.',
    'a.csv：文件是空的。',
  ]);
});

test('an error outside the catalogue keeps its message', () => {
  expect(formatError(new RangeError('Out of range'), 'zh')).toBe('Out of range');
  expect(deserializeError({ code: 'new', message: 'Failed', values: {} })).toMatchObject({
    code: 'internal',
    message: 'Failed',
  });
});

test('the command line and the report format a time identically on both sides of a zone transition', () => {
  const transition = Date.UTC(2024, 2, 31, 1);
  const axis = { hasTimes: true, settings: { cut: 'day', sinceThreadBegan: false } };
  const shifts = [
    { from: 0, offset: hourMs },
    { from: transition, offset: 2 * hourMs },
  ];
  for (const [time, expected] of [
    [transition - 1, '2024-03-31 01:59'],
    [transition, '2024-03-31 03:00'],
  ] as const) {
    expect(formatTimestamp(time, shifts)).toBe(expected);
    expect(formatExactPosition(time, axis, { offset: hourMs, shifts: [[transition, 2 * hourMs]] }, 'en')).toBe(
      expected,
    );
  }
});

test('without times, a period is a range of comment numbers', () => {
  const periods = [
    { start: 0, end: 120_000 },
    { start: 120_000, end: 240_000 },
  ];
  const axis = { hasTimes: false, zone: 'UTC', periods, settings: { cut: 'counts', sinceThreadBegan: false } };
  expect([0, 1, null].map((index) => formatPeriodRange(index, axis, 'en'))).toEqual([
    'Comments 1–2',
    'Comments 3–5',
    'Comments 1–5',
  ]);
});
