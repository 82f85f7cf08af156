import type { Author, Comment, Sentiment } from './common';
import type { Leader } from './leaders';

export const opinionEditKinds = ['rename', 'merge', 'split', 'dismiss', 'move'] as const;

/**
 * A user's change to the grouping. It names an opinion by the index of a comment in it, so it survives a rerun.
 * `merge` moves the opinion of `comment` into that of `target`. `move` moves only `comment` there or, without a
 * `target`, out of its opinion.
 */
export interface OpinionEdit {
  kind: (typeof opinionEditKinds)[number];
  comment: number;
  target?: number;
  name?: string;
}

export interface OpinionLeader {
  author: Author;
  /** The author's points from their comments in the opinion. */
  score: number;
  /** Of all the opinion's points. */
  share: number;
}

export interface Opinion extends Pick<Leader, 'reception' | 'expectedResponders'> {
  index: number;
  /** The user's name for it, or empty. */
  name: string;
  /** A passage of `statementComment`. */
  statement: string;
  statementComment: Comment;
  keywords: string[];
  commentCount: number;
  authorCount: number;
  typicalComments: Comment[];
  firstComment: Comment;
  opposingOpinion: number | null;
  leaders: OpinionLeader[];
  /** By period: the best two. */
  periodLeaders: OpinionLeader[][];
  periodCommentCounts: number[];
  /** The authors who first voiced it after, or while, answering one of its comments. */
  adopterCount: number;
  /** The first such comment of the earliest ten. */
  adoptions: Comment[];
}

/** An author's move to the opposing opinion. */
export interface OpinionChange {
  fromOpinion: number;
  toOpinion: number;
  lastComment: Comment;
  firstComment: Comment;
  /** The comments in between that answer the author or that the author answers. */
  exchanges: Comment[];
}

export interface Opinions {
  /** By descending author count. Empty if the comments form no groups. */
  opinions: Opinion[];
  /** Before `limit`. */
  opinionCount: number;
  groupedCommentCount: number;
  changes: OpinionChange[];
}

/** The comments in scope with one value of an attribute. */
export interface GroupSummary {
  /** An index into the attribute's `values`. */
  value: number;
  commentCount: number;
  authorCount: number;
  sentimentCounts: Record<Sentiment, number>;
  /** By the responses and likes of these comments alone; empty if those are too few. */
  leaders: OpinionLeader[];
  /** By opinion. */
  opinionCommentCounts: number[];
}

export interface ThreadOverview {
  thread: number;
  key: string;
  /** In scope. */
  commentCount: number;
  authorCount: number;
  /** The post that the thread answers, if it has one. */
  prompt: Comment | null;
  /** The expected numbers of distinct authors who replied directly to `prompt`. */
  promptResponders: Leader['expectedResponders'];
  /** By opinion. */
  opinionCommentCounts: number[];
}

export interface OpinionRequests {
  /** Returns the largest threads in scope. */
  getThreadOverviews: { params: { edits: OpinionEdit[]; limit: number }; result: ThreadOverview[] };
  /** Returns the groups, largest first. `getDiscussionHeader` names the attributes and their values. */
  compareGroups: { params: { edits: OpinionEdit[]; attribute: number; leaderLimit: number }; result: GroupSummary[] };
  getOpinions: { params: { edits: OpinionEdit[]; limit?: number }; result: Opinions };
  /** Returns each comment's opinion index, or -1. */
  getCommentOpinions: { params: { edits: OpinionEdit[] }; result: Int32Array };
  getOpinionComments: {
    params: { edits: OpinionEdit[]; opinion: number; offset: number; limit: number };
    result: Comment[];
  };
}
