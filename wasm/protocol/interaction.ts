// Types that the stance, influence, mood and conformity requests share.

/** Why a discussion cannot support an analysis. The codes appear in `--json` output. */
export type UnavailableReason =
  | 'no_authors'
  | 'no_times'
  | 'no_replies'
  | 'no_conversations'
  | 'no_returns'
  | 'few_known'
  | 'few_others'
  | 'no_labels'
  | 'one_mood'
  | 'few_periods'
  | 'few_returners'
  | 'no_actions'
  | 'one_thread'
  | 'no_contacts'
  | 'few_cases';

export interface Unavailable {
  unavailable: UnavailableReason;
}

/** A result, or the reason why the discussion cannot give one. */
export type OrUnavailable<Result> = Result | Unavailable;

export const isUnavailable = (reply: object | undefined): reply is Unavailable =>
  reply !== undefined && 'unavailable' in reply;

/** An observed statistic, compared with its distribution over permutations of the data. */
export interface PermutationTest {
  observed: number;
  /** The mean over the permutations. */
  nullMean: number;
  /** One-sided. */
  pValue: number;
  /** `pValue` is at most 0.01. */
  isSignificant: boolean;
}

/**
 * `substantial` and `small` effects are significant, and differ by Cohen's h. Otherwise the effect is `absent` if its
 * interval excludes a substantial one, and `inconclusive` if it does not.
 */
export type EffectVerdict = 'substantial' | 'small' | 'absent' | 'inconclusive';

/** A rate with its 99% confidence interval [`low`, `high`], compared with the rate expected by chance. */
export interface Effect {
  rate: number;
  baselineRate: number;
  low: number;
  high: number;
  verdict: EffectVerdict;
}

export interface LimitParams {
  /** The maximum length of each list in the reply. Unlimited if omitted. */
  limit?: number;
}
