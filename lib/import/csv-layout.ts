// Detects the separator and the header row of a CSV text from its first rows.
import type { Engine } from '../../wasm/engine';
import { type ColumnSample, type CsvLayout, splitCells } from '../../wasm/protocol/import';
import type { PeekedStream } from './bytes';
import type { CellClassifier } from './cell-classifier';
import { type CellPredicate, isNumeric, isUrl } from './cell-patterns';

export const sampleRowCount = 300;
const detectionRowCount = 40;
const separators = [',', '\t', ';', '|'];

interface SampleRow {
  rowNumber: number;
  cells: string[];
}

const getNonEmptyCells = ({ cells }: SampleRow): string[] => cells.filter(Boolean);
/** A data frame without column names writes 0, 1, 2, … as its header. */
const isIndexSequence = (cells: string[]): boolean =>
  cells.length > 0 && cells.every((cell, index) => cell === String(index));

/** Returns the most frequent of `values` (the last to first occur, among ties), or 0 if there are none. */
function findMode(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] >= best[1] ? next : best), [0, 0])[0];
}

interface LayoutCandidate {
  separator: string;
  /** The index of the header among the rows, or -1. */
  headerIndex: number;
  /** Higher is more likely. */
  score: number;
}

/** Scores `separator`. Its header is the row with the most known names, or else the first full row unless it is data. */
function scoreLayout(
  separator: string,
  rows: SampleRow[],
  classifier: CellClassifier,
  isColumnName: CellPredicate,
  isSeparatorKnown: boolean,
): LayoutCandidate {
  const isTypedValue = (cell: string): boolean => isNumeric(cell) || classifier.isDate(cell) || isUrl(cell);
  const isData = (cell: string): boolean => isTypedValue(cell) || cell.length > 40 || /[，。！？]|[.!?]$/.test(cell);
  const width = findMode(rows.map(({ cells }) => cells.length));
  const filledWidth = findMode(rows.map((row) => getNonEmptyCells(row).length));
  const regularity = rows.filter(({ cells }) => cells.length === width).length / (rows.length || 1);
  const isFull = (row: SampleRow): boolean =>
    getNonEmptyCells(row).length >= Math.min(filledWidth, width * 0.6) || isIndexSequence(getNonEmptyCells(row));
  const firstFullIndex = rows.findIndex(isFull);
  const nameCounts = rows.slice(0, 30).map((row, index) => {
    const cells = getNonEmptyCells(row);
    const nameCount = cells.filter((cell) => cell.length <= 60 && !isTypedValue(cell) && isColumnName(cell)).length;
    // Below the first full row, a single known name is a coincidence.
    const threshold = Math.max(cells.filter(isData).length, index > firstFullIndex ? 1 : 0);
    return cells.length > 1 && nameCount > threshold ? nameCount : 0;
  });
  const maxNameCount = Math.max(0, ...nameCounts);
  if (maxNameCount > 0)
    return { separator, headerIndex: nameCounts.indexOf(maxNameCount), score: 2 + maxNameCount + regularity };

  const cells = firstFullIndex < 0 ? [] : getNonEmptyCells(rows[firstFullIndex]);
  const headerIndex = isIndexSequence(cells) || !cells.some(isData) ? firstFullIndex : -1;
  // A few lines of prose may have equally many commas by coincidence, but then they contain no typed values.
  const hasEvidence =
    isSeparatorKnown ||
    separator !== ',' ||
    rows.length > 6 ||
    rows.at(-1)?.cells.some(isTypedValue) ||
    isIndexSequence(cells);
  const singleNameIndex = rows
    .slice(0, 5)
    .findLastIndex((row) => getNonEmptyCells(row).length === 1 && isColumnName(getNonEmptyCells(row)[0]));
  const isTable = width > 1 && filledWidth > 1 && (isSeparatorKnown || regularity > 0.7) && hasEvidence;
  if (isTable && (singleNameIndex < 0 || headerIndex > singleNameIndex))
    return { separator, headerIndex, score: 1 + regularity + Math.min(width, 50) / 1000 };
  return { separator, headerIndex: singleNameIndex, score: singleNameIndex < 0 ? 0 : 1 };
}

/** Returns a unique name for every column. A column without one is named by its position, as `#1`. */
function assignColumnNames(header: string[], body: SampleRow[]): string[] {
  const bodyWidth = findMode(body.map(({ cells }) => cells.length));
  const isBodyRegular = header.length !== 1 && body.length > 2 && body.every(({ cells }) => cells.length >= bodyWidth);
  const width = Math.max(header.length, header.length === 0 || isBodyRegular ? bodyWidth : 0);
  // R writes no name above its row numbers.
  const hasRowNumbers =
    width === header.length + 1 &&
    header.length > 0 &&
    body.every(({ cells }, index) => cells[0] === String(index + 1)) &&
    !/id|序号|编号/i.test(header[0]);
  const alignedHeader = hasRowNumbers ? ['', ...header] : header;
  const names = new Set<string>();
  for (let index = 0; index < width; index++) {
    const name = alignedHeader[index]?.replace(/\s+/g, ' ') || `#${index + 1}`;
    names.add(names.has(name) ? `${name} #${index + 1}` : name);
  }
  return [...names];
}

async function sampleRows(
  engine: Engine,
  text: PeekedStream,
  separator: string,
  rowCount: number,
): Promise<SampleRow[]> {
  const params = { bytes: text.head, isLast: text.isComplete, separator, rowCount };
  const { rowNumbers, cellCounts, cells } = await engine.sendRequest('sampleCsvRows', params);
  const allCells = splitCells(cells);
  let end = 0;
  return Array.from(rowNumbers, (rowNumber, index) => {
    end += cellCounts[index];
    return { rowNumber, cells: allCells.slice(end - cellCounts[index], end) };
  });
}

export interface CsvSample {
  csv: CsvLayout;
  columns: ColumnSample[];
  /** The row numbers of the non-blank rows above the header. */
  titleRows: number[];
}

/** Detects the header and, without `knownSeparator`, the separator. Text that is not a table has one cell per line. */
export async function sampleCsv(
  engine: Engine,
  classifier: CellClassifier,
  text: PeekedStream,
  isColumnName: CellPredicate,
  knownSeparator?: string,
): Promise<CsvSample> {
  let best: LayoutCandidate = { separator: knownSeparator ?? '', headerIndex: -1, score: 0 };
  for (const separator of knownSeparator ? [knownSeparator] : separators) {
    if (separator !== ',' && !text.head.subarray(0, 2 ** 14).includes(separator.charCodeAt(0))) continue;
    const rows = await sampleRows(engine, text, separator, detectionRowCount);
    await classifier.classify(rows);
    const candidate = scoreLayout(separator, rows, classifier, isColumnName, knownSeparator !== undefined);
    const isQuotedColumn = separator === ',' && text.head[0] === 0x22 && rows.every(({ cells }) => cells.length === 1);
    if (candidate.score > best.score || (isQuotedColumn && best.score === 0)) best = candidate;
    // A header with several known names is conclusive.
    if (best.score >= 6) break;
  }
  const rows = await sampleRows(engine, text, best.separator, sampleRowCount);
  const header = rows[best.headerIndex]?.cells ?? [];
  const body = rows.slice(best.headerIndex + 1);
  const names = assignColumnNames(header, body);
  const dataRows = body.filter(
    ({ cells }) => header.length === 0 || header.some((name, index) => cells[index] !== name),
  );
  return {
    csv: { separator: best.separator, firstRow: (rows[best.headerIndex]?.rowNumber ?? 0) + 1, names, header },
    columns: names.map((name, index) => ({ name, cells: dataRows.map(({ cells }) => cells[index] ?? '') })),
    titleRows: rows.slice(0, Math.max(0, best.headerIndex)).map(({ rowNumber }) => rowNumber),
  };
}
