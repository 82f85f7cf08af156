import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/node-engine';
import { parseSettings } from '../../wasm/protocol/settings';
import { analyzeCsv } from './support';

test('an unknown request is rejected with a code, and the engine stays usable', async () => {
  const engine = await loadEngine();
  for (let i = 0; i < 2; i++)
    await expect(engine.sendRequest('nonsense', {})).rejects.toMatchObject({ code: 'bad_request' });
});

test('parseSettings fills in defaults and names an invalid setting', () => {
  expect(parseSettings({ periods: 3 })).toMatchObject({ preset: 'default', periods: 3, radius: 0.09 });
  expect(() => parseSettings({ radius: 7 })).toThrow('radius must be a number from 0.01 to 0.5.');
  expect(() => parseSettings({ radios: 1 })).toThrow('radios is not a setting.');
});

test.each([
  ['getActivity', {}, '"maxBinCount" must be an integer in [0, 4294967295]; received null.'],
  ['getAuthors', { authors: [0, -1] }, '"authors[1]" must be an integer in [0, 4294967295]; received -1.'],
  ['getAuthors', { authors: [900] }, '"authors[0]" must be an integer in [0, 2); received 900.'],
  ['getNetworkLayout', { level: 'x', limit: 1 }, '"level" must be one of authors, comments; received "x".'],
  ['findIndexes', { comments: [{ thread: '', id: 7 }] }, '"comments[0].id" must be a string; received 7.'],
])('an invalid parameter of %s is reported with its path and value (%#)', async (name, params, message) => {
  const { engine } = await analyzeCsv('id,author,text\n1,Ann,First comment\n2,Bo,Second comment');
  await expect(engine.sendRequest(name, params)).rejects.toMatchObject({
    code: 'bad_request',
    message: `Parameter ${message}`,
  });
});
