import type { Engine } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import {
  countedCuts,
  createPseudonymSecret,
  parseSettings,
  type SettingDefinition,
  type SettingName,
  type Settings,
  settingDefinitions,
} from '../../wasm/protocol/settings';
import { InputError } from '../messages';
import { findGroup, runAnalysis } from './group-filter';
import type { AnalysisOptions } from './types';

type OptionName = Extract<(typeof settingDefinitions)[SettingName], { option: string }>['option'];

// types.ts is published, so it repeats the option names. This fails to compile if the lists differ.
true satisfies [OptionName, keyof AnalysisOptions] extends [keyof AnalysisOptions, OptionName] ? true : false;

const settingNameByOption = new Map(
  Object.entries<SettingDefinition>(settingDefinitions).map(([name, { option }]) => [option, name]),
);

/** Resolves the options that name a thread or authors of the pending discussion to indexes. */
async function resolveIndexes(engine: Engine, { thread, exclude = [] }: AnalysisOptions) {
  const { threads, authors } = await engine.sendRequest('findIndexes', {
    usePending: true,
    authors: exclude,
    threads: thread === undefined ? [] : [thread],
  });
  if (thread !== undefined && threads[0] === null) throw new InputError('no_such_thread', { thread });
  const unknownName = exclude.find((_, index) => authors[index].length === 0);
  if (unknownName !== undefined) throw new InputError('no_such_person', { name: unknownName });
  return { threadIndex: threads[0], excludedAuthors: authors.flat() };
}

/** Returns the `cut` that `boundaries` or `periods` imply when the option `cut` is absent. */
function inferCut({ boundaries, periods }: AnalysisOptions, base: Settings): Settings['cut'] {
  if (boundaries) return 'custom';
  return periods === undefined || countedCuts.includes(base.cut) ? base.cut : 'bursts';
}

/** Returns the settings for the pending discussion: `base`, overridden by `options`. Rejects an unknown option. */
export async function resolveSettings(
  engine: Engine,
  options: Omit<AnalysisOptions, 'group'>,
  base = parseSettings(),
): Promise<Settings> {
  const { threadIndex, excludedAuthors } = await resolveIndexes(engine, options);
  const overrides = Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([option, value]) => [settingNameByOption.get(option) ?? option, value]);
  return parseSettings({
    ...base,
    cut: inferCut(options, base),
    ...Object.fromEntries(overrides),
    // These three settings hold a different type from their options.
    thread: threadIndex ?? base.thread,
    excluded: [...base.excluded, ...excludedAuthors],
    pseudonymSecret: base.pseudonymSecret ?? (options.pseudonyms ? createPseudonymSecret() : null),
  });
}

/** Analyzes the pending discussion under `base`, overridden by `options`. */
export async function analyzePending(
  engine: Engine,
  { group, ...options }: AnalysisOptions,
  base?: Settings,
): Promise<AnalysisSummary> {
  const settings = await resolveSettings(engine, options, base);
  if (group === undefined) return runAnalysis(engine, { settings, usePending: true });
  // Only an analyzed discussion lists its attributes, and `group` holds real names. The second run reuses the early stages.
  await runAnalysis(engine, { settings: { ...settings, group: null, pseudonymSecret: null }, usePending: true });
  return runAnalysis(engine, { settings: { ...settings, group: await findGroup(engine, group) } });
}
