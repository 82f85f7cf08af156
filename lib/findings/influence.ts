import type { Influence } from '../../wasm/protocol/influence';
import type { Language } from '../messages';
import { type FindingText, formatEffect } from './effect';
import { formatCount, joinSentences, pluralize, truncateName } from './wording';

type Direction = 'positive' | 'negative';

const english = {
  authors: (direction: Direction, name: string, otherCount: number) =>
    `Thread starters become more ${direction} after ${direction} replies by ${name}${otherCount ? ` and ${pluralize(otherCount, 'other')}` : ''}.`,
  authorEffect: (direction: Direction, name: string, count: number, total: number, effect: string) =>
    `Sentiment ${direction === 'positive' ? 'rose' : 'fell'} after ${formatCount(count)} of ${formatCount(total)} ${direction} responses by ${name}: ${effect}.`,
  verdicts: {
    substantial: 'Thread starters’ sentiment follows the replies that they get, but no single author stands out.',
    small: 'Thread starters’ sentiment follows the replies only slightly, and no author stands out.',
    absent: 'Replies have little or no effect on thread starters’ sentiment, and no author stands out.',
    inconclusive: 'There is too little evidence to tell whether replies change thread starters’ sentiment.',
  },
  overallEffect: (followUpCount: number, effect: string) =>
    `In ${pluralize(followUpCount, 'conversation')} the starter wrote again after a reply. The share of all positive and negative responses that their sentiment then followed is ${effect}.`,
  noPolarResponses: 'No response before a starter’s return is positive or negative.',
};

const chineseDirections = { positive: '正面', negative: '负面' };

const chinese: typeof english = {
  authors: (direction, name, otherCount) =>
    `${name} ${otherCount ? `等 ${formatCount(otherCount + 1)} 人` : ''}作出${chineseDirections[direction]}回复后，发起人变得更${chineseDirections[direction]}。`,
  authorEffect: (direction, name, count, total, effect) =>
    `${name} 的 ${formatCount(total)} 次${chineseDirections[direction]}回应中，有 ${formatCount(count)} 次之后发起人的情感倾向${direction === 'positive' ? '上升' : '下降'}，占 ${effect}。`,
  verdicts: {
    substantial: '发起人的情感倾向随所得到的回复而变化，但没有哪位作者特别突出。',
    small: '发起人的情感倾向只是略微随回复而变化，也没有哪位作者特别突出。',
    absent: '回复对发起人的情感倾向几乎没有影响，也没有哪位作者特别突出。',
    inconclusive: '证据太少，无法判断回复是否改变了发起人的情感倾向。',
  },
  overallEffect: (followUpCount, effect) =>
    `在 ${formatCount(followUpCount)} 段对话里，发起人得到回复后再次发言。全部正面和负面回应中，与其情感倾向变化方向一致的占 ${effect}。`,
  noPolarResponses: '发起人再次发言之前，没有任何正面或负面的回应。',
};

export function formatInfluenceFinding(influence: Influence, language: Language): FindingText {
  const t = language === 'zh' ? chinese : english;
  const { effect, followUpCount, polarResponseCount } = influence;
  const [headlines, details]: string[][] = [[], []];
  for (const direction of ['positive', 'negative'] as const) {
    const authors = influence[`${direction}Authors`];
    if (!authors) continue;
    const name = truncateName(authors.author.name.trim() || authors.author.key);
    headlines.push(t.authors(direction, name, authors.authorCount - 1));
    details.push(
      t.authorEffect(
        direction,
        name,
        authors.influentialCount,
        authors.responseCount,
        formatEffect(authors.effect, language),
      ),
    );
  }
  details.push(
    polarResponseCount ? t.overallEffect(followUpCount, formatEffect(effect, language)) : t.noPolarResponses,
  );
  return {
    headline: joinSentences(headlines, language) || t.verdicts[effect.verdict],
    detail: joinSentences(details, language),
  };
}
