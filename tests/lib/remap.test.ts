import { expect, test } from 'vitest';
import { type IndexMap, remapAnnotations, remapSettings } from '../../lib/project/remap';
import { parseSettings } from '../../wasm/protocol/settings';

const indexMap: IndexMap = {
  comments: [null, 0, 1],
  authors: [1, null, 0],
  threads: [null, 0],
  times: new Map([[100, 700]]),
  itemCodes: new Map([['t2-aaaa', 't1-bbbb']]),
};

test('settings follow their comments, authors, thread and times', () => {
  const settings = parseSettings({
    thread: 1,
    from: 100,
    boundaries: [{ start: 100, name: 'Vote' }],
    excluded: [0, 1],
    corrections: [
      { comment: 0, tone: 'positive' },
      { comment: 2, links: [0, 1].map((target) => ({ target, agreement: 'agree' })) },
    ],
  });
  expect(remapSettings(settings, indexMap)).toEqual({
    value: parseSettings({
      thread: 0,
      from: 700,
      boundaries: [{ start: 700, name: 'Vote' }],
      excluded: [1],
      corrections: [{ comment: 1, links: [{ target: 0, agreement: 'agree' }] }],
    }),
    droppedCount: 3,
  });
});

test('times that count from the start of each thread do not move', () => {
  const settings = parseSettings({ sinceThreadBegan: true, boundaries: [{ start: 100 }] });
  expect(remapSettings(settings, indexMap).value).toEqual(settings);
});

test('opinion edits follow their comments, and are dropped with either comment', () => {
  const opinionEdits = [
    { kind: 'rename', comment: 2, name: 'Trade' },
    { kind: 'merge', comment: 1, target: 2 },
    { kind: 'move', comment: 1, target: 0 },
    { kind: 'dismiss', comment: 0 },
  ];
  expect(remapAnnotations({ opinionEdits }, indexMap)).toEqual({
    value: {
      opinionEdits: [
        { kind: 'rename', comment: 1, name: 'Trade' },
        { kind: 'merge', comment: 0, target: 1 },
      ],
    },
    droppedCount: 2,
  });
});

test('annotations are remapped, and unknown ones are preserved', () => {
  const annotations = {
    positions: { 0: 'for', 1: 'against' },
    toneLabels: [{ index: 2, value: 'negative' }],
    follows: [0, 1].map((followed) => ({ follower: 2, followed })),
    coders: [{ name: 'ann', labels: ['t2-aaaa', 't1-cccc'].map((code) => [code, 1]) }],
    unknownKey: [1],
  };
  expect(remapAnnotations(annotations, indexMap)).toEqual({
    value: {
      positions: { 1: 'for' },
      toneLabels: [{ index: 1, value: 'negative' }],
      follows: [{ follower: 0, followed: 1 }],
      coders: [{ name: 'ann', labels: [['t1-bbbb', 1]] }],
      unknownKey: [1],
    },
    droppedCount: 3,
  });
});
