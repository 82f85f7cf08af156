// The flags that all analysis commands share, and the steps from their values to a finished analysis.

import { basename } from 'node:path';
import { analyzePending } from '../lib/api/options';
import { type AnalyzedInput, addProvenance } from '../lib/api/provenance';
import type { AnalysisOptions } from '../lib/api/types';
import type { ExportContext } from '../lib/export/context';
import { formatScope } from '../lib/findings/scope';
import type { Source } from '../lib/import';
import { readCustomWords } from '../lib/import/custom-words';
import { isProject, openProject, type Project } from '../lib/project';
import type { Engine } from '../wasm/engine';
import { loadEngine } from '../wasm/node-engine';
import type { AnalysisSummary } from '../wasm/protocol/analysis';
import { countedCuts } from '../wasm/protocol/settings';
import { UsageError } from './command';
import { readTextFile } from './files';
import type { FlagValues } from './flags';
import { createHashedSource } from './hashed-source';
import { createFileSource, getOpenOptions, importFiles, importFlags } from './input';
import { settingFlags } from './setting-flags';
import { printDiagnostics, printJson, sanitizeText } from './terminal';

export const analysisFlags = { ...settingFlags, ...importFlags };

type AnalysisValues = FlagValues<typeof analysisFlags>;

function checkPeriodFlags({ boundaries, periods, cut }: AnalysisValues): void {
  if (boundaries && (periods || cut)) throw new UsageError('--boundary cannot be combined with --periods or --cut.');
  if (periods && cut && !countedCuts.includes(cut))
    throw new UsageError(`--periods cannot be combined with --cut ${cut}.`);
}

/** Parses `--boundary`, `--from` and `--to`: hours under `--since-thread-began`, else times in the discussion's zone. */
async function parseTimeFlags(
  engine: Engine,
  { boundaries, from, to, sinceThreadBegan }: AnalysisValues,
): Promise<Pick<AnalysisOptions, 'boundaries' | 'from' | 'to'>> {
  async function parseTime(flag: string, text: string): Promise<number> {
    const time = sinceThreadBegan
      ? Math.round(Number(text) * 3_600_000)
      : await engine.sendRequest('parseTime', { usePending: true, text });
    if (time !== null && Number.isSafeInteger(time)) return time;
    const expected = sinceThreadBegan ? 'a number of hours' : 'a time such as 2024-03-05 17:00';
    throw new UsageError(`${flag} "${text}" is not ${expected}.`);
  }
  async function parseBoundary(text: string): Promise<{ start: number; name: string }> {
    const [time, ...name] = text.split('=');
    return { start: await parseTime('--boundary', time), name: name.join('=') };
  }
  const isDateOnly = (text: string): boolean => !sinceThreadBegan && !/[:时点]|\d{9}/.test(text);
  return {
    boundaries: boundaries && (await Promise.all(boundaries.map(parseBoundary))),
    from: from === undefined ? from : await parseTime('--from', from),
    to: to === undefined ? to : await parseTime('--to', isDateOnly(to) ? `${to} 23:59:59.999` : to),
  };
}

function parseGroupFlag(text: string): AnalysisOptions['group'] {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!name) throw new UsageError(`--group must be NAME=VALUE; received "${text}".`);
  return { name, value };
}

/** Converts the setting flags to library options, which needs the pending discussion for its time zone. */
async function readAnalysisOptions(engine: Engine, values: AnalysisValues): Promise<AnalysisOptions> {
  const { words: lexiconPath, model: modelPath } = values;
  return {
    ...Object.fromEntries(Object.entries(values).filter(([key]) => key in settingFlags)),
    ...(await parseTimeFlags(engine, values)),
    group: values.group === undefined ? undefined : parseGroupFlag(values.group),
    words: lexiconPath === undefined ? undefined : await readCustomWords(engine, createFileSource(lexiconPath)),
    model: modelPath === undefined ? undefined : await readTextFile(modelPath),
  };
}

/** Imports comment files and returns undefined, or opens a single project file and returns the project. */
async function openInputs(engine: Engine, sources: Source[], values: AnalysisValues): Promise<Project | undefined> {
  const [source] = sources;
  // A pipe has size 0 and cannot be read twice, so it is not probed.
  if (sources.length === 1 && source.size > 0 && (await isProject(source))) return openProject(engine, source);
  await importFiles(engine, sources, values);
}

/** Reads `files` into a new engine, runs the analysis and prints its diagnostics to standard error. */
export async function loadAnalysis(
  files: string[],
  values: AnalysisValues,
): Promise<ExportContext & { engine: Engine }> {
  if (files.length === 0) throw new UsageError('Missing argument FILE: at least one input file is required.');
  checkPeriodFlags(values);
  const engine = await loadEngine();
  const sources = files.map(createHashedSource);
  const project = await openInputs(engine, sources, values);
  const summary = await analyzePending(engine, await readAnalysisOptions(engine, values), project?.settings);
  printDiagnostics(summary.diagnostics);
  const name = project?.name ?? files.map((file) => basename(file)).join(', ');
  const hashFiles = () => Promise.all(sources.map((source) => source.getSha256()));
  const origin = { options: getOpenOptions(values), hashFiles };
  return { engine, summary, name, origin, annotations: project?.annotations ?? {} };
}

/** Prints `result` as JSON, with the provenance of `analysis`. */
export const printResult = async (analysis: AnalyzedInput & { engine: Engine }, result: object): Promise<void> =>
  printJson(await addProvenance(analysis.engine, analysis, result));

export const formatScopeLine = (summary: AnalysisSummary): string =>
  `Scope: ${sanitizeText(formatScope(summary, 'en'))}\n\n`;

/** Returns the index of the period that `--period` counts from 1, or null if the flag is absent. */
export function parsePeriodFlag(number: number | undefined, { periods }: AnalysisSummary): number | null {
  if (number === undefined) return null;
  if (number <= periods.length) return number - 1;
  throw new UsageError(`--period must be at most ${periods.length}, the number of periods; received ${number}.`);
}
