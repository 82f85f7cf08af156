// Translates between the engine's attribute and value indexes and the names that users see and type.
import type { Engine, RequestOptions } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { RequestParams } from '../../wasm/protocol/requests';
import type { Settings } from '../../wasm/protocol/settings';
import { InputError } from '../messages';

/** A column with few distinct values, or the source file. */
export interface GroupColumn {
  name: string;
  values: string[];
}

const maxSuggestionCount = 20;

/** Returns the current discussion's attributes. The source file is named `file`, or `source file` if a column is. */
export async function listGroupColumns(engine: Engine): Promise<GroupColumn[]> {
  const { attributes } = await engine.sendRequest('getDiscussionHeader', {});
  const fileColumnName = attributes.some(({ name }) => name === 'file') ? 'source file' : 'file';
  return attributes.map(({ name, isSourceFile, values }) => ({ name: isSourceFile ? fileColumnName : name, values }));
}

/** Returns the index of the exact match of `name` in `names`, else of a case-insensitive one, else -1. */
const findName = (names: string[], name: string): number =>
  names.includes(name) ? names.indexOf(name) : names.findIndex((other) => other.toLowerCase() === name.toLowerCase());

/** Returns the index of the column `name`. Throws `no_such_group_column` if there is none. */
export function findGroupColumn(columns: GroupColumn[], name: string): number {
  const names = columns.map((column) => column.name);
  const index = findName(names, name);
  if (index < 0) throw new InputError('no_such_group_column', { name, choices: names.join(', ') });
  return index;
}

/** Resolves the option `group` against the current discussion. */
export async function findGroup(engine: Engine, group: { name: string; value: string }): Promise<Settings['group']> {
  if (typeof group?.name !== 'string' || typeof group.value !== 'string')
    throw new InputError('bad_setting', { setting: 'group' }, 'group must have the strings "name" and "value".');
  const columns = await listGroupColumns(engine);
  const attribute = findGroupColumn(columns, group.name);
  const { values } = columns[attribute];
  const value = findName(values, group.value);
  if (value >= 0) return { attribute, value };
  throw new InputError('no_such_group', { ...group, choices: values.slice(0, maxSuggestionCount).join(', ') });
}

/** Sends the request `runAnalysis`, and adds the names of the selected group to the summary's scope. */
export async function runAnalysis(
  engine: Engine,
  params: RequestParams<'runAnalysis'>,
  options?: RequestOptions,
): Promise<AnalysisSummary> {
  const summary = await engine.sendRequest('runAnalysis', params, options);
  const { group } = summary.settings;
  if (!group) return summary;
  const { name, values } = (await listGroupColumns(engine))[group.attribute];
  return { ...summary, scope: { ...summary.scope, group: { name, value: values[group.value] } } };
}
