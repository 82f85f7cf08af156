import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { csvFormat, csvParse } from 'd3-dsv';
import { gunzipSync, strFromU8, unzipSync } from 'fflate';
import { type ExportContext, type ExportFormat, streamExport, type TableName, tableNames } from '../../../lib/export';
import { openFiles, type Source } from '../../../lib/import';
import { openProject } from '../../../lib/project';
import type { Engine } from '../../../wasm/engine';
import { parseSettings, type Settings } from '../../../wasm/protocol/settings';

export const readSample = (name: 'en' | 'zh') => readFileSync(`samples/${name}.csv`, 'utf8');

export const createSource = (content: string | Uint8Array, name: string): Source => new File([content], name);

/** Imports and analyzes `rows`: CSV text, or objects that are formatted as CSV. */
export async function analyzeRows(
  engine: Engine,
  rows: string | object[],
  settings: Partial<Settings> = {},
): Promise<ExportContext> {
  await openFiles(engine, [createSource(typeof rows === 'string' ? rows : csvFormat(rows), 'talk.csv')], {});
  const summary = await engine.sendRequest('runAnalysis', { settings: parseSettings(settings), usePending: true });
  return { summary, name: 'talk.csv', annotations: {} };
}

export async function reopenProject(engine: Engine, bytes: Uint8Array): Promise<ExportContext> {
  const { settings, ...rest } = await openProject(engine, createSource(bytes, 'saved.bellwether'));
  return { ...rest, summary: await engine.sendRequest('runAnalysis', { settings, usePending: true }) };
}

export const exportToBuffer = (engine: Engine, context: ExportContext, format: ExportFormat) =>
  buffer(streamExport(engine, context, format));

export const parseCsv = (bytes: Uint8Array) => csvParse(new TextDecoder().decode(bytes));

export const exportTable = async (engine: Engine, context: ExportContext, table: TableName) =>
  parseCsv(await exportToBuffer(engine, context, { kind: 'csv', table }));

export const allExportFormats: ExportFormat[] = [
  ...tableNames.map((table) => ({ kind: 'csv' as const, table })),
  ...(['gexf', 'graphml'] as const).flatMap((kind) =>
    (['people', 'comments'] as const).map((nodes) => ({ kind, nodes, period: null })),
  ),
  { kind: 'xlsx' },
  { kind: 'html', language: 'en' },
  { kind: 'html', language: 'zh' },
  { kind: 'bellwether' },
];

/** Returns all text in `bytes`, decompressing a workbook or project first. */
export function extractText(bytes: Uint8Array): string {
  if (bytes[0] === 0x1f) return strFromU8(gunzipSync(bytes));
  if (bytes[0] === 0x50 && bytes[1] === 0x4b)
    return Object.values(unzipSync(bytes))
      .map((part) => strFromU8(part))
      .join('\n');
  return strFromU8(bytes);
}

/** The authors of `createClassroomRows`. */
export const classroomAuthors = ['Zelda Quorn', 'xerxes_77', '王晓岚', '追风的鲸鱼', 'Yorick'];
/** Matches any name or id that pseudonymization must remove. */
export const identifyingPattern = /zelda|quorn|xerxes|晓岚|曉嵐|追风|鲸鱼|yorick|wilhelmina|uid9000/i;

/** Returns a discussion with names in every form of mention, and in the ids, the thread key and the labels. */
export function createClassroomRows() {
  const texts = [
    'I agree with Zelda, great point about homework',
    '@xerxes_77 no, that is wrong, ask XERXES_77 or Ms Quorn',
    '回复 @王晓岚 :说得对，晓岚和追风的鲸鱼都支持 //@追风的鲸鱼:王曉嵐不对',
    'Thanks yorick! @Wilhelmina said so too, and Wilhelmina is right: zelda.q@school.example',
    '> Zelda Quorn wrote: homework\n\nExactly, see https://forum.example/u/xerxes_77 and <@uid90002>',
  ];
  return Array.from({ length: 60 }, (_, i) => ({
    id: `${classroomAuthors[i % 5]}-${i}`,
    parent: i % 20 < 2 ? '' : `${classroomAuthors[i % 2]}-${i - (i % 20) + (i % 2)}`,
    thread: 'Homework, by Zelda Quorn',
    author: classroomAuthors[i % 5],
    author_id: `uid9000${i % 5}`,
    time: new Date(Date.UTC(2024, 2, 1 + 3 * Math.floor(i / 20), 9, i)).toISOString(),
    text: `${texts[(i + Math.floor(i / 5)) % 5]} (${i})`,
    likes: i % 7,
    label: i % 2 ? 'for Yorick' : 'other',
  }));
}
