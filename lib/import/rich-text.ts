// Converts the JSON documents of rich-text editors to plain text: ProseMirror and Tiptap, Atlassian, Contentful,
// Lexical, Slate, Draft.js, Editor.js, Quill, Notion, and YouTube's text runs.
import { getText, isTreeNode, type TreeNode } from './document-tree';

const childKeys = ['root', 'document', 'blocks', 'ops', 'runs', 'rich_text', 'content', 'children'];
const textPaths = [
  'plain_text',
  'text',
  'insert',
  'value',
  'data.text',
  'content',
  'attrs.text',
  'attrs.label',
  'simpleText',
];
const blockTypePattern = /paragraph|heading|quote|item|code.?block|break|^(p|h\d|li|unstyled)$/i;
const bodyKeyPattern = /(^|[_-])(content|body|text|message|comment|description)(_?(json|rich|raw|text))?$/i;

const getType = (node: TreeNode): string => getText(node, 'type') || getText(node, 'nodeType');

/** Returns whether `value`, the field `key` of a record, is a rich-text document. */
export function isRichText(key: string, value: unknown): boolean {
  if (isTreeNode(value)) {
    if (/^doc(ument)?$/.test(getType(value))) return Array.isArray(value.content) || Array.isArray(value.children);
    if (getText(value, 'root.type') === 'root' || typeof value.simpleText === 'string') return true;
    return Array.isArray(value.ops ?? value.runs ?? (bodyKeyPattern.test(key) ? value.blocks : undefined));
  }
  // A list of blocks or spans has none of a comment's fields.
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    bodyKeyPattern.test(key) &&
    value.every(
      (node) =>
        isTreeNode(node) &&
        ['type', 'children', 'insert', 'plain_text'].some((name) => name in node) &&
        !Object.keys(node).some((name) => /user|author|name|from|time|date|created/i.test(name)),
    )
  );
}

/** Returns the plain text of `document`, with one line per block and quotations as `>` lines. */
export function convertRichText(document: unknown): string {
  if (Array.isArray(document)) return document.map(convertRichText).join('');
  if (!isTreeNode(document)) return '';
  const type = getType(document);
  const ownText = textPaths.map((path) => getText(document, path)).find(Boolean);
  let text = ownText ?? childKeys.map((key) => convertRichText(document[key])).join('');
  if (/mention/i.test(type) && text && !text.startsWith('@')) text = `@${text}`;
  if (/quote/i.test(type)) text = text.trim().replace(/^/gm, '> ');
  const isBlock = blockTypePattern.test(type) || 'inlineStyleRanges' in document;
  return isBlock && !text.endsWith('\n') ? `${text}\n` : text;
}
