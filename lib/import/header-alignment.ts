import type { CellClassifier } from './cell-classifier';
import { inferRoles } from './role-inferrer';
import type { TableSample } from './table-loader';

/** Each position costs one inference, so wider headers are left as they are. */
const maxHeaderLength = 40;

/**
 * Repairs a header that omits names from its middle, so that the later names stand above the wrong cells. Inserts
 * unnamed columns where the best mapping results, and returns their names; none if no position beats the end.
 */
export async function alignHeader(sample: TableSample, classifier: CellClassifier): Promise<string[]> {
  const { csv, columns } = sample;
  const namedCount = csv?.header.length ?? 0;
  const gapLength = columns.length - namedCount;
  // A separator at the end of each row leaves the last column blank. A first column `#1` is already aligned.
  const isCandidate = namedCount > 1 && namedCount <= maxHeaderLength && gapLength > 0;
  if (!csv || !isCandidate || !columns.at(-1)?.cells.some(Boolean) || (csv.header[0] && csv.names[0] === '#1'))
    return [];
  await classifier.classify(columns);
  const insertGap = (index: number): string[] =>
    csv.names
      .slice(0, namedCount)
      .toSpliced(index, 0, ...csv.names.slice(namedCount).map((_, offset) => `#${index + offset + 1}`));
  const renameColumns = (names: string[]) => columns.map(({ cells }, index) => ({ name: names[index], cells }));
  let best = { names: csv.names, index: namedCount, score: inferRoles(columns, classifier).score };
  for (let index = namedCount - 1; index >= 0; index--) {
    const names = insertGap(index);
    if (new Set(names).size < names.length) continue;
    const { score } = inferRoles(renameColumns(names), classifier);
    if (score > best.score) best = { names, index, score };
  }
  if (best.index === namedCount) return [];
  csv.names = best.names;
  sample.columns = renameColumns(best.names);
  return best.names.slice(best.index, best.index + gapLength);
}
