import { openAsBlob, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { analyze, InputError } from '../../lib/api/node';
import { analyzeSample, samplePath } from '../cli/support';

test('text, bytes and blobs yield the same result as the command line', async () => {
  const expected = analyzeSample('--periods', '3', '--portraits', '--across-threads');
  expect(expected.periods).toHaveLength(3);
  expect(expected.periods[0].leaders[0]).toMatchObject({ keySentence: expect.any(String), rankRange: { best: 1 } });
  const inputs = [readFileSync(samplePath, 'utf8'), readFileSync(samplePath), await openAsBlob(samplePath)];
  for (const result of await Promise.all(
    inputs.map((input) => analyze(input, { periods: 3, portraits: true, acrossThreads: true })),
  ))
    expect(result).toEqual(expected);
});

test('the library rejects invalid input and options, and can be aborted', async () => {
  const text = readFileSync(samplePath, 'utf8');
  await expect(analyze('')).rejects.toBeInstanceOf(InputError);
  await expect(analyze(samplePath)).rejects.toMatchObject({ code: 'path_given' });
  await expect(analyze(text, { periods: 0 })).rejects.toThrow('periods must be a number from 1');
  await expect(analyze(text, { period: 2 })).rejects.toMatchObject({ code: 'bad_setting' });
  await expect(analyze(text, { exclude: ['nobody'] })).rejects.toMatchObject({ code: 'no_such_person' });
  await expect(analyze(text, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
});
