import { parseColumnName, scoreColumnName } from './column-names';
import { flattenNode, getText, isTreeNode, type TreeNode } from './document-tree';
import type { RecordLedger } from './record-ledger';
import type { AnyRole } from './types';

// Finds the comments in a document that matches no recipe, by the names of their fields.

/** The names of the fields that record a comment's position in the tree. */
export const nestingFields = { parent: 'parent (nesting)', thread: 'thread (nesting)' };

const fieldRoles = ['text', 'id', 'author', 'authorId', 'time', 'likes'] as const satisfies AnyRole[];
type RoleFields = Partial<Record<(typeof fieldRoles)[number], string>>;

const isRepliesKey = (key: string): boolean =>
  /comment|repl|child|sub|answer|response|kids|评论|評論|回复|回覆|回答|楼中楼/i.test(key);
const isCommentsKey = (key: string): boolean =>
  /comment|answer|review|评论|評論|回答/i.test(key) && !/sub|child|repl|子|二级/i.test(key);
/** Matches the keys whose list holds comments whatever fields its items have. */
const isCommentListKey = (key: string): boolean =>
  /^((sub|child|top|hot)_?)?(comments|replies|answers|responses|children)$|^(comment|reply)_?list$|^(评论|評論|回复|回覆)(列表)?$/i.test(
    key,
  );
/** Matches the keys whose list repeats other comments or earlier versions. */
const isCopyKey = (key: string): boolean =>
  /reply_?to|replied|target|parent|被|quot|retweet|repost|referenc|ancestor|history|revision|version|edit|translat/i.test(
    key,
  );
/** Distinguishes a list of comments from one of ids, by a space or a Chinese character. */
const isTextList = (key: string, value: unknown): value is string[] =>
  Array.isArray(value) &&
  isCommentListKey(key) &&
  value.every((item) => typeof item === 'string') &&
  value.some((item) => /[\s\u4e00-\u9fff]/.test(item));
const containsObjects = (value: unknown): boolean =>
  Array.isArray(value) ? value.some(isTreeNode) : isTreeNode(value);

interface TraversalFrame {
  value: unknown;
  /** The name of the field that contains `value`. */
  key: string;
  /** The id of the enclosing comment. */
  parentId?: string;
  /** The id of the enclosing post or page. */
  thread?: string;
  inPost?: boolean;
  /** Whether a sibling in its array is a comment. If so it is one too, even without a text or an author. */
  isInCommentList?: boolean;
}

export class RecordFinder {
  private readonly scoreCache = new Map<string, number[]>();
  /** The first field name seen for each role. Comments with other names are copied to these. */
  private readonly canonicalFields: RoleFields = {};
  private recordCount = 0;
  /** The objects that have been yielded, or whose list has. */
  private readonly readNodes = new WeakSet<object>();

  /** Yields the comments of `document` at any depth, and the posts that contain them. */
  *findRecords(document: unknown): Generator<TreeNode> {
    const stack: TraversalFrame[] = [{ value: document, key: '' }];
    for (let frame = stack.pop(); frame; frame = stack.pop()) {
      const { value, key } = frame;
      if (isTextList(key, value)) {
        for (const text of value) yield this.createRecord({ text }, { ...frame }, false);
      } else if (Array.isArray(value)) {
        const isInCommentList = value.some((item) => isTreeNode(item) && this.isListedComment(item, key));
        const isTopLevelList = isInCommentList && !frame.parentId && !frame.thread && this.recordCount === 0;
        if (isTopLevelList && value.every((item) => isTreeNode(item) && this.findReplyFields(item).length === 0)) {
          this.readNodes.add(value);
          yield* value;
        } else for (const item of value.toReversed()) stack.push({ ...frame, value: item, isInCommentList });
      } else if (isTreeNode(value)) {
        const isComment = frame.isInCommentList || this.isComment(value, key);
        const children = isComment
          ? this.findReplyFields(value)
          : Object.entries(value).filter(([, child]) => containsObjects(child) || Array.isArray(child));
        const startsThread =
          !frame.parentId && !frame.inPost && !isCommentsKey(key) && children.some(([name]) => isCommentsKey(name));
        const next: TraversalFrame = { ...frame, isInCommentList: false };
        if (isComment) yield this.createRecord(value, next, startsThread);
        else if (startsThread) next.thread = this.findThreadKey(value) ?? frame.thread;
        // A numeric key is an index or an id, so the child inherits the key of its container.
        for (const [name, child] of children.reverse())
          stack.push({ ...next, value: child, key: /^\d+$/.test(name) ? key : name });
      }
    }
  }

  /**
   * Enters in `ledger` the comment-like items of any list in `document` that were not read. Without `isRead`, which a
   * recipe's caller supplies, those are the items that `findRecords` did not yield.
   */
  reportUnreadLists(document: unknown, ledger: RecordLedger, isRead?: (node: TreeNode) => boolean): void {
    const stack = [{ value: document, path: '' }];
    for (let frame = stack.pop(); frame; frame = stack.pop()) {
      const { value, path } = frame;
      if (Array.isArray(value)) {
        for (const item of value) {
          if (!isTreeNode(item) && !Array.isArray(item)) continue;
          if (isTreeNode(item) && isRead?.(item)) continue;
          const isUnread = isTreeNode(item) && !this.readNodes.has(value) && !this.readNodes.has(item);
          if (isUnread && this.isComment(item, path)) ledger.skipRecords(path || '/', 1);
          else stack.push({ value: item, path });
        }
      } else if (isTreeNode(value) && !(path && isRead?.(value))) {
        for (const key in value)
          if (typeof value[key] === 'object' && value[key] && !isCopyKey(key))
            stack.push({ value: value[key], path: /^\d+$/.test(key) ? path : key });
      }
    }
  }

  /** Returns the fields that are or wrap a list of replies, but not one that quotes the parent comment. */
  private findReplyFields(comment: TreeNode): [string, unknown][] {
    return Object.entries(comment).filter(([key, child]) => {
      if (typeof child !== 'object' || isCopyKey(key)) return false;
      if (isTreeNode(child))
        return (
          isRepliesKey(key) &&
          Object.values(child).some(containsObjects) &&
          !this.findRoleFields(flattenNode(child, 1)).text
        );
      if (!Array.isArray(child) || !containsObjects(child)) return isTextList(key, child);
      if (isCommentListKey(key)) return true;
      // Under any other name, a reply has the text field of the comment, and says who wrote it or when.
      const item: TreeNode = child.find(isTreeNode) ?? {};
      const { text, author, authorId, time } = this.findRoleFields(flattenNode(item, 3));
      const isSigned = Boolean(text && (author || authorId || time));
      return isSigned && (isRepliesKey(key) || text === this.findRoleFields(flattenNode(comment, 3)).text);
    });
  }

  /** Returns whether `item` of the list `key` is a comment. In a list of comments, a text is enough. */
  private isListedComment(item: TreeNode, key: string): boolean {
    return (
      this.isComment(item, key) || (isCommentListKey(key) && Boolean(this.findRoleFields(flattenNode(item, 1)).text))
    );
  }

  private flattenComment(comment: TreeNode): TreeNode {
    const replies = this.findReplyFields(comment).map(([key]) => [key, undefined]);
    return flattenNode({ ...comment, ...Object.fromEntries(replies) }, 3);
  }

  private isComment(node: TreeNode, key: string): boolean {
    const { text, author, authorId, time } = this.findRoleFields(this.flattenComment(node));
    // The text may be nested, as in `content.message`, but then another role must be a direct field.
    const ownFields = this.findRoleFields(flattenNode(node, 1));
    return (
      Boolean(text && (author || authorId || time)) && Object.keys(ownFields).length > (ownFields.text || key ? 0 : 1)
    );
  }

  /** Returns the flat record of `comment`, and updates `frame` for its descendants. */
  private createRecord(comment: TreeNode, frame: TraversalFrame, isPost: boolean): TreeNode {
    this.readNodes.add(comment);
    const record = this.flattenComment(comment);
    const fields = this.findRoleFields(record);
    const id = String(
      (fields.id && record[fields.id]) ??
        (isPost ? this.findThreadKey(comment) : undefined) ??
        `#${this.recordCount + 1}`,
    );
    this.recordCount++;
    this.canonicalFields.id ??= fields.id ?? 'id';
    for (const role of fieldRoles) {
      const canonicalName = this.canonicalFields[role] ?? fields[role];
      this.canonicalFields[role] = canonicalName;
      if (canonicalName && fields[role]) record[canonicalName] ??= record[fields[role]];
    }
    Object.assign(record, {
      [this.canonicalFields.id]: id,
      [nestingFields.parent]: frame.parentId,
      [nestingFields.thread]: isPost ? '' : frame.thread,
    });
    Object.assign(frame, isPost ? { thread: id, inPost: true } : { parentId: id });
    return record;
  }

  private findThreadKey(node: TreeNode): string | undefined {
    const scoreKey = (name: string): number =>
      Math.max(scoreColumnName(parseColumnName(name), 'thread'), scoreColumnName(parseColumnName(name), 'id'));
    const [best] = Object.keys(node)
      .filter((name) => getText(node, name) && scoreKey(name) >= 35)
      .sort((a, b) => scoreKey(b) - scoreKey(a));
    return best && getText(node, best);
  }

  private findRoleFields(record: TreeNode): RoleFields {
    const fields: RoleFields = {};
    const best = fieldRoles.map(() => 54);
    for (const name in record) {
      let roleScores = this.scoreCache.get(name);
      if (!roleScores) {
        const parsedName = parseColumnName(name);
        roleScores = fieldRoles.map((role) => scoreColumnName(parsedName, role));
        if (this.scoreCache.size < 10_000) this.scoreCache.set(name, roleScores);
      }
      for (let index = 0; index < roleScores.length; index++)
        if (roleScores[index] > best[index] && (index > 0 || typeof record[name] === 'string'))
          [best[index], fields[fieldRoles[index]]] = [roleScores[index], name];
    }
    return fields;
  }
}

/** Returns the longest array, or object of objects, in the first six levels of `value`. */
function findLongestList(value: unknown, depth = 0): unknown[] {
  if (Array.isArray(value)) return value.length === 1 && Array.isArray(value[0]) ? value[0] : value;
  if (!isTreeNode(value) || depth > 5) return [];
  const children = Object.values(value);
  const lists = [
    children.length > 1 && children.every(isTreeNode) ? children : [],
    ...children.map((child) => findLongestList(child, depth + 1)),
  ];
  return lists.reduce((longest, list) => (list.length > longest.length ? list : longest));
}

/** Transposes a data frame that was saved by column, as `{"text": {"0": …}}` or `{"text": […]}`. */
export function extractColumnarRecords(document: unknown): TreeNode[] | undefined {
  if (!isTreeNode(document)) return undefined;
  const { columns: names, data } = document;
  if (Array.isArray(names) && Array.isArray(data) && data.every(Array.isArray))
    return data.map((row) => Object.fromEntries(names.map((name, index) => [String(name), row[index]])));
  const columns = Object.entries(document).map(([name, cells]) => ({
    name,
    cells: typeof cells === 'object' && cells ? Object.values(cells) : [],
  }));
  const isColumn = ({ cells }: { cells: unknown[] }): boolean =>
    cells.length === columns[0].cells.length && !cells.some(isTreeNode);
  const isText = ({ name, cells }: (typeof columns)[0]): boolean =>
    typeof cells[0] === 'string' && scoreColumnName(parseColumnName(name), 'text') > 0;
  if (!columns.some(isText) || !columns.every(isColumn)) return undefined;
  return columns[0].cells.map((_, row) => Object.fromEntries(columns.map(({ name, cells }) => [name, cells[row]])));
}

/** Returns the items of the longest list. The fallback for documents without recognizable field names. */
export function extractListRecords(document: unknown): TreeNode[] {
  const items = findLongestList(document);
  if (items.length === 0) return isTreeNode(document) ? [document] : [];
  const [first] = items;
  const hasHeader =
    Array.isArray(first) &&
    first.some((cell) => typeof cell === 'string' && scoreColumnName(parseColumnName(cell), 'text') > 60);
  return items.slice(hasHeader ? 1 : 0).map((item) => {
    if (!Array.isArray(item)) return isTreeNode(item) ? item : { text: item };
    return Object.fromEntries(item.map((cell, index) => [hasHeader ? String(first[index]) : `#${index + 1}`, cell]));
  });
}
