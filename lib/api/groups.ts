// Compares the groups of one column, for the page, the command line and the library.
import type { Engine, RequestOptions } from '../../wasm/engine';
import { sentiments } from '../../wasm/protocol/common';
import type { OpinionEdit } from '../../wasm/protocol/opinions';
import { formatGroupsFinding, type GroupComparison } from '../findings/groups';
import { getOpinionNumber } from '../findings/opinions';
import { compareShares } from '../findings/proportions';
import { findGroupColumn, listGroupColumns } from './group-filter';
import type { GroupsResult } from './results/groups';

/** Each compared opinion makes the correction for multiple tests stricter. */
const maxOpinionCount = 20;

/** Compares the values of the column `by`, which defaults to the first. */
export async function compareGroups(
  engine: Engine,
  { by, edits, leaderLimit = 3 }: { by?: string; edits: OpinionEdit[]; leaderLimit?: number },
  options?: RequestOptions,
): Promise<GroupComparison> {
  const columns = await listGroupColumns(engine);
  const attribute = by === undefined ? 0 : findGroupColumn(columns, by);
  if (columns.length === 0) return { by: null, columns: [], opinions: [], groups: [] };
  const summaries = await engine.sendRequest('compareGroups', { edits, attribute, leaderLimit }, options);
  const { opinions } = await engine.sendRequest('getOpinions', { edits, limit: maxOpinionCount }, options);
  const shares = compareShares(
    summaries.map(({ commentCount, authorCount, sentimentCounts, opinionCommentCounts }) => ({
      total: commentCount,
      // One author's comments are not independent observations.
      effectiveSize: authorCount || commentCount,
      counts: [
        ...sentiments.map((sentiment) => sentimentCounts[sentiment]),
        ...opinions.map(({ index }) => opinionCommentCounts[index]),
      ],
    })),
  );
  const groups = summaries.map(({ value, commentCount, authorCount, leaders }, index) => {
    const [positive, neutral, negative, ...opinionShares] = shares[index];
    const sentiment = { positive, neutral, negative };
    return { value: columns[attribute].values[value], commentCount, authorCount, leaders, sentiment, opinionShares };
  });
  return { by: columns[attribute].name, columns: columns.map(({ name }) => name), opinions, groups };
}

export const serializeGroupComparison = (comparison: GroupComparison): GroupsResult => ({
  by: comparison.by,
  columns: comparison.columns,
  finding: formatGroupsFinding(comparison, 'en'),
  opinions: comparison.opinions.map(({ index, name, statement }) => ({
    id: getOpinionNumber(index),
    name: name || null,
    statement,
  })),
  groups: comparison.groups.map(({ leaders, opinionShares, ...group }) => ({
    ...group,
    leaders: leaders.map(({ author, score, share }) => ({
      key: author.key,
      author: author.name,
      points: score,
      share,
    })),
    opinions: opinionShares.map((share, index) => ({ id: getOpinionNumber(index), ...share })),
  })),
});
