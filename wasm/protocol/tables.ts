import type { Agreement, Author, Comment, NoParams, PeriodParams, ScoreEntry, Sentiment } from './common';

export interface SortOrder<Column extends string> {
  sort: Column;
  descending: boolean;
}

interface TableQuery<Column extends string> extends PeriodParams, SortOrder<Column> {
  /** Words and double-quoted phrases, all of which must occur in the displayed text. */
  search?: string;
  /** Keeps only the rows that never received a reply, mention or quotation from another author. */
  unanswered?: boolean;
}

/** The engine caches the latest `query`, so a further page costs only its rows. `count` is capped at 1,000. */
export interface PageParams<Query> {
  query: Query;
  offset: number;
  count: number;
}

export interface Page<Row> {
  /** The number of matching rows. */
  total: number;
  offset: number;
  rows: Row[];
}

export type AuthorSortColumn =
  | 'name'
  | 'score'
  | 'comments'
  | 'responsesGiven'
  | 'responsesReceived'
  | 'responders'
  | 'agree'
  | 'disagree'
  | 'likes';
export type AuthorQuery = TableQuery<AuthorSortColumn>;

export interface AuthorRow extends ScoreEntry {
  author: Author;
  /** Null without a score. */
  rank: number | null;
  /** The number of the author's comments that respond to another author. */
  responsesGiven: number;
  /** The responses at any time to the author's comments in the period, including those that the file only counts. */
  responsesReceived: number;
  /** None of the author's comments in the period ever received a response. */
  unanswered: boolean;
  likes: number | null;
}

/** The two counts cover the whole period, regardless of the query's filters. */
export interface AuthorPage extends Page<AuthorRow> {
  activeAuthorCount: number;
  unansweredAuthorCount: number;
}

export type CommentSortColumn = 'time' | 'author' | 'score' | 'responses' | 'likes' | 'sentiment';

export interface CommentQuery extends TableQuery<CommentSortColumn> {
  author?: number | null;
  sentiment?: Sentiment | null;
  agreement?: Agreement | null;
}

export interface CommentRow extends Comment {
  /** The score in the period. */
  score: number;
  /** Replies, mentions and quotations by other authors, at any time. */
  responseCount: number;
}

export interface CommentPage extends Page<CommentRow> {
  /** Over all matching rows. */
  sentimentCounts: Record<Sentiment, number>;
}

export interface TableRequests {
  queryAuthors: { params: PageParams<AuthorQuery>; result: AuthorPage };
  /** Lists the comments written in a period. */
  queryComments: { params: PageParams<CommentQuery>; result: CommentPage };
  /** Builds the search index now, instead of during the first search. */
  buildSearchIndex: { params: NoParams; result: null };
}
