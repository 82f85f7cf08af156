import type { Sentiment } from './common';

/** The comment count per sentiment in a time bin. `start` is the time of the bin's first comment. */
export type ActivityBin = Record<Sentiment, number> & { start: number };

export interface ActivityRequests {
  /** Returns, for each period, at most `maxBinCount` bins of equal duration. Empty bins are omitted. */
  getActivity: { params: { maxBinCount: number }; result: ActivityBin[][] };
}
