import type { Diagnostic, NoParams, Sentiment } from './common';

/** The metadata that precedes a discussion's records. Its member names are keys of the project file. */
export interface DiscussionHeader {
  comments: number;
  hasTimes: boolean;
  approximateTimes: boolean;
  hasLikes: boolean;
  hasLabels: boolean;
  hasReplyCounts: boolean;
  /** The columns with few distinct values, and the source file. Records refer to `values` by index. */
  attributes: { name: string; isSourceFile: boolean; values: string[] }[];
  /** The initial UTC offset in milliseconds, and each later transition as `[from, offset]`. */
  zone: { name: string; offset: number; shifts: [number, number][] };
  problems: Diagnostic[];
}

export interface ProjectRequests {
  getDiscussionHeader: { params: NoParams; result: DiscussionHeader };
  /** Returns the comments whose sentiment would change without the trained model and with the texts as presented. */
  getModelOverrides: { params: NoParams; result: { comment: number; sentiment: Sentiment }[] };
  beginRecordImport: { params: DiscussionHeader; result: null };
  /** Parses the next chunk of records. Chunks may be split at any byte. */
  feedRecords: { params: { bytes: Uint8Array }; result: null };
  /** Makes the records the pending discussion or, with `discard`, only frees them. */
  endRecordImport: { params: { discard?: boolean }; result: null };
}
