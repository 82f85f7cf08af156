// Maps the engine's opinions to the public `OpinionsResult` of the library and of `opinions --json`.
import type { Engine, RequestOptions } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { Comment } from '../../wasm/protocol/common';
import type { Opinion, OpinionEdit, OpinionLeader } from '../../wasm/protocol/opinions';
import { formatOpinionsHeadline, getOpinionNumber, getPeriodShares } from '../findings/opinions';
import { formatIsoTime, formatPeriodBounds, streamCommentResults } from './result';
import type { OpinionsResult, ResultOpinion, ResultOpinionLeader, ResultQuotation } from './types';

/** Returns every comment's id, thread key and opinion number, in index order. */
export async function listCommentOpinions(
  engine: Engine,
  summary: AnalysisSummary,
  edits: OpinionEdit[],
  options: RequestOptions = {},
): Promise<OpinionsResult['comments']> {
  const opinionIndexes = await engine.sendRequest('getCommentOpinions', { edits }, options);
  const comments: OpinionsResult['comments'] = [];
  for await (const batch of streamCommentResults(engine, summary))
    for (const { id, thread } of batch) {
      const index = opinionIndexes[comments.length];
      comments.push({ id, thread, opinion: index < 0 ? null : getOpinionNumber(index) });
    }
  return comments;
}

const serializeLeader = ({ author, score, share }: OpinionLeader): ResultOpinionLeader => ({
  key: author.key,
  author: author.name,
  points: score,
  share,
});

function serializeOpinion(
  opinion: Opinion,
  summary: AnalysisSummary,
  serializeQuotation: (comment: Comment) => ResultQuotation,
): ResultOpinion {
  return {
    id: getOpinionNumber(opinion.index),
    name: opinion.name || null,
    statement: opinion.statement,
    keywords: opinion.keywords,
    commentCount: opinion.commentCount,
    authorCount: opinion.authorCount,
    firstAuthor: opinion.firstComment.author?.name ?? null,
    leaders: opinion.leaders.map(serializeLeader),
    periodShares: getPeriodShares(opinion, summary),
    periodLeaders: opinion.periodLeaders.map((leaders) => leaders.map(serializeLeader)),
    opposingOpinion: opinion.opposingOpinion === null ? null : getOpinionNumber(opinion.opposingOpinion),
    verdict: opinion.reception,
    responders: opinion.expectedResponders,
    adopterCount: opinion.adopterCount,
    statementComment: serializeQuotation(opinion.statementComment),
    firstComment: serializeQuotation(opinion.firstComment),
    typicalComments: opinion.typicalComments.map(serializeQuotation),
    adoptions: opinion.adoptions.map(serializeQuotation),
  };
}

export async function getOpinionsResult(
  engine: Engine,
  summary: AnalysisSummary,
  edits: OpinionEdit[],
): Promise<OpinionsResult> {
  const reply = await engine.sendRequest('getOpinions', { edits });
  const comments = await listCommentOpinions(engine, summary, edits);
  const serializeQuotation = ({ index, id, author, time, text }: Comment): ResultQuotation => ({
    id,
    thread: comments[index].thread,
    author: author?.name ?? null,
    time: time === null ? null : formatIsoTime(time),
    text,
  });
  return {
    headline: formatOpinionsHeadline(reply, 'en'),
    opinions: reply.opinions.map((opinion) => serializeOpinion(opinion, summary, serializeQuotation)),
    changes: reply.changes.map((change) => ({
      author: change.firstComment.author?.name ?? null,
      from: getOpinionNumber(change.fromOpinion),
      to: getOpinionNumber(change.toOpinion),
      lastComment: serializeQuotation(change.lastComment),
      exchanges: change.exchanges.map(serializeQuotation),
      firstComment: serializeQuotation(change.firstComment),
    })),
    periods: summary.periods.map((period) => ({
      ...formatPeriodBounds(period, summary),
      name: period.name,
      size: period.commentCount,
    })),
    comments,
  };
}
