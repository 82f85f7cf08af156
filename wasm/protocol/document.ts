import type { Author } from './common';

export interface ThreadMatch {
  index: number;
  key: string;
  commentCount: number;
  /** The first line of the thread's first comment. */
  firstLine: string;
  /** Whether the first comment is the post that the others respond to, so that `firstLine` is its title. */
  startsWithPost: boolean;
}

/** `search` has the syntax of the comment search, and ignores letter case. If empty, it matches everything. */
export interface NameSearchParams {
  search: string;
  limit: number;
}

export interface DocumentRequests {
  /**
   * Matches the current discussion to the pending one, a re-import of the same files. For each current comment, author
   * and thread, and each of `times` and `itemCodes`, returns its counterpart, or null if there is none.
   */
  matchPendingDiscussion: {
    params: { times: number[]; itemCodes: string[] };
    result: {
      comments: (number | null)[];
      authors: (number | null)[];
      threads: (number | null)[];
      times: number[];
      itemCodes: (string | null)[];
    };
  };
  /** Replaces each author's pseudonym in `texts` by the real name. Store the results, and never display them. */
  restoreNames: { params: { texts: string[] }; result: string[] };
  /** Searches the keys and first lines of all threads, largest first. `includedThread` is listed in any case. */
  searchThreads: { params: NameSearchParams & { includedThread?: number | null }; result: ThreadMatch[] };
  /** Searches the displayed names of all authors, whatever the scope: exact matches first, then by comment count. */
  suggestAuthors: { params: NameSearchParams; result: { author: Author; commentCount: number; isExact: boolean }[] };
}
