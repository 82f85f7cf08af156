import type { Agreement, NoParams, Sentiment } from './common';

export type CommentRecord = [
  id: string,
  parent: string | null,
  thread: string,
  author: string | null,
  time: number | null,
  text: string,
  sentiment: Sentiment,
  agreement: Agreement | null,
  score: number,
];

export interface ResultRequests {
  getCommentBatch: { params: { offset: number; count: number }; result: CommentRecord[] };
  /** Returns every author, in rank order. */
  getAuthorScores: { params: NoParams; result: [key: string, name: string, score: number][] };
}
