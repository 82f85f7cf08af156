import { forecasters, type MoodSource, moodFactors } from '../../../wasm/protocol/mood';
import { tones } from '../../../wasm/protocol/common';
import { plural, seriesColour, signColour, strings } from '../../toolkit';

export const t = strings({
  en: {
    title: 'Mood',
    question: 'Where is the mood going?',
    moved: (mood: string, from: string, to: string, rose: boolean) =>
      `The share of “${mood}” comments ${rose ? 'rose' : 'fell'} from ${from} to ${to}.`,
    movedDetail: 'That is the largest change between the earlier and the later periods.',
    steady: (mood: string, share: string) =>
      `No clear shift: “${mood}” is the commonest mood, at ${share} of comments.`,
    source: 'Mood from',
    sources: { tone: 'Tone', emotion: 'Emotion words', labels: 'The file’s labels' },
    known: {} as Record<string, string>,
    community: 'The mood of comments in each period',
    emotions: 'Emotions named in each period',
    emotionsCaption: 'From word lists, as a share of all comments. Most comments name no emotion.',
    people: 'The most regular people’s mood in each period',
    peopleCaption:
      'Each strip is divided as the person’s comments are. Choose one to read a comment in its commonest mood.',
    comments: (count: number) => plural(count, 'comment'),
    forecast: 'What comes next',
    step: 'Forecast each person’s next',
    steps: { period: 'Period', comment: 'Comment' },
    verdict: (cases: string, gain: string, margin: string, clear: boolean) =>
      `Tested on ${cases} later moods, the forecast ${clear ? 'beats' : 'does not clearly beat'} the better simple guess: ${gain} ± ${margin} points of macro-F1.`,
    scores: 'Macro-F1, tested forward in time',
    forecasters: forecasters as Record<keyof typeof forecasters, string>,
    factor: 'Factor',
    factors: moodFactors as Record<keyof typeof moodFactors, string>,
    adds: 'Points it adds',
    clear: 'clear',
    next: 'Forecast for those who wrote in the last period',
  },
  zh: {
    title: '情绪',
    question: '情绪正往哪里走？',
    moved: (mood, from, to, rose) => `“${mood}”在评论中的占比从 ${from} ${rose ? '升' : '降'}到 ${to}。`,
    movedDetail: '这是前后两半时段之间最大的变化。',
    steady: (mood, share) => `没有明显变化：最常见的是“${mood}”，占评论的 ${share}。`,
    source: '情绪来源',
    sources: { tone: '语气', emotion: '情绪词', labels: '文件中的标签' },
    known: {
      positive: '正面',
      neutral: '中性',
      negative: '负面',
      joy: '喜悦',
      anger: '愤怒',
      sadness: '悲伤',
      fear: '恐惧',
      surprise: '惊讶',
      disgust: '厌恶',
    },
    community: '各时段评论的情绪',
    emotions: '各时段出现的具体情绪',
    emotionsCaption: '依据词表，按占全部评论的比例计。多数评论不含情绪词。',
    people: '最常发言的人在各时段的情绪',
    peopleCaption: '每个色条按此人评论的情绪比例划分。点击色条，可阅读其中最常见情绪的一条评论。',
    comments: (count) => `${count} 条评论`,
    forecast: '接下来会怎样',
    step: '预测每个人的下一个',
    steps: { period: '时段', comment: '评论' },
    verdict: (cases, gain, margin, clear) =>
      `用后来的 ${cases} 次情绪检验，预测${clear ? '胜过' : '没有明显胜过'}较好的简单猜法：宏平均 F1 相差 ${gain} ± ${margin} 分。`,
    scores: '宏平均 F1（按时间向前检验）',
    forecasters: {
      moodCast: 'MoodCast',
      sameAsLast: '与上次相同',
      commonest: '最常见的情绪',
      withPresent: 'MoodCast，且已知其当时的写法（不算预测）',
    },
    factor: '因素',
    factors: { attributes: '上次发言的写法', ownPast: '本人过去的情绪', contacts: '联系人过去的情绪' },
    adds: '带来的分数',
    clear: '明显',
    next: '对最后一个时段发过言的人的预测',
  },
});

export interface Shade {
  label: string;
  colour: string;
}

const usualColours = new Map([
  ...tones.map((tone) => [tone, signColour[tone]] as const),
  ...Object.entries({ joy: 2, anger: 4, sadness: 6, fear: 1, surprise: 0, disgust: 5 }).map(
    ([emotion, series]) => [emotion, seriesColour(series)] as const,
  ),
]);

/** Each mood's name and colour. The user's own labels keep their wording. */
export function shades(moods: string[], source: MoodSource): Shade[] {
  const usual = moods.every((mood) => usualColours.has(mood));
  return moods.map((mood, place) => ({
    label: source === 'labels' ? mood : (t.known[mood] ?? mood),
    colour: (usual && usualColours.get(mood)) || seriesColour(place),
  }));
}
