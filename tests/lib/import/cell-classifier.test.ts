import { expect, test } from 'vitest';
import { CellClassifier } from '../../../lib/import/cell-classifier';
import { engine, importAndAnalyze } from './support';

test.each([
  ['NaT', { isNull: true, id: '' }],
  ['Nan', {}],
  ['12.0', { isCount: true, id: '12' }],
  ['1.2万', { isCount: true }],
  ['１２', { isCount: true }],
  ['user1;user2', {}],
  ['13/03/2024', { isDate: true }],
  ['yesterday', { isDate: true }],
  ['I like it now', {}],
])('%s is classified by the rules of the engine', async (cell, expected) => {
  const classifier = new CellClassifier(engine);
  await classifier.classify([{ cells: [cell] }]);
  expect({
    isNull: classifier.isNull(cell),
    isCount: classifier.isCount(cell),
    isDate: classifier.isDate(cell),
    id: classifier.normalizeId(cell),
  }).toEqual({ isNull: false, isCount: false, isDate: false, id: cell, ...expected });
});

test('a column of times is recognized when most of its cells are null markers', async () => {
  const rows = ['2024-03-05 17:00', 'NaT', 'NaT', 'NaT', 'NaT'].map((time, index) => `Point ${index},${time}`);
  expect((await importAndAnalyze(['text,time', ...rows].join('\n'))).mapping.time).toBe('time');
});
