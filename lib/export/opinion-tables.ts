// Builds the tables of opinions and of their comments. Their headers are not translated, so that scripts can rely on them.
import type { Engine, RequestOptions } from '../../wasm/engine';
import type { Table } from '../../wasm/protocol/export';
import type { Opinion } from '../../wasm/protocol/opinions';
import { listCommentOpinions } from '../api/opinions';
import { getOpinionNumber, getPeriodShares } from '../findings/opinions';
import { readOpinionEdits } from '../project/opinion-edits';
import type { ExportContext } from './context';
import { buildTable, createScopeColumns } from './tables';

/** Returns a row per opinion and period, with the opinion's overall figures repeated in each. */
export async function buildOpinionsTable(
  engine: Engine,
  context: ExportContext,
  options: RequestOptions,
): Promise<Table> {
  const { summary } = context;
  const { opinions } = await engine.sendRequest('getOpinions', { edits: readOpinionEdits(context) }, options);
  return buildTable<Opinion & { period: number; share: number }>(
    opinions.flatMap((opinion) =>
      getPeriodShares(opinion, summary).map((share, period) => ({ ...opinion, period, share })),
    ),
    {
      opinion: ({ index }) => getOpinionNumber(index),
      name: ({ name }) => name,
      statement: ({ statement }) => statement,
      words: ({ keywords }) => keywords.join(', '),
      people: ({ authorCount }) => (summary.coverage.hasAuthors ? authorCount : null),
      comments: ({ commentCount }) => commentCount,
      first_author: ({ firstComment }) => firstComment.author?.name ?? null,
      leader: ({ leaders }) => leaders[0]?.author.name ?? null,
      adopters: ({ adopterCount }) => adopterCount,
      agreed: ({ expectedResponders }) => expectedResponders.agree,
      disagreed: ({ expectedResponders }) => expectedResponders.disagree,
      unclear: ({ expectedResponders }) => expectedResponders.neutral,
      verdict: ({ reception }) => reception,
      opposing_opinion: ({ opposingOpinion }) => (opposingOpinion === null ? null : getOpinionNumber(opposingOpinion)),
      period: ({ period }) => period + 1,
      period_comments: ({ periodCommentCounts, period }) => periodCommentCounts[period],
      period_share: ({ share }) => share,
      period_leader: ({ periodLeaders, period }) => periodLeaders[period][0]?.author.name ?? null,
      ...createScopeColumns(summary),
    },
  );
}

/** Returns a row per comment that belongs to an opinion. */
export async function buildMembershipsTable(
  engine: Engine,
  context: ExportContext,
  options: RequestOptions,
): Promise<Table> {
  const comments = await listCommentOpinions(engine, context.summary, readOpinionEdits(context), options);
  return buildTable(
    comments.filter(({ opinion }) => opinion !== null),
    { comment_id: ({ id }) => id, thread: ({ thread }) => thread, opinion: ({ opinion }) => opinion },
  );
}
