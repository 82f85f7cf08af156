// Decides what becomes of the columns that have no role: kept as attributes, or never read.
import type { ColumnSample } from '../../wasm/protocol/import';
import type { CellClassifier } from './cell-classifier';
import * as patterns from './cell-patterns';
import { type Concept, listItemPattern, parseColumnName, scoreColumnName } from './column-names';
import { ColumnProfile } from './column-profile';

const maxAttributeCount = 12;
const maxSampledValueCount = 60;
const maxValueLength = 40;
/** A column whose name has one of these describes one comment or one person, and not a group. */
const individualConcepts: Concept[] = ['id', 'serial', 'time', 'count', 'like', 'vote', 'url', 'text', 'crawl', 'to'];

const isChineseWord = (cell: string): boolean => /^[\p{Script=Han}\s:：]+$/u.test(cell);
const isLongValue = (cell: string): boolean => cell.length > maxValueLength;

/** Detects e-mail and IP addresses by name or by value. A column whose name suggests a role is not tested by value. */
export function isPrivateColumn({ name, cells }: ColumnSample): boolean {
  const parsedName = parseColumnName(name);
  const values = cells.filter(Boolean);
  // Chinese platforms show the province of an IP address, and exporters call that column "IP".
  const isRegion = /属地|location|region|label/i.test(name) || (values.length > 0 && values.every(isChineseWord));
  if (parsedName.concepts.has('private') && !isRegion) return true;
  return (
    scoreColumnName(parsedName) === 0 &&
    !/acct/.test(name) &&
    patterns.getMatchRatio(values, patterns.isEmailOrIpAddress) > 0.5
  );
}

function isCategorical(column: ColumnProfile): boolean {
  const isRepeated = column.distinctCount <= Math.max(3, column.values.length / 2);
  const namesPeople = column.scoreName('author') > 60 || column.scoreName('repliedTo') > 0;
  return (
    column.distinctCount > 0 &&
    column.distinctCount <= maxSampledValueCount &&
    isRepeated &&
    !namesPeople &&
    !column.isMostly(patterns.isUrl, patterns.isSerializedList, patterns.isSerializedObject) &&
    !column.isMostly(isLongValue) &&
    !column.isMostly(column.classifier.isDate)
  );
}

/**
 * Returns the names of the columns of `sample` with few distinct values. One that is constant
 * in the sample comes last; the engine keeps it only if it varies in later rows or between files.
 */
export function findAttributeColumns(sample: ColumnSample[], classifier: CellClassifier): string[] {
  const describesGroup = ({ name }: ColumnSample): boolean => {
    const { concepts } = parseColumnName(name);
    return !listItemPattern.test(name) && !individualConcepts.some((concept) => concepts.has(concept));
  };
  return sample
    .filter(describesGroup)
    .map((column) => new ColumnProfile(column, classifier))
    .filter(isCategorical)
    .sort((a, b) => Number(a.distinctCount === 1) - Number(b.distinctCount === 1))
    .slice(0, maxAttributeCount)
    .map(({ name }) => name);
}
