// Words the comparison of groups.
import { type Sentiment, sentiments } from '../../wasm/protocol/common';
import type { Opinion, OpinionLeader } from '../../wasm/protocol/opinions';
import type { ShareOutput } from '../api/results/groups';
import type { Language } from '../messages';
import { type FindingText, formatRate } from './effect';
import { getOpinionNumber } from './opinions';
import { formatCount, joinSentences, truncateName } from './wording';

export interface ComparedGroup {
  value: string;
  commentCount: number;
  authorCount: number;
  leaders: OpinionLeader[];
  sentiment: Record<Sentiment, ShareOutput>;
  /** Parallel to `GroupComparison.opinions`. */
  opinionShares: ShareOutput[];
}

export interface GroupComparison {
  /** Null if the discussion has no `columns`. */
  by: string | null;
  columns: string[];
  opinions: Opinion[];
  groups: ComparedGroup[];
}

const en = {
  noColumns: 'There are no groups to compare.',
  noColumnsDetail: 'Open several files together, or a file with a column such as platform or region.',
  oneGroup: (by: string) => `The comments in scope have fewer than two values of “${by}”.`,
  oneGroupDetail: 'Widen the scope, or compare by another column.',
  noDifference: (count: string, by: string) =>
    `No difference in sentiment or opinions between the ${count} groups by “${by}” exceeds chance.`,
  difference: (value: string, share: string, predicate: string, othersShare: string) =>
    `In “${value}”, ${share} of comments ${predicate}, against ${othersShare} elsewhere.`,
  sentiments: { positive: 'are positive', neutral: 'are neutral', negative: 'are negative' },
  opinion: (number: number, label: string) => `voice opinion ${number} (${label})`,
  method: 'Each author counts as one observation, and the tests are corrected for their number.',
  smallGroups: 'Small groups can hide a real difference.',
};

const zh: typeof en = {
  noColumns: '没有可比较的分组。',
  noColumnsDetail: '请同时打开多个文件，或打开带有平台、地区等列的文件。',
  oneGroup: (by) => `当前范围内，“${by}”的取值不足两个。`,
  oneGroupDetail: '请扩大范围，或按其他列比较。',
  noDifference: (count, by) => `按“${by}”划分的 ${count} 个组，在情感倾向和观点上的差异均未超出随机水平。`,
  difference: (value, share, predicate, othersShare) =>
    `“${value}”组有 ${share} 的评论${predicate}，其他组为 ${othersShare}。`,
  sentiments: { positive: '是正面的', neutral: '是中性的', negative: '是负面的' },
  opinion: (number, label) => `表达观点 ${number}（${label}）`,
  method: '每位作者计为一次观测，并已作多重检验校正。',
  smallGroups: '分组较小时，真实的差异也可能检验不出。',
};

const maxStatedDifferenceCount = 3;

const formatShare = (share: number): string => formatRate(share, share > 0 && share < 0.0995 ? 1 : 0);

/** Returns "42% (31%–54%)". */
export const formatShareInterval = ({ share, low, high }: ShareOutput): string =>
  `${formatShare(share)} (${formatShare(low)}–${formatShare(high)})`;

/** States the most significant differences between a group and the others. */
export function formatGroupsFinding({ by, opinions, groups }: GroupComparison, language: Language): FindingText {
  const t = { en, zh }[language];
  if (by === null) return { headline: t.noColumns, detail: t.noColumnsDetail };
  if (groups.length < 2) return { headline: t.oneGroup(truncateName(by)), detail: t.oneGroupDetail };
  const opinionLabels = opinions.map(({ name, keywords, statement }) =>
    truncateName(name || keywords.slice(0, 3).join(', ') || statement),
  );
  const [headline, ...otherSentences] = groups
    .flatMap(({ value, sentiment, opinionShares }) => [
      ...sentiments.map((name) => ({ ...sentiment[name], value, predicate: t.sentiments[name] })),
      ...opinionShares.map((share, index) => ({
        ...share,
        value,
        predicate: t.opinion(getOpinionNumber(index), opinionLabels[index]),
      })),
    ])
    // Of two groups, a deficit in one repeats the excess in the other.
    .filter(
      ({ isSignificant, share, othersShare }) => isSignificant && (groups.length > 2 || share > Number(othersShare)),
    )
    .sort((a, b) => a.pValue - b.pValue)
    .slice(0, maxStatedDifferenceCount)
    .map(({ value, share, predicate, othersShare }) =>
      t.difference(truncateName(value), formatShare(share), predicate, formatShare(Number(othersShare))),
    );
  return {
    headline: headline ?? t.noDifference(formatCount(groups.length), truncateName(by)),
    detail: joinSentences([...otherSentences, t.method, !headline && t.smallGroups], language),
  };
}
