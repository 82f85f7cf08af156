// Infers which column fills each role, by scoring whole mappings.
//
// A column is proposed for a role if its name suggests the role or its values make it evident, and is admitted if it
// passes the role's checks (role-rules.ts). It then scores its name's points plus up to `fitPoints` for how well its
// values fit. A mapping scores the sum over its roles, so that an id wins because the parents resolve to it, and a
// time because the replies follow their parents in it.
import type { ColumnSample } from '../../wasm/protocol/import';
import type { CellClassifier } from './cell-classifier';
import { ColumnProfile } from './column-profile';
import { type Assignment, findKeyColumn, nameGrades, type Proposal, type RoleRule, roleRules } from './role-rules';
import type { AnyRole, ColumnMapping, RoleOverrides } from './types';

/** A perfect fit is worth one grade of name. */
const fitPoints = 30;
/** The points for evident values, in place of a name's. Any name that suggests the role is worth more. */
const evidentPoints = 10;
/** Scales the name of a column that is blank in the sample, so that any column with fitting values wins. */
const blankWeight = 0.1;
/** The number of partial mappings that the beam search keeps after each role. */
const beamWidth = 8;
/** Evidence from values compares pairs of columns, so only this many are searched for it. */
const maxEvidentColumnCount = 60;
/** The roles for which the user is told that a column with a fitting name was not used. */
const reportedRoles = ['text', 'time', 'author', 'parent'] as const;

interface ScoredMapping {
  mapping: Assignment;
  score: number;
}

export interface InferredRoles {
  columns: ColumnMapping;
  /** The roles that were inferred from values alone. */
  valueInferredRoles: AnyRole[];
  /** For each unassigned role, a column whose name suggests it but whose values failed its checks. */
  rejectedColumns: ColumnMapping;
  /** Comparable only between mappings of the same rows. */
  score: number;
}

function assignColumn(role: AnyRole, rule: RoleRule, proposal: Proposal, score: number): ScoredMapping {
  const { column, nameScore } = proposal;
  const mapping = { ...proposal.mapping, [role]: column };
  const key = role === 'parent' && !('key' in mapping) ? findKeyColumn(proposal) : undefined;
  if (key && key !== mapping.id) mapping.key = key;
  const fit = rule.getFit?.(proposal) ?? column.fillRatio;
  const namePoints = column.values.length > 0 ? nameScore || evidentPoints : blankWeight * nameScore;
  return { mapping, score: score + (rule.weight ?? 1) * (namePoints + fitPoints * fit) };
}

/** Returns each way to extend a partial mapping by `role`, including leaving it unassigned. */
function extendMapping(
  partial: ScoredMapping,
  role: AnyRole,
  rule: RoleRule,
  columns: ColumnProfile[],
): ScoredMapping[] {
  const { mapping, score } = partial;
  // An override is not checked, but its fit still judges the inferred roles that it depends on.
  if (role in mapping) {
    const column = mapping[role];
    return [column ? assignColumn(role, rule, { column, mapping, columns, nameScore: 0 }, score) : partial];
  }
  const assigned = rule.sharesColumn ? [] : Object.values(mapping);
  const evidentColumns = columns.slice(0, maxEvidentColumnCount);
  const extensions = columns.flatMap((column, index) => {
    if (assigned.includes(column)) return [];
    const isNamed = column.scoreName(role) >= nameGrades.possible;
    const proposal = { column, mapping, columns, nameScore: isNamed ? column.scoreName(role) : 0 };
    const isProposed =
      isNamed || (index < maxEvidentColumnCount && rule.isEvident?.({ ...proposal, columns: evidentColumns }));
    const isAdmitted = isProposed && Object.values(rule.checks).every((check) => check(proposal));
    return isAdmitted ? [assignColumn(role, rule, proposal, score)] : [];
  });
  // The text is required, so a mapping may not gain by giving its column to another role.
  return role === 'text' && extensions.length > 0 ? extensions : [...extensions, partial];
}

function findRejectedColumns(mapping: Assignment, columns: ColumnProfile[]): ColumnMapping {
  const assigned = Object.values(mapping);
  const rejected: ColumnMapping = {};
  for (const role of reportedRoles) {
    const isRejected = (column: ColumnProfile): boolean =>
      column.scoreName(role) > nameGrades.likely && column.values.length > 0 && !assigned.includes(column);
    const column = role in mapping ? undefined : columns.find(isRejected);
    if (column) rejected[role] = column.name;
  }
  return rejected;
}

/** Infers the roles that are not in `overrides`. `classifier` must have classified `sample`. */
export function inferRoles(
  sample: ColumnSample[],
  classifier: CellClassifier,
  overrides: RoleOverrides = {},
): InferredRoles {
  const columns = sample.map((column) => new ColumnProfile(column, classifier));
  // A role that is present with the value undefined stays unassigned.
  const fixed: Assignment = {};
  for (const [role, name] of Object.entries(overrides))
    if (name !== undefined) fixed[role as AnyRole] = columns.find((column) => column.name === name);

  let beam: ScoredMapping[] = [{ mapping: fixed, score: 0 }];
  for (const [role, rule] of Object.entries(roleRules))
    beam = beam
      .flatMap((partial) => extendMapping(partial, role as AnyRole, rule, columns))
      .sort((a, b) => b.score - a.score)
      .slice(0, beamWidth);

  const [{ mapping, score }] = beam;
  const entries = (Object.entries(mapping) as [AnyRole, ColumnProfile][]).filter(([, column]) => column);
  return {
    columns: Object.fromEntries(entries.map(([role, { name }]) => [role, name])),
    valueInferredRoles: entries
      .filter(([role, column]) => column.isUnnamed && !(role in fixed) && role !== 'key')
      .map(([role]) => role),
    rejectedColumns: findRejectedColumns(mapping, columns),
    score,
  };
}
