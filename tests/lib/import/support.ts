import { csvFormatRows } from 'd3-dsv';
import { streamCommentResults } from '../../../lib/api/result';
import { type OpenOptions, openFiles, type Source } from '../../../lib/import';
import { loadEngine } from '../../../wasm/node-engine';
import { parseSettings } from '../../../wasm/protocol/settings';

export const engine = await loadEngine();

/** Creates a file that was last modified on 2024-03-10 at 12:00 UTC. */
export function createFile(content: string | Uint8Array, name = 'comments.csv'): Source {
  const blob = new Blob([content]);
  return { name, size: blob.size, lastModified: Date.UTC(2024, 2, 10, 12), stream: () => blob.stream() };
}

export const formatCsv = (rows: unknown[][]) => csvFormatRows(rows.map((row) => row.map((cell) => String(cell ?? ''))));
export const formatJsonLines = (records: unknown[]) => records.map((record) => JSON.stringify(record)).join('\n');

type Files = string | Uint8Array | Source[];

export const importDiscussion = (files: Files, options?: OpenOptions) =>
  openFiles(engine, Array.isArray(files) ? files : [createFile(files)], options);

/** Imports and analyzes `files`. `diagnosticCounts` has each diagnostic's count by code. */
export async function importAndAnalyze(files: Files, options?: OpenOptions) {
  const report = await importDiscussion(files, options);
  const summary = await engine.sendRequest('runAnalysis', { settings: parseSettings(), usePending: true });
  const comments = [];
  for await (const batch of streamCommentResults(engine, summary))
    comments.push(
      ...batch.map(({ id, parent, thread, author, time, text }) => ({ id, parent, thread, author, time, text })),
    );
  return {
    report,
    summary,
    comments,
    mapping: report.tables[0].mapping,
    parentById: Object.fromEntries(comments.map(({ id, parent }) => [id, parent])),
    diagnosticCounts: Object.fromEntries(report.diagnostics.map(({ code, count }) => [code, count])),
    findDiagnostic: (code: string) => report.diagnostics.find((diagnostic) => diagnostic.code === code),
  };
}

const exampleComments = [
  [0, 'Mira Quill', 'Great idea, late hours really help.', '小鹿吃草', '好主意，晚点关门很有帮助。'],
  [1, 'Tobin Ash', 'I disagree. "Open late" is not free.', '河边的阿柏', '我不同意，“开到半夜”不是免费的。'],
  [2, 'Oksa Vale', 'The trial cost < 2% of the budget.\nA good deal.', '青柠', '试运行只花了不到2%的预算。'],
  [3, 'Mira Quill', 'Exactly, and the café would pay for it.', '小鹿吃草', '没错，咖啡馆还能补贴一部分。'],
  [1, 'Lena Moss', 'Love this, thank you', '晚风_07', '太喜欢了，谢谢'],
  [0, 'Ravi Thorn', 'Terrible plan. The street is noisy enough.', '小马过河', '这个方案太糟糕了。'],
  [6, 'Tobin Ash', 'Agreed, the noise is a real problem.', '河边的阿柏', '同意，噪音确实是个问题。'],
  [0, 'Lena Moss', 'When is the vote?', '晚风_07', '什么时候投票？'],
] as const;

/** Returns a synthetic discussion in pre-order, one comment per hour. `parent` and `root` are indexes, or -1. */
export const createDiscussion = (language: 'en' | 'zh' = 'en') =>
  exampleComments.map(([parent, name, text, chineseName, chineseText], index) => ({
    parent: parent - 1,
    root: [-1, 0, 0, 0, 0, -1, 5, -1][index],
    depth: [0, 1, 2, 3, 1, 0, 1, 0][index],
    author: language === 'en' ? name : chineseName,
    text: language === 'en' ? text : chineseText,
    time: new Date(Date.UTC(2024, 2, 5, 9 + index)).toISOString().replace('.000', ''),
  }));

/** Returns `createDiscussion` as a table with the standard column names. */
export const createPlainRows = (language: 'en' | 'zh' = 'en') => [
  ['id', 'parent', 'author', 'time', 'text'],
  ...createDiscussion(language).map(({ parent, author, time, text }, index) => [
    `c${index}`,
    parent < 0 ? '' : `c${parent}`,
    author,
    time,
    text,
  ]),
];

/** Replaces ids by indexes, for comparison with `getExpectedStructure`. */
export const getStructure = (comments: Awaited<ReturnType<typeof importAndAnalyze>>['comments']) =>
  comments.map(({ parent, author, time, text }) => ({
    parent: comments.findIndex(({ id }) => id === parent),
    author,
    text,
    time,
  }));

export const getExpectedStructure = (language: 'en' | 'zh' = 'en') =>
  createDiscussion(language).map(({ parent, author, text, time }) => ({ parent, author, text, time }));
