import type { FindingText } from './common.js';

/** The part of a group's comments that is in one category. */
export interface ShareOutput {
  count: number;
  share: number;
  /** The 99% Wilson interval, with each author as one observation. */
  low: number;
  high: number;
  /** The share in all other groups together; null if there are none. */
  othersShare: number | null;
  /** Of Fisher's exact test against the other groups, Bonferroni-corrected. */
  pValue: number;
  /** `pValue` is at most 0.01. */
  isSignificant: boolean;
}

export interface GroupOutput {
  value: string;
  commentCount: number;
  authorCount: number;
  /** `share` is of the group's points. Empty if the group has too few responses. */
  leaders: { key: string; author: string; points: number; share: number }[];
  sentiment: Record<'positive' | 'neutral' | 'negative', ShareOutput>;
  /** Parallel to the result's `opinions`. */
  opinions: (ShareOutput & { id: number })[];
}

export interface GroupsResult {
  /** The compared column, one of `columns`; null if there are none. */
  by: string | null;
  columns: string[];
  finding: FindingText;
  /** The largest opinions, with the ids that the function `opinions` gives them. */
  opinions: { id: number; name: string | null; statement: string }[];
  /** Largest first. */
  groups: GroupOutput[];
}
