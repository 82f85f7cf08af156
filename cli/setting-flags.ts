// The flag of each setting, derived from `settingDefinitions`.
import type { AnalysisOptions } from '../lib/api/types';
import { type SettingDefinition, type SettingFlag, settingDefinitions } from '../wasm/protocol/settings';
import { booleanFlag, choiceFlag, type Flag, integerFlag, numberFlag, repeatableFlag, stringFlag } from './flags';

/** The library options, except that times and `group` are still unparsed text and `words` and `model` are file paths. */
interface SettingFlagValues extends Omit<AnalysisOptions, 'boundaries' | 'from' | 'to' | 'words' | 'group'> {
  group?: string;
  boundaries?: string[];
  from?: string;
  to?: string;
  words?: string;
}

function createSettingFlag({ choices, range }: SettingDefinition, flag: SettingFlag): Flag<unknown> {
  const { argument, repeatable, help } = flag;
  if (!argument) return booleanFlag(help);
  if (repeatable) return repeatableFlag(argument, help);
  if (choices) return choiceFlag(argument, help, choices);
  if (range) return (Number.isInteger(range.step) ? integerFlag : numberFlag)(argument, help, range);
  return stringFlag(argument, help);
}

/** Keyed by library option. The name on the command line is the definition's `flag.name`. */
export const settingFlags = Object.fromEntries(
  Object.values<SettingDefinition>(settingDefinitions).flatMap((definition): [string, Flag<unknown>][] => {
    const { option, flag } = definition;
    if (!option || !flag) return [];
    return [[option, { createOption: () => createSettingFlag(definition, flag).createOption(flag.name) }]];
  }),
) as { [Option in keyof Required<SettingFlagValues>]: Flag<SettingFlagValues[Option]> };
