// The public forms that several results share. Their member names and order are public; the protocol's are not.
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { Author, Comment } from '../../wasm/protocol/common';
import type { Unavailable } from '../../wasm/protocol/interaction';
import { formatUnavailableReason } from '../messages/community';
import { formatPeriodBounds } from './result';
import type { AuthorOutput, CommentOutput, PeriodOutput, UnavailableOutput } from './results/common';

export const serializeAuthor = ({ index, key, name }: Author): AuthorOutput => ({ index, key, name });

export const serializeComment = (comment: Comment): CommentOutput => ({
  agreement: comment.agreement,
  author: comment.author && serializeAuthor(comment.author),
  id: comment.id,
  index: comment.index,
  likes: comment.likes,
  parent: comment.parent,
  period: comment.period,
  text: comment.text,
  thread: comment.thread,
  time: comment.time,
  tone: comment.sentiment,
});

export const serializeUnavailable = ({ unavailable }: Unavailable): UnavailableOutput => ({
  unavailable,
  message: formatUnavailableReason(unavailable, 'en'),
});

export const serializePeriod = (index: number, summary: AnalysisSummary): PeriodOutput => ({
  period: index + 1,
  name: summary.periods[index].name,
  ...formatPeriodBounds(summary.periods[index], summary),
});

/** Maps a public source name to the protocol, which spells `tone` as `sentiment`. */
export const parseSourceName = <Name extends string>(name: Name | undefined) =>
  (name === 'tone' ? 'sentiment' : name) as Exclude<Name, 'tone'> | 'sentiment' | undefined;
