// `--out FILE`: the file's name selects the export format.
import { basename, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { ExportContext } from '../lib/export/context';
import { type ExportFormat, tableNames } from '../lib/export/formats';
import type { Language } from '../lib/messages';
import type { Engine } from '../wasm/engine';
import { UsageError } from './command';
import { checkWritable, forceFlag, saveFile } from './files';
import { type FlagValues, parsedFlag, repeatableFlag } from './flags';
import { printMessage } from './terminal';

/** Accepts a locale such as `zh-CN`, of which only the language counts. */
export const languageFlag = parsedFlag<Language>('en|zh', 'The language of what is written (en)', (locale) => {
  const language = locale.toLowerCase().split(/[-_]/)[0];
  if (language === 'en' || language === 'zh') return language;
  throw new InvalidArgumentError('Allowed choices are en, zh.');
});

export const outputFlags = {
  out: repeatableFlag(
    'FILE',
    'Write .xlsx, .csv, .gexf, .graphml, .html or .bellwether (repeatable); people.csv is the table of people',
  ),
  language: languageFlag,
  force: forceFlag,
};

export interface Destination {
  path: string;
  format: ExportFormat;
  force: boolean;
}

/** The extension selects the kind. The last word of the name that is a table or node type selects that. */
function inferExportFormat(path: string, language: Language): ExportFormat {
  const words = basename(path)
    .toLowerCase()
    .split(/[^a-z]+/);
  const kind = words.pop();
  const findName = <Name extends string>(names: readonly Name[]): Name =>
    words.findLast((word): word is Name => names.includes(word as Name)) ?? names[0];
  if (kind === 'csv') return { kind, table: findName(tableNames) };
  if (kind === 'gexf' || kind === 'graphml') return { kind, nodes: findName(['people', 'comments']), period: null };
  if (kind === 'html' || kind === 'htm') return { kind: 'html', language };
  if (kind === 'xlsx' || kind === 'bellwether') return { kind };
  throw new UsageError(`--out ${path} must end in .xlsx, .csv, .gexf, .graphml, .html or .bellwether.`);
}

export function checkNotInput(path: string, inputPaths: string[]): void {
  if (inputPaths.some((inputPath) => resolve(inputPath) === resolve(path)))
    throw new UsageError(`--out ${path} is also an input file.`);
}

/** Returns the distinct `--out` destinations. Throws, before any file is read, if one cannot be written. */
export function planOutputs(inputPaths: string[], values: FlagValues<typeof outputFlags>): Destination[] {
  const { out = [], language = 'en', force = false } = values;
  return [...new Map(out.map((path) => [resolve(path), path])).values()].map((path) => {
    const format = inferExportFormat(path, language);
    if (format.kind !== 'bellwether') checkNotInput(path, inputPaths);
    checkWritable(path, force);
    return { path, format, force };
  });
}

function describeFormat(format: ExportFormat): string {
  if ('table' in format) return `the table of ${format.table}`;
  if ('nodes' in format) return `the network of ${format.nodes}`;
  return { xlsx: 'every table', html: 'the report', bellwether: 'the project' }[format.kind];
}

export async function writeOutputs(engine: Engine, context: ExportContext, destinations: Destination[]): Promise<void> {
  for (const { path, format, force } of destinations) {
    // Imported on demand: the writers and the report renderer would slow every start-up.
    const { streamExport } = await import('../lib/export');
    await saveFile(path, streamExport(engine, context, format), force);
    printMessage(`Wrote ${describeFormat(format)} to ${path}.`);
  }
}
