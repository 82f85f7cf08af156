// Wording that the stance, influence, mood, conformity and reliability findings share.
import type { Effect } from '../../wasm/protocol/interaction';
import type { Language } from '../messages';

/** A worded result: one sentence that states it, and the evidence. */
export interface FindingText {
  headline: string;
  detail: string;
}

export const formatDecimal = (value: number, digits: number): string =>
  value
    .toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay: 'negative' })
    .replace('-', '−');

export const formatRate = (rate: number, digits = 0): string => `${formatDecimal(100 * rate, digits)}%`;

/** Returns the rate, its interval and its baseline at one precision, which is finer if the two rates are close. */
export function formatEffect({ rate, baselineRate, low, high }: Effect, language: Language): string {
  const digits = Math.max(rate, baselineRate) < 0.01 ? 2 : Math.abs(rate - baselineRate) < 0.05 ? 1 : 0;
  const [value, baseline, from, to] = [rate, baselineRate, low, high].map((fraction) => formatRate(fraction, digits));
  return language === 'zh'
    ? `${value}（99% 置信区间 ${from}–${to}），随机情形下为 ${baseline}`
    : `${value} (99% CI ${from}–${to}), against ${baseline} by chance`;
}
