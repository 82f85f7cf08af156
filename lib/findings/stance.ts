import type { StanceInference } from '../../wasm/protocol/stance';
import type { Language } from '../messages';
import { type FindingText, formatEffect } from './effect';
import { formatCount, joinSentences, pluralize } from './wording';

const english = {
  labeledGroups: (forCount: number, againstCount: number, unsureCount: number) =>
    `An estimated ${pluralize(forCount, 'author')} ${forCount === 1 ? 'is' : 'are'} for and ${formatCount(againstCount)} against${unsureCount ? `; the stance of ${formatCount(unsureCount)} more is uncertain` : ''}.`,
  unpredictableLabels: 'Text and replies barely predict your labels, so the inferred stances are unreliable.',
  labelAccuracy: (labelCount: number, effect: string) =>
    `Inferred from ${pluralize(labelCount, 'label')}, from what authors wrote and from whom they answered. Leave-one-out accuracy on those labels is ${effect}.`,
  unverifiedLabels: 'That does not yet show that the estimate beats chance: label more authors.',
  partition: (firstCount: number, secondCount: number, unsureCount: number) =>
    `The discussion splits into two opposed groups, of ${formatCount(firstCount)} and ${pluralize(secondCount, 'author')}${unsureCount ? `; ${formatCount(unsureCount)} more fit neither` : ''}.`,
  notSignificant: 'The authors do not split into two opposed groups.',
  tooFewDisputes: 'There are too few disputes to tell whether the authors form two opposed groups.',
  crossingRate: (disputeCount: number, effect: string) =>
    `Of ${pluralize(disputeCount, 'held-out dispute')}, the share that crosses the best partition is ${effect}.`,
  smallEffect: 'That excess is too small for opposed groups.',
  disputeCount: (disputeCount: number) => `Only ${pluralize(disputeCount, 'dispute')} could be tested.`,
};

const chinese: typeof english = {
  labeledGroups: (forCount, againstCount, unsureCount) =>
    `估计 ${formatCount(forCount)} 人支持，${formatCount(againstCount)} 人反对${unsureCount ? `；另有 ${formatCount(unsureCount)} 人立场不确定` : ''}。`,
  unpredictableLabels: '文本和回复几乎无法预测你的标注，推断出的立场不可靠。',
  labelAccuracy: (labelCount, effect) =>
    `根据 ${formatCount(labelCount)} 条标注、各人所写的内容及其回复对象推断。在这些标注上的留一法准确率为 ${effect}。`,
  unverifiedLabels: '这还不能说明推断优于随机：请标注更多作者。',
  partition: (firstCount, secondCount, unsureCount) =>
    `讨论分成立场对立的两组，各有 ${formatCount(firstCount)} 人和 ${formatCount(secondCount)} 人${unsureCount ? `；另有 ${formatCount(unsureCount)} 人无法归入任何一组` : ''}。`,
  notSignificant: '作者没有分成立场对立的两组。',
  tooFewDisputes: '争论太少，无法判断作者是否分成立场对立的两组。',
  crossingRate: (disputeCount, effect) =>
    `在留出的 ${formatCount(disputeCount)} 对争论中，跨越最佳划分的比例为 ${effect}。`,
  smallEffect: '这点差别太小，不足以构成对立的两组。',
  disputeCount: (disputeCount) => `可供检验的争论只有 ${formatCount(disputeCount)} 对。`,
};

export function formatStanceFinding(
  { partitionTest, labelTest, summary }: StanceInference,
  language: Language,
): FindingText {
  const t = language === 'zh' ? chinese : english;
  const [forCount, againstCount, unsureCount] = (['for', 'against', 'unsure'] as const).map(
    (group) => summary?.overall[group].authorCount ?? 0,
  );
  if (labelTest) {
    const { labelCount, effect } = labelTest;
    const isUnpredictable = effect.verdict === 'absent' || effect.verdict === 'small';
    return {
      headline: isUnpredictable ? t.unpredictableLabels : t.labeledGroups(forCount, againstCount, unsureCount),
      detail: joinSentences(
        [
          t.labelAccuracy(labelCount, formatEffect(effect, language)),
          effect.verdict === 'inconclusive' && t.unverifiedLabels,
        ],
        language,
      ),
    };
  }
  if (!partitionTest) throw new TypeError('Either "labelTest" or "partitionTest" must be set.');
  const { outcome, disputeCount, effect } = partitionTest;
  if (outcome === 'tooFewDisputes') return { headline: t.tooFewDisputes, detail: t.disputeCount(disputeCount) };
  return {
    headline: outcome === 'significant' ? t.partition(forCount, againstCount, unsureCount) : t.notSignificant,
    detail: joinSentences(
      [t.crossingRate(disputeCount, formatEffect(effect, language)), effect.verdict === 'small' && t.smallEffect],
      language,
    ),
  };
}
