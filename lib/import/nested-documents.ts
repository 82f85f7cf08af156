import { type Chunks, encodeLines, limitSize, peekStream } from './bytes';
import { normalizeDocument, unwrapCapture } from './document-normalizer';
import { flattenNode, getText, isTreeNode, type TreeNode } from './document-tree';
import type { NestedDocumentInfo, TableInput } from './input';
import { JsonStreamParser } from './json-stream';
import { maxStreamedBytes } from './limits';
import { findRecipeByColumns, findRecipeByDocument, type Recipe } from './recipes';
import { extractColumnarRecords, extractListRecords, RecordFinder } from './record-finder';
import type { RecordLedger } from './record-ledger';
import type { Format } from './types';

/** The number of records from documents without comments that are held back in case a later document has some. */
const maxDeferredRecordCount = 1000;

/** Extracts the comments from the documents of one file, and enters the records that it omits in `ledger`. */
class RecordExtractor implements NestedDocumentInfo {
  recipe?: Recipe;
  private readonly finder = new RecordFinder();
  private hasFoundComments = false;
  private deferredRecords: TreeNode[] | undefined = [];

  constructor(private readonly ledger: RecordLedger) {}

  *extract(capture: unknown): Generator<TreeNode> {
    const document = unwrapCapture(capture);
    if (!this.hasFoundComments) this.recipe ??= findRecipeByDocument(document);
    if (this.recipe) return yield* this.extractByRecipe(this.recipe, document);
    const columnarRecords = extractColumnarRecords(document);
    if (columnarRecords) return yield* columnarRecords;
    normalizeDocument(document);
    let recordCount = 0;
    for (const record of this.finder.findRecords(document)) {
      this.hasFoundComments = true;
      recordCount++;
      yield record;
    }
    if (recordCount > 0) this.finder.reportUnreadLists(document, this.ledger);
    else yield* this.extractUnrecognized(document);
  }

  /** Yields the deferred records if the file had no comments. Otherwise they are metadata, such as a page header. */
  *finish(): Generator<TreeNode> {
    const records = this.deferredRecords ?? [];
    if (!this.hasFoundComments && !this.recipe) yield* records;
    else if (records.length > 0) this.ledger.skipRecords('/', records.length);
  }

  private *extractByRecipe(recipe: Recipe, document: unknown): Generator<TreeNode> {
    const ids = new Set<unknown>();
    for (const record of recipe.extractRecords?.(document, this.ledger) ?? []) {
      ids.add(getText(record, recipe.columns.id ?? ''));
      yield record;
    }
    const hasReadId = (node: TreeNode): boolean =>
      Object.keys(node).some((key) => /(id|uri|^ts)$/i.test(key) && node[key] && ids.has(getText(node, key)));
    this.finder.reportUnreadLists(document, this.ledger, hasReadId);
  }

  private *extractUnrecognized(document: unknown): Generator<TreeNode> {
    const records = extractListRecords(document);
    if (this.hasFoundComments) return this.ledger.skipRecords('/', records.length);
    if (this.deferredRecords && this.deferredRecords.length + records.length <= maxDeferredRecordCount) {
      this.deferredRecords.push(...records);
      return;
    }
    yield* this.deferredRecords ?? [];
    this.deferredRecords = undefined;
    yield* records;
  }
}

function encodeRecords(records: Iterable<TreeNode>): Generator<Uint8Array> {
  function* serializeRecords(): Generator<string> {
    for (const record of records) yield JSON.stringify(flattenNode(record));
  }
  return encodeLines(serializeRecords());
}

async function createInput(
  file: string,
  format: Format,
  nested: NestedDocumentInfo,
  lines: Chunks,
): Promise<TableInput> {
  return { file, format, nested, text: await peekStream(limitSize(maxStreamedBytes, lines)) };
}

/** Flattens parsed JSON or XML `documents` into a table of their comments. */
export function createNestedInput(
  file: string,
  format: Format,
  documents: AsyncIterable<unknown> | unknown[],
  ledger: RecordLedger,
): Promise<TableInput> {
  const extractor = new RecordExtractor(ledger);
  async function* encodeDocuments(): AsyncGenerator<Uint8Array> {
    for await (const document of documents) yield* encodeRecords(extractor.extract(document));
    yield* encodeRecords(extractor.finish());
  }
  return createInput(file, format, extractor, encodeDocuments());
}

/** Creates the table of `records`, which a reader has already extracted and `recipe` describes. */
export const createRecordInput = (
  file: string,
  format: Format,
  recipe: Recipe,
  records: TreeNode[],
): Promise<TableInput> => createInput(file, format, { recipe }, encodeRecords(records));

/** Returns whether any line holds a list or tree of comments, which the engine's JSON Lines parser would miss. */
export function hasNestedLines(lines: string[]): boolean {
  const finder = new RecordFinder();
  return lines.some((line) => {
    let document: unknown;
    try {
      [document] = new JsonStreamParser().push(line);
    } catch {}
    if (!isTreeNode(document)) return false;
    if (unwrapCapture(document) !== document || findRecipeByDocument(document)) return true;
    if (!/\[\s*[{"]/.test(line)) return false;
    const hasRichText = normalizeDocument(document);
    const [first, second] = finder.findRecords(document);
    if (second) return true;
    if (findRecipeByColumns(Object.keys(flattenNode(document)))) return false;
    return hasRichText || (first && !Object.keys(flattenNode(document, 1)).some((key) => key in first && key !== 'id'));
  });
}
