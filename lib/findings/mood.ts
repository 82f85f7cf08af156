import type { MoodForecast, MoodSegment, MoodSource, MoodSummary } from '../../wasm/protocol/mood';
import { formatPeriodRange, type Language, type TimeAxis } from '../messages';
import { type FindingText, formatDecimal, formatRate } from './effect';
import { formatCount, joinSentences } from './wording';

const maxHeadlinePointCount = 3;
const maxDetailPointCount = 6;

const english = {
  moodNames: new Map<string, string>(),
  change: (mood: string, [first, second, third]: string[], firstRises: boolean, isLatestOnly: boolean) =>
    `${isLatestOnly ? 'Most recently, the' : 'The'} share of “${mood}” comments ${firstRises ? 'rose' : 'fell'} from ${first} to ${second}${third ? `, then ${firstRises ? 'fell' : 'rose'} to ${third}` : ''}.`,
  point: (share: string, range: string) => `${share} (${range})`,
  points: (points: string[]) => `${points.join(' → ')}.`,
  latestChange: (value: string, low: string, high: string) =>
    `The latest change is ${value} points (99% CI ${low} to ${high}).`,
  finalMood: (mood: string, share: string) => `At the end, “${mood}” is the most frequent mood, at ${share}.`,
  noClearChange: 'No clear shift in mood between the periods.',
  onePeriod: 'With only one period, a change of mood cannot be measured.',
  overall: (mood: string, share: string) => `“${mood}” is the most frequent mood, at ${share} of comments.`,
  rowOrder: 'The file has no time column, so periods follow the order of its rows, which may not be the order in time.',
  forecast: (sampleCount: string, gain: string, margin: string, isSignificant: boolean) =>
    `Tested on ${sampleCount} later moods, the forecast ${isSignificant ? 'beats' : 'does not clearly beat'} the better baseline: ${gain} ± ${margin} points of macro-F1 (99% CI).`,
};

const chinese: typeof english = {
  moodNames: new Map(
    Object.entries({
      positive: '正面',
      neutral: '中性',
      negative: '负面',
      joy: '喜悦',
      anger: '愤怒',
      sadness: '悲伤',
      fear: '恐惧',
      surprise: '惊讶',
      disgust: '厌恶',
    }),
  ),
  change: (mood, [first, second, third], firstRises, isLatestOnly) =>
    `${isLatestOnly ? '最近，' : ''}“${mood}”在评论中的占比从 ${first} ${firstRises ? '升' : '降'}到 ${second}${third ? `，随后${firstRises ? '降' : '升'}到 ${third}` : ''}。`,
  point: (share, range) => `${share}（${range}）`,
  points: (points) => `${points.join(' → ')}。`,
  latestChange: (value, low, high) => `最近一次变化为 ${value} 个百分点（99% 置信区间 ${low} 至 ${high}）。`,
  finalMood: (mood, share) => `最后最常见的情绪是“${mood}”，占 ${share}。`,
  noClearChange: '各阶段之间的情绪没有明显变化。',
  onePeriod: '只有一个阶段，无法判断情绪的变化。',
  overall: (mood, share) => `最常见的情绪是“${mood}”，占评论的 ${share}。`,
  rowOrder: '文件没有时间列，各阶段按行的顺序划分，未必是时间顺序。',
  forecast: (sampleCount, gain, margin, isSignificant) =>
    `用后来的 ${sampleCount} 次情绪检验，预测${isSignificant ? '胜过' : '没有明显胜过'}较好的基线：宏平均 F1 相差 ${gain} ± ${margin} 分（99% 置信区间）。`,
};

const wordings = { en: english, zh: chinese };

/** Returns the name of a mood in `language`. Labels from the user's file are not translated. */
export const formatMoodName = (name: string, source: MoodSource, language: Language): string =>
  source === 'labels' ? name : (wordings[language].moodNames.get(name) ?? name);

const formatSignedPoints = (fraction: number): string => (fraction > 0 ? '+' : '') + formatDecimal(100 * fraction, 0);

/** `axis` must be that of the analysis from which `moods` came. */
export function formatMoodFinding(
  { trend, moodNames, source }: MoodSummary,
  axis: TimeAxis,
  language: Language,
): FindingText {
  const t = wordings[language];
  const getName = (mood: number): string => formatMoodName(moodNames[mood], source, language);
  const { verdict, mood, overallShare, change } = trend;
  const caveat = !axis.hasTimes && verdict !== 'onePeriod' && t.rowOrder;
  if (!change)
    return {
      headline: verdict === 'onePeriod' ? t.onePeriod : t.noClearChange,
      detail: joinSentences([t.overall(getName(mood), formatRate(overallShare)), caveat], language),
    };

  const { turningPoints, low, high, finalMood, finalShare } = change;
  const formatPoint = ({ firstPeriod, lastPeriod, share }: MoodSegment): string =>
    t.point(formatRate(share), formatPeriodRange(firstPeriod, axis, language, lastPeriod));
  const shares = turningPoints.slice(-maxHeadlinePointCount).map(({ share }) => share);
  const [previousShare, lastShare] = shares.slice(-2);
  const omittedPoints = turningPoints.length > maxDetailPointCount ? ['…'] : [];
  return {
    headline: t.change(
      getName(mood),
      shares.map((share) => formatRate(share)),
      shares[1] > shares[0],
      turningPoints.length > shares.length,
    ),
    detail: joinSentences(
      [
        t.points([...omittedPoints, ...turningPoints.slice(-maxDetailPointCount).map(formatPoint)]),
        t.latestChange(
          formatSignedPoints(lastShare - previousShare),
          formatSignedPoints(low),
          formatSignedPoints(high),
        ),
        finalMood !== mood && t.finalMood(getName(finalMood), formatRate(finalShare)),
        caveat,
      ],
      language,
    ),
  };
}

export const formatForecastFinding = ({ testSampleCount, baselineGain }: MoodForecast, language: Language): string =>
  wordings[language].forecast(
    formatCount(testSampleCount),
    formatDecimal(100 * baselineGain.value, 1),
    formatDecimal(100 * baselineGain.margin, 1),
    baselineGain.isSignificant,
  );
