import type { ColumnSample, SkipRule } from '../../wasm/protocol/import';
import type { CellClassifier } from './cell-classifier';
import { getMatchRatio } from './cell-patterns';
import { createColumnFinder, listItemPattern, parseColumnName, scoreColumnName } from './column-names';
import { findRecipeByColumns, type Recipe } from './recipes';
import { nestingFields } from './record-finder';
import { type InferredRoles, inferRoles } from './role-inferrer';
import { type AnyRole, type ColumnMapping, type Markup, type OpenOptions, type RoleOverrides, roles } from './types';

/** How to import a table. */
export interface ImportPlan {
  recipe?: Recipe;
  columns: ColumnMapping;
  /** Set if each row holds a comment and, in these columns, a reply to it. */
  replyColumns?: ColumnMapping;
  valueInferredRoles: AnyRole[];
  rejectedColumns: InferredRoles['rejectedColumns'];
  skip: SkipRule[];
  markup?: Markup;
  pathSeparator?: string;
  /** How much the table resembles comments, from 1 to 3. Selects among sheets and archive members. */
  confidence: number;
}

/** Plain text also contains `<` and `&`, so this requires many tags, or more entities than unescaped characters. */
function detectMarkup(texts: string[]): Markup | undefined {
  const taggedTexts = texts.filter((text) =>
    /<(br|p|div|span|a|img|b|i|em|strong|blockquote)(\s*\/?>|\s+[\w-]+=)/i.test(text),
  );
  // Markdown quotes tags in backticks, and HTML would have escaped a bare `<`.
  const isQuotedCode = (text: string): boolean => /`[^`]*<|\s<\s/.test(text);
  if (taggedTexts.length > texts.length / 25 && getMatchRatio(taggedTexts, isQuotedCode) < 0.5) return 'html';
  const escapedTexts = texts.filter((text) => /&(amp|lt|gt|quot|nbsp|#\d+|#x\w+);/.test(text));
  return escapedTexts.length > texts.filter((text) => /[<>]|&\s/.test(text)).length ? 'entities' : undefined;
}

/** Detects ids that begin with their parent's id, such as `1_2_1` or YouTube's `Ugx….A0d…`. */
function detectPathSeparator(ids: string[]): string | undefined {
  const knownIds = new Set(ids);
  return [...'._-'].find((separator) => {
    const paths = ids.filter((id) => id.includes(separator) && !/^\d+\.0$/.test(id));
    const hasKnownPrefix = (id: string): boolean => knownIds.has(id.slice(0, id.lastIndexOf(separator)));
    return (
      getMatchRatio(paths, hasKnownPrefix) > 0.6 ||
      (separator === '.' && getMatchRatio(paths, (id) => /^Ug[\w-]{18,}\./.test(id)) > 0.6)
    );
  });
}

/** Infers the roles of the columns named after replies, if these hold a second text with its own author. */
function inferReplyColumns(
  sample: ColumnSample[],
  classifier: CellClassifier,
): { columns: ColumnMapping; names: string[] } | undefined {
  const replies = sample.filter(({ name }) => {
    const { concepts } = parseColumnName(name);
    return (concepts.has('reply') || concepts.has('sub')) && !concepts.has('root') && !listItemPattern.test(name);
  });
  if (replies.length < 2) return undefined;
  const { text, id, author, authorId, time, likes, repliedTo } = inferRoles(replies, classifier).columns;
  const texts = replies.find(({ name }) => name === text)?.cells.filter(Boolean) ?? [];
  if (!(author || authorId) || getMatchRatio(texts, classifier.isProse) < 0.5) return undefined;
  const otherColumns = inferRoles(
    sample.filter((column) => !replies.includes(column)),
    classifier,
  ).columns;
  if (
    !otherColumns.text ||
    !parseColumnName(otherColumns.text).concepts.has('comment') ||
    !(otherColumns.author || otherColumns.authorId)
  )
    return undefined;
  const columns = Object.entries({ text, id, author, authorId, time, likes, repliedTo }).filter(([, name]) => name);
  return { columns: Object.fromEntries(columns), names: replies.map(({ name }) => name) };
}

function estimateConfidence(
  { text, id, parent, author, authorId, time, title }: ColumnMapping,
  isTextOverridden: boolean,
): number {
  if (!isTextOverridden && scoreColumnName(parseColumnName(text ?? ''), 'text') < 55)
    return id && time && title ? 3 : 1;
  return author || authorId || time || parent ? 3 : 2;
}

/**
 * Assigns roles in order of precedence: `options`, the exporter's recipe, the nesting, then names and values.
 * `classifier` must have classified `sample`.
 */
export function planImport(
  sample: ColumnSample[],
  classifier: CellClassifier,
  options: OpenOptions,
  nestedRecipe?: Recipe,
): ImportPlan {
  const names = sample.map(({ name }) => name);
  const findColumn = createColumnFinder(names);
  const getCells = (name?: string): string[] => sample.find((column) => column.name === name)?.cells ?? [];
  const recipe = nestedRecipe ?? findRecipeByColumns(names);
  const overrides: RoleOverrides = {};
  // An exporter lacks the roles that its recipe omits, but users may add some of them to a table.
  const inferableRoles =
    nestedRecipe || recipe?.columns.title ? ['label', 'replyCount'] : ['label', 'replyCount', 'id', 'parent', 'thread'];
  if (recipe)
    for (const role of [...roles, 'level', 'floor'] as const)
      if (!inferableRoles.includes(role)) overrides[role] = null;
  for (const [role, alternatives] of Object.entries(recipe?.columns ?? {}))
    overrides[role as AnyRole] = findColumn(alternatives);
  // An empty cell marks a post, which only this column links to its comments.
  if (getCells(nestingFields.thread).includes('')) overrides.thread = nestingFields.thread;
  for (const [role, name] of Object.entries(options.columns ?? {}))
    if (name === null || (name && findColumn(name))) overrides[role as AnyRole] = name && findColumn(name);
  const isParentOverridden = options.columns?.parent !== undefined;
  if (isParentOverridden) overrides.key = undefined;

  const isNested = names.includes(nestingFields.parent);
  const replies = recipe || isNested || options.columns?.text ? undefined : inferReplyColumns(sample, classifier);
  const isCandidate = ({ name }: ColumnSample): boolean =>
    (name !== nestingFields.parent && !replies?.names.includes(name)) || Object.values(overrides).includes(name);
  const { columns, valueInferredRoles, rejectedColumns } = inferRoles(
    sample.filter(isCandidate),
    classifier,
    overrides,
  );
  if (isNested && !isParentOverridden) columns[columns.parent ? 'root' : 'parent'] ??= nestingFields.parent;
  // The engine uses paths only if the parent column is absent or blank.
  const ids = [...getCells(columns.id), ...getCells(columns.root)];
  return {
    recipe,
    columns,
    valueInferredRoles,
    rejectedColumns,
    replyColumns: replies && { ...replies.columns, ...(columns.thread && { thread: columns.thread }) },
    skip: (recipe?.skip ?? []).map((rule) => ({ ...rule, column: findColumn(rule.column) ?? rule.column })),
    markup: recipe?.markup ?? (nestedRecipe ? undefined : detectMarkup(getCells(columns.text))),
    pathSeparator: isParentOverridden ? undefined : (recipe?.pathSeparator ?? detectPathSeparator(ids)),
    confidence: recipe ? 3 : estimateConfidence(columns, Boolean(overrides.text)),
  };
}
