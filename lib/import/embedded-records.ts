// Reads the structure that a flat table holds inside its cells: lists of replies, and objects in place of a name or text.
import type { ColumnSample } from '../../wasm/protocol/import';
import { encodeLines, encodeUtf8, peekStream } from './bytes';
import { parseCellLiteral } from './cell-literal';
import { getMatchRatio, isSerializedList, isSerializedObject } from './cell-patterns';
import { listItemPattern, parseColumnName, scoreColumnName } from './column-names';
import { flattenNode, isTreeNode, type TreeNode } from './document-tree';
import type { TableInput } from './input';
import { RecordFinder } from './record-finder';
import type { LoadedTable, TableLoader } from './table-loader';

const maxFieldDepth = 3;

/** Returns whether `name` denotes the replies or comments of a row, and not the people or the comment that it answers. */
function namesReplies(name: string): boolean {
  const { concepts } = parseColumnName(name);
  const isAbout = concepts.has('reply') || concepts.has('comment') || /^children$/i.test(name);
  return (
    isAbout &&
    (['to', 'parent', 'user', 'name', 'id', 'time', 'count', 'like', 'url', 'other'] as const).every(
      (concept) => !concepts.has(concept),
    )
  );
}

/** Returns the columns that list replies: in each cell, or as `replies/0/text`, `replies/1/text` and so on. */
export function findReplyListColumns(sample: ColumnSample[]): string[] {
  const isListColumn = ({ name, cells }: ColumnSample): boolean => {
    const listName = listItemPattern.exec(name)?.[1];
    return listName
      ? namesReplies(listName)
      : namesReplies(name) && getMatchRatio(cells.filter(Boolean), isSerializedList) > 0.5;
  };
  return sample.filter(isListColumn).map(({ name }) => name);
}

export interface EmbeddedReplies {
  /** JSON Lines, in which each reply is on the line whose number is that of its row. */
  input: TableInput;
  /** The row numbers of the cells that are not valid lists, as when a spreadsheet truncated them. */
  unreadableRows: number[];
}

/** Returns the replies in the `columns` of `table` as a table of their own. */
export async function extractEmbeddedReplies(
  loader: TableLoader,
  source: TableInput,
  table: LoadedTable,
  columns: string[],
): Promise<EmbeddedReplies> {
  const finder = new RecordFinder();
  const unreadableRows: number[] = [];
  /** By row number. */
  const lines: string[] = [];
  /** The items that are spread over columns, by row number, list and index. */
  const spreadItems = new Map<string, { row: number; record: TreeNode }>();
  const addRecord = (row: number, record: TreeNode): void => {
    lines[row] = (lines[row] ?? '') + JSON.stringify(flattenNode(record, maxFieldDepth));
  };
  const addList = (row: number, list: unknown[]): void => {
    const records = [...finder.findRecords(list)];
    for (const item of records.length > 0 ? records : list)
      if (item) addRecord(row, isTreeNode(item) ? item : { text: String(item) });
  };
  for (const column of columns) {
    const [, listName, itemIndex, field] = listItemPattern.exec(column) ?? [];
    for await (const { rowNumbers, cells } of loader.readCells(table, column))
      for (const [index, cell] of cells.entries()) {
        const row = rowNumbers[index];
        if (field && cell) {
          const key = `${row} ${listName} ${itemIndex}`;
          const item = spreadItems.get(key) ?? { row, record: {} };
          spreadItems.set(key, item);
          item.record[field] = cell;
        } else if (isSerializedList(cell)) {
          const list = parseCellLiteral(cell);
          if (Array.isArray(list)) addList(row, list);
          else unreadableRows.push(row);
        }
      }
  }
  for (const { row, record } of spreadItems.values()) addRecord(row, record);
  const text = await peekStream(encodeLines(Array.from(lines, (line) => line ?? '').slice(1)));
  return { input: { file: source.file, modified: source.modified, format: 'jsonl', text }, unreadableRows };
}

/** Returns the text of a rich-text document (ProseMirror, Lexical, Draft.js, Quill), with a line for each block. */
function extractRichText(node: unknown, depth = 0): string {
  if (depth > 50 || typeof node !== 'object' || !node) return '';
  const { text, insert } = node as TreeNode;
  const ownText = text ?? insert;
  if (typeof ownText === 'string') return 'depth' in node ? `${ownText}\n` : ownText;
  const childText = Object.values(node)
    .map((child) => extractRichText(child, depth + 1))
    .join('');
  return 'type' in node && childText && !childText.endsWith('\n') ? `${childText}\n` : childText;
}

/** Returns the field of the object in `cell` that best fills `role`, or `cell` itself if it is not such an object. */
function extractField(cell: string, role: 'text' | 'author', scoreField: (name: string) => number): string {
  const node = isSerializedObject(cell) ? parseCellLiteral(cell) : undefined;
  if (!isTreeNode(node)) return cell;
  const [best] = Object.entries(flattenNode(node, 2))
    .filter(([name, value]) => typeof value === 'string' && value && scoreField(name) > 0)
    .sort(([a], [b]) => scoreField(b) - scoreField(a));
  return best ? String(best[1]) : (role === 'text' && extractRichText(node)) || cell;
}

/** Replaces each object in `column`, as `{'id': 7, 'name': 'Mira'}`, by its field that fills `role`. */
export async function unwrapObjects(
  loader: TableLoader,
  table: LoadedTable,
  column: string,
  role: 'text' | 'author',
): Promise<void> {
  const scores = new Map<string, number>();
  const scoreField = (name: string): number => {
    const parsedName = parseColumnName(role === 'author' ? `user ${name}` : name);
    // An unknown word makes a field something else than a name, and an id stands in for a missing name.
    const isUsable = parsedName.unknownCount === 0;
    const fallbackScore = role === 'author' ? scoreColumnName(parsedName, 'authorId') / 2 : 0;
    scores.set(name, isUsable ? Math.max(scoreColumnName(parsedName, role), fallbackScore) : 0);
    return scores.get(name) ?? 0;
  };
  const getFieldScore = (name: string): number => scores.get(name) ?? scoreField(name);
  for await (const { range, cells } of loader.readCells(table, column, '{')) {
    const fields = cells.map((cell) => extractField(cell, role, getFieldScore).replaceAll('\0', ''));
    await loader.engine.sendRequest('setCells', { ...range, bytes: encodeUtf8(fields.join('\0')) });
  }
}
