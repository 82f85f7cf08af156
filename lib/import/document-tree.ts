// Accessors for parsed JSON or XML that never throw, whatever the shape of the document.

export type TreeNode = Record<string, unknown>;

export const isTreeNode = (value: unknown): value is TreeNode =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Returns the value at the dotted `path`, or undefined. */
export function getValue(value: unknown, path: string): unknown {
  let current = value;
  for (const key of path.split('.')) current = isTreeNode(current) ? current[key] : undefined;
  return current;
}

/** Returns the value at `path` as a string, or '' if it is missing, null, an object or an array. */
export const getText = (value: unknown, path: string): string => {
  const current = getValue(value, path);
  return typeof current === 'object' || typeof current === 'function' || current === undefined ? '' : String(current);
};

/** Returns the first non-empty text at any of `paths`, or ''. */
export const getFirstText = (value: unknown, ...paths: string[]): string =>
  paths.map((path) => getText(value, path)).find(Boolean) ?? '';

/** Returns the objects at the dotted `path`, flattening any arrays along it. */
export function getNodes(value: unknown, path = ''): TreeNode[] {
  let current = [value].flat(2).filter(isTreeNode);
  for (const key of path ? path.split('.') : []) current = current.flatMap((node) => node[key]).filter(isTreeNode);
  return current;
}

/** Yields the nodes of the trees `roots` in pre-order. `childPaths` locate a node's children. */
export function* traverseNodes(roots: TreeNode[], ...childPaths: string[]): Generator<TreeNode> {
  const stack = roots.toReversed();
  for (let node = stack.pop(); node; node = stack.pop()) {
    yield node;
    for (const child of childPaths.flatMap((path) => getNodes(node, path)).reverse()) stack.push(child);
  }
}

export const indexNodes = (nodes: TreeNode[], path: string): Map<string, TreeNode> =>
  new Map(nodes.map((node) => [getText(node, path), node]));

export const sumValues = (nodes: TreeNode[], path: string): number =>
  nodes.reduce((sum, node) => sum + (Number(getText(node, path)) || 0), 0);

/** Returns the scalar values of `node` under dotted names, down to `maxDepth` levels. Arrays are omitted. */
export function flattenNode(node: TreeNode, maxDepth = 6, prefix = '', result: TreeNode = {}): TreeNode {
  for (const key in node) {
    const value = node[key];
    if (typeof value !== 'object' || value === null) result[prefix + key] = value;
    else if (isTreeNode(value) && maxDepth > 1) flattenNode(value, maxDepth - 1, `${prefix}${key}.`, result);
  }
  return result;
}
