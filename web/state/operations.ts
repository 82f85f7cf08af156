// Worker operations used by the application state.

import { runAnalysis } from '../../lib/api/group-filter';
import { type ImportReport, type OpenOptions, openFiles } from '../../lib/import';
import { isProject, openProject } from '../../lib/project/read-project';
import { collectItemCodes, collectTimes, type IndexMap, remapSettings } from '../../lib/project/remap';
import type { Annotations } from '../../lib/project/schema';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { Settings } from '../../wasm/protocol/settings';
import type { OperationContext } from '../worker/operations-context';

interface LoadParams {
  files: File[];
  options: OpenOptions;
  settings: Settings;
  /** True for undo, redo and crash recovery: `settings` come from an earlier analysis and override those in a project file. */
  isRestore: boolean;
}

interface LoadResult {
  name: string;
  summary: AnalysisSummary;
  report: ImportReport | null;
  annotations: Annotations;
}

export async function loadSource(context: OperationContext, params: LoadParams): Promise<LoadResult> {
  const { engine, options: requestOptions } = context;
  const { files, options, settings, isRestore } = params;
  if (files.length === 1 && (await isProject(files[0]))) {
    const project = await openProject(engine, files[0], requestOptions);
    // Loading a project never disables pseudonyms.
    const projectSettings = {
      ...project.settings,
      pseudonymSecret: project.settings.pseudonymSecret ?? settings.pseudonymSecret,
    };
    const summary = await runAnalysis(
      engine,
      { settings: isRestore ? settings : projectSettings, usePending: true },
      requestOptions,
    );
    return { name: project.name, summary, report: null, annotations: project.annotations };
  }
  const report = await openFiles(engine, files, options, requestOptions);
  const summary = await runAnalysis(engine, { settings, usePending: true }, requestOptions);
  return { name: files.map(({ name }) => name).join(', '), summary, report, annotations: {} };
}

interface ReimportParams {
  files: File[];
  options: OpenOptions;
  /** With the indexes of the current discussion, as in `annotations`. */
  settings: Settings;
  annotations: Annotations;
}

interface ReimportResult {
  summary: AnalysisSummary;
  report: ImportReport;
  indexMap: IndexMap;
  /** The number of entries of `settings` that have no match in the new import. */
  droppedCount: number;
}

/** Reads the current discussion's `files` again with other `options`, and analyzes them under the remapped `settings`. */
export async function reimportSource(context: OperationContext, params: ReimportParams): Promise<ReimportResult> {
  const { engine, options: requestOptions } = context;
  const report = await openFiles(engine, params.files, params.options, requestOptions);
  const [times, itemCodes] = [collectTimes(params.settings, params.annotations), collectItemCodes(params.annotations)];
  const match = await engine.sendRequest('matchPendingDiscussion', { times, itemCodes }, requestOptions);
  const indexMap = {
    ...match,
    times: new Map(times.map((time, index) => [time, match.times[index]])),
    itemCodes: new Map(itemCodes.map((code, index) => [code, match.itemCodes[index]?.toLowerCase()])),
  };
  const { value: settings, droppedCount } = remapSettings(params.settings, indexMap);
  const summary = await runAnalysis(engine, { settings, usePending: true }, requestOptions);
  return { summary, report, indexMap, droppedCount };
}
