// Rewrites a document that matches no recipe, so that each comment's text and author are scalar fields or objects.
import { getText, isTreeNode, type TreeNode } from './document-tree';
import { convertRichText, isRichText } from './rich-text';

const authorKeyPattern = /^(authors?|user|creator|from|sender|owner)$/i;
const userListPattern = /^(users|authors|members|participants|profiles|accounts|people)$/i;
const userReferencePattern = /^(user|author|creator|sender|member|from|owner)(_?id)?$|^uid$/i;
const userNameKeys = ['username', 'screen_name', 'name', 'display_name', 'displayName', 'nickname', 'full_name'];

/** Returns the payload of a Zeeschuimer line, whose other fields describe the browser, or else `document` itself. */
export const unwrapCapture = (document: unknown): unknown =>
  isTreeNode(document) && document.source_platform && isTreeNode(document.data) ? document.data : document;

/** Returns the names in any list of users, or object of users by id, in the first three levels of `value`. */
function indexUserNames(value: unknown, names = new Map<string, string>(), depth = 0): Map<string, string> {
  for (const [key, child] of isTreeNode(value) && depth < 3 ? Object.entries(value) : []) {
    if (!userListPattern.test(key)) indexUserNames(child, names, depth + 1);
    else if (typeof child === 'object' && child)
      for (const [index, user] of Object.entries(child)) {
        const id = getText(user, 'id') || getText(user, 'user_id') || (Array.isArray(child) ? '' : index);
        const name = userNameKeys.map((nameKey) => getText(user, nameKey)).find(Boolean);
        if (id && name) names.set(id, name);
      }
  }
  return names;
}

/**
 * Converts rich text to plain text, unwraps lists of one author, and copies names from a separate list of users to the
 * records that refer to them. Modifies `document`, and returns whether it held any rich text.
 */
export function normalizeDocument(document: unknown): boolean {
  const userNames = indexUserNames(document);
  let hasRichText = false;
  const stack = [document];
  while (stack.length > 0) {
    const value = stack.pop();
    if (Array.isArray(value)) for (const item of value) stack.push(item);
    if (!isTreeNode(value)) continue;
    const node: TreeNode = value;
    for (const key in node) {
      const child = node[key];
      if (typeof child !== 'object') {
        const name = userNames.size > 0 && userReferencePattern.test(key) && userNames.get(String(child));
        if (name) node.user_name ??= name;
      } else if (isRichText(key, child)) {
        node[key] = convertRichText(child).trim();
        hasRichText = true;
      } else if (Array.isArray(child) && child.length === 1 && authorKeyPattern.test(key)) {
        node[key.replace(/s$/, '')] = child[0];
      } else if (!userListPattern.test(key)) {
        stack.push(child);
      }
    }
  }
  return hasRichText;
}
