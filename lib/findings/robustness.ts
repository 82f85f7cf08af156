// Words how each period's top author holds under varied settings.

import type { Robustness, Variation } from '../../wasm/protocol/robustness';
import type { Settings } from '../../wasm/protocol/settings';
import type { Language } from '../messages';
import { formatCount } from './wording';

const en = {
  noLeaders: 'No period has enough responses to rank its authors.',
  subject: (periodCount: number): string => (periodCount === 1 ? 'The top author' : 'Each period’s top author'),
  stable: (subject: string, variationCount: number) =>
    `${subject} stays first under all ${variationCount} varied settings.`,
  partial: (subject: string, firstCount: string, topThreeCount: string, total: string) =>
    `${subject} stays first in ${firstCount} of ${total} reruns with one setting varied, and in the top three in ${topThreeCount}.`,
  variations: ({ useLikes, preset }: Settings): Record<Variation, string> => ({
    shorterHalfLife: 'Half-life ÷ 10',
    longerHalfLife: 'Half-life × 10',
    earlierPeriod: 'Earlier period',
    laterPeriod: 'Later period',
    toggledLikes: useLikes ? 'Without likes' : 'With likes',
    otherPreset: preset === 'paper' ? 'Default preset' : 'Paper preset',
    replyCount: 'Reply count',
    pageRank: 'PageRank',
  }),
};

const zh: typeof en = {
  noLeaders: '各阶段的回应都太少，无法排名。',
  subject: (periodCount) => (periodCount === 1 ? '排名第一的作者' : '各阶段排名第一的作者'),
  stable: (subject, variationCount) => `在全部 ${variationCount} 种设置变动下，${subject}都保持第一。`,
  partial: (subject, firstCount, topThreeCount, total) =>
    `每次变动一项设置，共重算 ${total} 次：${subject}有 ${firstCount} 次保持第一，${topThreeCount} 次位列前三。`,
  variations: ({ useLikes, preset }) => ({
    shorterHalfLife: '半衰期 ÷ 10',
    longerHalfLife: '半衰期 × 10',
    earlierPeriod: '阶段前移',
    laterPeriod: '阶段后移',
    toggledLikes: useLikes ? '不计点赞' : '计入点赞',
    otherPreset: preset === 'paper' ? '默认方法' : '论文方法',
    replyCount: '回复数',
    pageRank: 'PageRank',
  }),
};

const wordings = { en, zh };

export const getVariationLabels = (settings: Settings, language: Language): Record<Variation, string> =>
  wordings[language].variations(settings);

/** Returns one sentence. A rerun is one variation in one period that has leaders. */
export function formatRobustnessFinding({ variations, periods }: Robustness, language: Language): string {
  const t = wordings[language];
  const ranks = periods.flatMap((leaders) => leaders[0]?.variedRanks ?? []);
  if (ranks.length === 0) return t.noLeaders;
  const countWithin = (maxRank: number): number => ranks.filter((rank) => rank !== null && rank <= maxRank).length;
  const subject = t.subject(periods.length);
  if (countWithin(1) === ranks.length) return t.stable(subject, variations.length);
  return t.partial(subject, formatCount(countWithin(1)), formatCount(countWithin(3)), formatCount(ranks.length));
}
