import type { CodingQuestion, KrippendorffAlpha, Reliability } from '../../wasm/protocol/coding';
import type { Language } from '../messages';
import { type FindingText, formatDecimal } from './effect';
import { formatCount, joinSentences, pluralize } from './wording';

const english = {
  questions: { sentiment: 'sentiment', agreement: 'agreement' },
  verdicts: {
    tooFewItems: (question: string) => `Too few varied items are coded to judge ${question}.`,
    codersDisagree: (question: string) => `The coders disagree too much on ${question} to judge Bellwether by them.`,
    reliable: (question: string) => `Bellwether matches the coders reliably on ${question}.`,
    tentative: (question: string) =>
      `Bellwether matches the coders on ${question} well enough for tentative conclusions.`,
    inconclusive: (question: string) => `More items are needed to tell whether Bellwether is reliable on ${question}.`,
    unreliable: (question: string) => `Bellwether matches the coders only weakly on ${question}.`,
    chance: (question: string) => `Bellwether does not match the coders clearly better than chance on ${question}.`,
  },
  interval: (low: string, high: string) => ` (95% CI ${low} to ${high})`,
  pooled: (alpha: string) => `Against the coders, α = ${alpha}.`,
  amongCoders: (alpha: string, itemCount: number) =>
    `Among themselves, the coders reach α = ${alpha} on ${pluralize(itemCount, 'item')}.`,
  singleCoder: 'No item has two coders, so the coders’ own reliability is unknown.',
  scope: (itemCount: number, threadCount: number, totalCount: number) =>
    `The sample has ${pluralize(itemCount, 'item')}${totalCount > 1 ? ` from ${formatCount(threadCount)} of ${formatCount(totalCount)} threads` : ''}.`,
};

const chinese: typeof english = {
  questions: { sentiment: '情感倾向', agreement: '态度' },
  verdicts: {
    tooFewItems: (question) => `已编码的条目太少或过于单一，无法评价${question}。`,
    codersDisagree: (question) => `编码员彼此在${question}上分歧太大，不能据此评价 Bellwether。`,
    reliable: (question) => `Bellwether 的${question}与编码员高度一致。`,
    tentative: (question) => `Bellwether 的${question}与编码员较为一致，可得出初步结论。`,
    inconclusive: (question) => `需要更多条目，才能判断 Bellwether 的${question}是否可靠。`,
    unreliable: (question) => `Bellwether 的${question}与编码员的一致性较弱。`,
    chance: (question) => `Bellwether 的${question}与编码员的一致性没有明显高于随机。`,
  },
  interval: (low, high) => `（95% 置信区间 ${low} 至 ${high}）`,
  pooled: (alpha) => `与编码员相比，α = ${alpha}。`,
  amongCoders: (alpha, itemCount) => `编码员彼此之间在 ${formatCount(itemCount)} 项上的 α = ${alpha}。`,
  singleCoder: '没有条目由两人编码，编码员自身的信度未知。',
  scope: (itemCount, threadCount, totalCount) =>
    `样本共 ${formatCount(itemCount)} 项${totalCount > 1 ? `，来自 ${formatCount(totalCount)} 个帖子中的 ${formatCount(threadCount)} 个` : ''}。`,
};

export function formatReliabilityFinding(
  question: CodingQuestion,
  reliability: Reliability,
  language: Language,
): FindingText {
  const t = language === 'zh' ? chinese : english;
  const { verdict, itemCount, threadCount, totalThreadCount, pooled, amongCoders } = reliability;
  const formatInterval = ({ low, high }: KrippendorffAlpha): string =>
    low === null || high === null ? '' : t.interval(formatDecimal(low, 2), formatDecimal(high, 2));
  const { alpha } = pooled;
  return {
    headline: t.verdicts[verdict](t.questions[question]),
    detail: joinSentences(
      [
        t.scope(itemCount, threadCount, totalThreadCount),
        verdict !== 'tooFewItems' &&
          alpha.value !== null &&
          t.pooled(formatDecimal(alpha.value, 2) + formatInterval(alpha)),
        amongCoders.value !== null && t.amongCoders(formatDecimal(amongCoders.value, 2), amongCoders.units),
        amongCoders.units === 0 && t.singleCoder,
      ],
      language,
    ),
  };
}
