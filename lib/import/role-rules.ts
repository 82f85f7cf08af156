// What a column must yield, together with the rest of a mapping, to fill each role. role-inferrer.ts searches for the
// mapping that satisfies these rules best.
import * as patterns from './cell-patterns';
import type { ColumnProfile, References } from './column-profile';
import type { AnyRole } from './types';

export type Assignment = Partial<Record<AnyRole, ColumnProfile>>;

/** Grades of `scoreColumnName`. */
export const nameGrades = {
  /** Could be the role: `title` for a text, `reply` for a parent. */
  possible: 30,
  /** Usually is the role: `post` for a text, `post_id` for an id. */
  likely: 60,
  /** Means nothing else: `content`, `comment_id`, `parent_id`. */
  certain: 90,
};

/** One column proposed for a role, given the roles before it in `roleRules`. */
export interface Proposal {
  column: ColumnProfile;
  mapping: Assignment;
  /** How strongly the column's name suggests the role. */
  nameScore: number;
  /** All columns of the table. */
  columns: ColumnProfile[];
}

type Check = (proposal: Proposal) => boolean;

export interface RoleRule {
  /** All must hold, whatever the column is called. The keys only document them. */
  checks: Record<string, Check>;
  /** How well the values fit, in [0, 1]. Chooses among the proposals that pass. Defaults to the fill ratio. */
  getFit?(proposal: Proposal): number;
  /** Whether the values alone identify the role, for a column whose name does not suggest it. */
  isEvident?: Check;
  /** Scales the role's points. Defaults to 1. */
  weight?: number;
  /** Whether the column may have another role too. */
  sharesColumn?: boolean;
}

/** Of real replies, only those with estimated or edited times precede their parents. */
const minTimeAgreement = 2 / 3;
/** Ids may repeat a little, where a crawler fetched a page twice. */
const minUniqueRatio = 0.9;
/** A sample holds the first rows only, so many true references point outside it. */
const minHitRate = 0.3;
const maxNameLength = 30;

const isSmallInteger = (cell: string): boolean => /^\d{1,4}$/.test(cell);
const isRedditId = (cell: string): boolean => /^t[13]_/.test(cell);
const isShort = (cell: string): boolean => cell.length <= maxNameLength;
const isParagraph = (cell: string): boolean => cell.length > 3 * maxNameLength && /\s|[，。]/.test(cell);
const isSingleWord = (cell: string): boolean => /^[\w-]+$/.test(cell);
const isDecimal = (cell: string): boolean => /\.\d/.test(cell);
const isZonedTime = (cell: string): boolean => /^\d{10}|Z$|\+\d\d:?\d\d/.test(cell);
const hasClockTime = (cell: string): boolean => patterns.hasTimeOfDay(cell) && !cell.endsWith('00:00:00');

const isProse = (column: ColumnProfile): boolean => column.isMostly(column.classifier.isProse);
const getTimeRatio = (column: ColumnProfile): number => column.getRatio(column.classifier.isDate, patterns.isNumeric);
const getCodeRatio = (column: ColumnProfile): number =>
  column.getRatio(patterns.isNumeric, patterns.isUrl, patterns.isBoolean);
const isNotBoolean: Check = ({ column }) => !column.isMostly(patterns.isBoolean);
const isNotList: Check = ({ column }) => !column.isMostly(patterns.isSerializedList);

/** Returns the fraction of `pairs` in which the reply is not dated before its parent, or 1 without times. */
function getTimeAgreement(pairs: References['pairs'], { time }: Assignment): number {
  if (!time) return 1;
  const getTime = (row: number): number => time.classifier.getTime(time.cells[row]);
  const delays = pairs.map(([row, parent]) => getTime(row) - getTime(parent)).filter((delay) => !Number.isNaN(delay));
  return delays.length ? delays.filter((delay) => delay >= 0).length / delays.length : 1;
}

const getAuthorHitRate = (column: ColumnProfile, { author, authorId }: Assignment): number =>
  Math.max(column.findReferences(author).hitRate, column.findReferences(authorId).hitRate);

/** Returns the column that `parent` refers to: the id, unless another id, a floor number or the text resolves far more. */
export function findKeyColumn({ column, mapping, columns }: Omit<Proposal, 'nameScore'>): ColumnProfile | undefined {
  const assigned = Object.values(mapping);
  const otherIds = columns.filter(
    (other) => other !== column && !assigned.includes(other) && other.scoreName('id') > 0,
  );
  let best = { key: mapping.id, hitRate: 1.5 * column.findReferences(mapping.id).hitRate };
  for (const key of [...otherIds, mapping.text]) {
    const { hitRate } = column.findReferences(key);
    if (hitRate > best.hitRate) best = { key, hitRate };
  }
  return best.key;
}

const findParents = (proposal: Proposal): References => proposal.column.findReferences(findKeyColumn(proposal));

/** Returns whether the values alone show that `column` links the rows of `target` into reply trees. */
function formsForest(column: ColumnProfile, target: ColumnProfile | undefined, mapping: Assignment): boolean {
  const { pairs, count, hitRate } = column.findReferences(target);
  const hasRoots = count < column.cells.length;
  if (!target || pairs.length < 2 || !hasRoots || column.isRowCounter) return false;
  if (getTimeAgreement(pairs, mapping) < minTimeAgreement) return false;
  if (!target.isMostly(isSmallInteger)) return hitRate > minHitRate;
  // Counts match small ids by chance. True parents all precede their replies, and are not all among the first rows.
  const backward = pairs.filter(([row, parent]) => Number(target.cells[parent]) < Number(target.cells[row]));
  return backward.length === count && backward.some(([, parent]) => parent > column.cells.length / 4);
}

/** Returns whether only replies have an `id`, and `column` holds the id of each top-level comment. */
function completesReplyIds({ column, mapping: { id } }: Proposal): boolean {
  if (!id || column.scoreName('id') <= nameGrades.likely || id.findReferences(column).hitRate > 0) return false;
  const topLevelIds = new Set(column.ids.filter((cell, row) => cell && id.isTopLevel[row]));
  // A reply repeats the top-level id in `column`, or begins with it, as `3-1` does.
  const roots = id.ids.flatMap((own, row) => (id.isTopLevel[row] ? [] : [column.ids[row] || own.split(/[._-]/)[0]]));
  return patterns.getMatchRatio(roots, (root) => topLevelIds.has(root)) > 0.5;
}

/** Returns the number of references in `column` to a row that is a reply according to `column` or `other`. */
const countNestedReferences = (column: ColumnProfile, other: ColumnProfile, id?: ColumnProfile): number =>
  column
    .findReferences(id)
    .pairs.filter(([, row]) => [column, other].some((it) => !it.isTopLevel[row] && it.ids[row] !== id?.ids[row]))
    .length;

const keepsRepliesTogether: Check = ({ column: { cells }, mapping: { parent, key, id } }) => {
  const target = key ?? id;
  if (!parent || !target) return true;
  const scopedIds = new Set(target.ids.map((targetId, row) => `${cells[row]} ${targetId}`));
  const { pairs } = parent.findReferences(target);
  const crossing = pairs.filter(
    ([row, targetRow]) => cells[row] && cells[targetRow] && !scopedIds.has(`${cells[row]} ${parent.ids[row]}`),
  );
  return crossing.length <= pairs.length / 2;
};

const hasLevelNames = (column: ColumnProfile): boolean =>
  column.distinctCount > 1 && column.getRatio(patterns.isLevelName) === 1;

/** Depths start at the root and rise by at most 1 per row. A user's rank, also called `level`, does not. */
function isDepthSequence({ values, distinctCount }: ColumnProfile): boolean {
  const depths = values.map(Number);
  const isStep = (depth: number, row: number): boolean => depth >= depths[0] && depth <= (depths[row - 1] ?? depth) + 1;
  return distinctCount > 1 && depths[0] <= 1 && depths.every(isStep);
}

const lacksParents: Check = ({ mapping: { parent, root } }) => !parent?.values.length && !root?.values.length;

/** Returns whether the rows that `isReply` selects are dated after the nearest other row above them. */
function followsParents(cells: string[], isReply: (cell: string) => boolean, mapping: Assignment): boolean {
  const pairs: References['pairs'] = [];
  let parentRow = 0;
  for (const [row, cell] of cells.entries())
    if (isReply(cell)) pairs.push([row, parentRow]);
    else parentRow = row;
  return getTimeAgreement(pairs, mapping) >= minTimeAgreement;
}

/** The time parser ignores a suffix such as a place name; a whole sentence after a time is text. */
const endsInSentence = (cell: string): boolean =>
  /\d:\d\d \D*(( [a-z]+){3}|\p{Script=Han}{10})/u.test(cell.slice(0, 200));

/** The rules in the order of assignment: each may consult the roles above it. */
export const roleRules: Partial<Record<AnyRole, RoleRule>> = {
  text: {
    checks: {
      isNotList,
      // A few rows may all be links or numbers by chance.
      holdsWords: ({ column, nameScore }) =>
        getCodeRatio(column) + column.getRatio(column.classifier.isDate) - column.getRatio(endsInSentence) <= 0.9 ||
        (nameScore >= nameGrades.certain && column.values.length < 5),
      // `status` and `post` also name a state, and `title` the page.
      isNotCategory: ({ column, nameScore }) =>
        nameScore > nameGrades.likely ||
        column.distinctRatio > 0.5 ||
        (!column.isMostly(isSingleWord) && column.scoreName('thread') === 0),
    },
    getFit: ({ column }) =>
      0.8 * column.distinctRatio * column.fillRatio * (1 - getCodeRatio(column)) +
      0.2 * (column.meanLength / (column.meanLength + maxNameLength)),
    isEvident: ({ column, columns }) => {
      if (columns.length === 1) return column.isUnnamed && column.getRatio(patterns.isNumeric) < 0.6;
      // Names can also look like prose, so only the longest prose qualifies.
      const getProseLength = (it: ColumnProfile): number =>
        it.isUnnamed && it.getRatio(it.classifier.isProse) > 0.4
          ? it.getRatio(it.classifier.isProse) * it.meanLength * it.distinctRatio
          : 0;
      const length = getProseLength(column);
      return length > 0 && columns.every((other) => getProseLength(other) <= length);
    },
  },
  collected: { checks: { holdsTimes: ({ column }) => getTimeRatio(column) > 0.5 } },
  time: {
    checks: {
      hasDates: ({ column }) =>
        !column.isMostly(patterns.isTimeOfDay) && (column.values.length === 0 || getTimeRatio(column) >= 0.3),
    },
    getFit: ({ column }) =>
      column.isConstant
        ? 0
        : column.fillRatio *
          (0.6 + 0.27 * column.getRatio(patterns.hasTimeOfDay) + 0.13 * column.getRatio(isZonedTime)),
    isEvident: ({ column }) =>
      column.isUnnamed &&
      (column.isMostly(column.classifier.isDate) || column.getRatio(patterns.isRecentUnixTime) === 1),
  },
  clock: {
    checks: { completesDate: ({ mapping: { time } }) => !!time && !time.isMostly(hasClockTime) },
    isEvident: ({ column }) =>
      (column.isUnnamed || column.scoreName('time') > 0) && column.isMostly(patterns.isTimeOfDay),
    // A date and a clock in two columns are no better than a full time in one.
    weight: 0.01,
  },
  id: {
    checks: {
      // A certain id may repeat: from appended runs, per-thread numbering or a spreadsheet's rounding.
      isUniqueCode: ({ column, nameScore }) =>
        nameScore >= nameGrades.certain ||
        (column.hasConcept('serial') ? !column.isConstant : column.distinctRatio >= minUniqueRatio && !isProse(column)),
    },
    getFit: ({ column }) => column.distinctRatio * column.fillRatio,
    isEvident: ({ column, columns, mapping }) =>
      column.isUnnamed &&
      column.fillRatio === 1 &&
      column.distinctRatio >= minUniqueRatio &&
      columns.some(
        (other) => (other.isUnnamed || other.scoreName('parent') > 0) && formsForest(other, column, mapping),
      ),
  },
  author: {
    checks: {
      isNotList,
      looksLikePeople: ({ column }) =>
        !column.isMostly(patterns.isBoolean, patterns.isTimeOfDay, patterns.isUserAgent) &&
        !column.isMostly(column.classifier.isDate) &&
        (!column.isMostly(isParagraph) || column.isMostly(patterns.isSerializedObject)),
      // `name` alone may be the comment's own id, and with an unknown word it is the name of something else.
      namesPerson: ({ column, nameScore }) =>
        nameScore === 0 ||
        column.hasConcept('user') ||
        (column.parsedName.unknownCount === 0 && !column.isMostly(isRedditId)),
      // Genders, provinces and roles are also short words, but have few distinct values.
      isNotCategory: ({ column, nameScore }) =>
        nameScore >= nameGrades.likely || column.distinctCount > 3 || column.distinctRatio > 0.2,
    },
    getFit: ({ column }) =>
      column.isConstant ? 0 : column.fillRatio * (1 - getCodeRatio(column) / 2) * (0.85 + 0.15 * column.distinctRatio),
    isEvident: ({ column, columns, mapping }) =>
      column.isUnnamed &&
      mapping.text?.isUnnamed === true &&
      columns.every((other) => other.scoreName('authorId') < nameGrades.likely) &&
      column.distinctCount > 3 &&
      column.distinctRatio > 0.2 &&
      column.fillRatio > 0.8 &&
      column.isMostly(isShort) &&
      getCodeRatio(column) < 0.4 &&
      !formsForest(column, mapping.id, mapping),
  },
  authorId: {
    checks: {
      isNotBoolean,
      // One id for many names is the page's owner. A new id in every row of one name is not an author's id.
      matchesNames: ({ column: { distinctCount }, mapping: { author }, nameScore }) => {
        const nameCount = author?.distinctCount ?? distinctCount;
        const isBounded = nameScore > nameGrades.likely || distinctCount <= 1.2 * nameCount;
        return distinctCount > 0 && distinctCount >= nameCount / 2 && isBounded;
      },
    },
  },
  parent: {
    checks: {
      isNotBoolean,
      isNotList,
      refersToComments: (proposal) =>
        getAuthorHitRate(proposal.column, proposal.mapping) <= findParents(proposal).hitRate,
      formsForest: (proposal) => {
        const { column, mapping, nameScore } = proposal;
        // The replies may all come after the sample.
        if (column.isTopLevel.every(Boolean))
          return nameScore >= nameGrades.likely || (column.hasConcept('id') && !!mapping.id);
        if (nameScore < nameGrades.likely) return formsForest(column, findKeyColumn(proposal), mapping);
        // So may the parents. But `pid` is as often the post's id.
        const isPostId = /^pid$/i.test(column.name) && !column.isTopLevel.some(Boolean);
        return findParents(proposal).hitRate > 0 || !(isProse(column) || isPostId);
      },
    },
    getFit: (proposal) => {
      const { pairs, hitRate } = findParents(proposal);
      const directness = findKeyColumn(proposal) === proposal.mapping.id ? 1 : 0.5;
      return hitRate * directness * getTimeAgreement(pairs, proposal.mapping);
    },
    isEvident: ({ column, mapping }) => column.isUnnamed && formsForest(column, mapping.id, mapping),
  },
  root: {
    checks: {
      isNotBoolean,
      refersToComments: ({ column, mapping: { id }, nameScore }) =>
        !!id &&
        !isProse(column) &&
        (nameScore === 0 || column.findReferences(id).hitRate > 0 || column.isTopLevel.some(Boolean)),
      isAboveParent: ({ column, mapping: { id, parent }, nameScore }) =>
        nameScore > 0 ||
        !parent ||
        countNestedReferences(column, parent, id) <= countNestedReferences(parent, column, id),
    },
    getFit: ({ column, mapping }) =>
      column.scoreName('id') > nameGrades.likely ? 1 : column.findReferences(mapping.id).hitRate,
    isEvident: (proposal) => {
      const { column, mapping } = proposal;
      const isSecondParent = !!mapping.parent && !mapping.key && column.scoreName('parent') > 0;
      return isSecondParent
        ? column.hasConcept('id') && column.findReferences(mapping.id).hitRate > minHitRate
        : completesReplyIds(proposal);
    },
  },
  repliedTo: {
    checks: {
      isNotBoolean,
      isNotList,
      namesAuthors: ({ column, mapping, nameScore }) =>
        getAuthorHitRate(column, mapping) >= minHitRate ||
        (nameScore >= nameGrades.likely && !column.isMostly(patterns.isNumeric)),
    },
    getFit: ({ column, mapping }) => getAuthorHitRate(column, mapping),
  },
  thread: {
    checks: {
      isNotBoolean,
      groupsRows: ({ column, nameScore }) =>
        nameScore >= 80 || /^\W*thread/i.test(column.name) || (column.distinctRatio < 0.6 && column.fillRatio > 0.9),
      keepsRepliesTogether,
    },
    getFit: () => 1,
    isEvident: ({ column }) => column.isUnnamed && column.distinctRatio < 0.1 && column.isMostly(patterns.isUrl),
  },
  likes: {
    checks: { holdsCounts: ({ column }) => column.values.length === 0 || column.isMostly(column.classifier.isCount) },
    // `user_likes` may be the author's total.
    getFit: ({ column }) => (column.hasConcept('user') ? 0 : 0.8 + 0.2 * column.fillRatio),
  },
  replyCount: {
    checks: {
      holdsCounts: ({ column }) => column.isMostly(column.classifier.isCount),
      // Repeated in every row, it is the post's number of comments.
      variesByComment: ({ column, mapping: { thread }, nameScore }) =>
        nameScore >= nameGrades.certain || column.distinctCount > (thread?.distinctCount ?? 1),
    },
  },
  label: {
    checks: { holdsCategories: ({ column }) => column.isMostly(isShort) && !column.isMostly(isDecimal) },
  },
  title: {
    checks: {
      // In a comment's row, a title repeats the thread's.
      belongsToPosts: ({ column, mapping: { text, parent } }) =>
        column.distinctRatio > minUniqueRatio &&
        !!text &&
        !parent &&
        !(text.hasConcept('comment') && text.scoreName('text') > nameGrades.certain),
    },
  },
  level: {
    checks: {
      lacksParents,
      holdsDepths: ({ column, nameScore }) =>
        hasLevelNames(column) ||
        (nameScore > nameGrades.likely && (column.isMostly(patterns.isBoolean) || isDepthSequence(column))),
      followsParents: ({ column: { cells }, mapping }) => followsParents(cells, (cell) => cell !== cells[0], mapping),
    },
    isEvident: ({ column }) => column.isUnnamed && hasLevelNames(column),
  },
  floor: {
    checks: {
      lacksParents,
      lacksLevels: ({ mapping }) => !mapping.level,
      followsParents: ({ column, mapping }) => followsParents(column.cells, column.classifier.isNull, mapping),
    },
    isEvident: ({ column }) =>
      /^(floor|[楼樓][层層数號号]?)$/i.test(column.name) &&
      column.fillRatio < 1 &&
      !column.classifier.isNull(column.cells[0]),
    sharesColumn: true,
  },
};
