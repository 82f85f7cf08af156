import { getMoodResult } from '../../lib/api/mood';
import { parseSourceName } from '../../lib/api/serializers';
import { formatForecastFinding, formatMoodFinding } from '../../lib/findings/mood';
import { forecastMethodLabels, moodFactorLabels } from '../../lib/messages/community';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import { isUnavailable, type OrUnavailable } from '../../wasm/protocol/interaction';
import {
  type F1Gain,
  forecastMethods,
  forecastSteps,
  type MoodForecast,
  type MoodSummary,
  moodFactors,
} from '../../wasm/protocol/mood';
import { defineCommand } from '../command';
import { communityFlags, formatAuthorName, formatFinding, formatUnavailable, getListLimit } from '../community';
import { booleanFlag, choiceFlag } from '../flags';
import { loadAnalysis, printResult } from '../load-analysis';
import { formatPercent, formatPercentagePoints, formatTable, printOutput } from '../terminal';

const sourceFlagValues = ['tone', 'emotion', 'labels'] as const;
const maxPrintedPeriodCount = 8;

function formatMoods(
  { source, moodNames, emotionNames, periods, authors }: MoodSummary,
  analysis: AnalysisSummary,
): string {
  const periodRows = periods.map(({ commentCounts, emotionCounts }, index) => {
    const total = commentCounts.reduce((sum, count) => sum + count, 0);
    const shares = commentCounts.map((count) => (total ? formatPercent(count / total) : '–'));
    const maxEmotionCount = Math.max(...emotionCounts.slice(0, -1));
    const mainEmotion = maxEmotionCount ? emotionNames[emotionCounts.indexOf(maxEmotionCount)] : '–';
    return [index + 1, analysis.periods[index].commentCount, ...shares, mainEmotion];
  });
  const recentPeriods = [...periods.keys()].slice(-maxPrintedPeriodCount);
  const authorRows = authors.map(({ author, observations }) => [
    formatAuthorName(author),
    ...recentPeriods.map((index) => moodNames[observations.find(({ period }) => period === index)?.mood ?? -1] ?? '–'),
  ]);
  return [
    `Mood by period, from ${source}\n${formatTable(['Period', 'Comments', ...moodNames, 'Main emotion'], periodRows)}`,
    ...(authors.length > 0
      ? [
          `The most regular authors\n${formatTable(['Author', ...recentPeriods.map((index) => `Period ${index + 1}`)], authorRows)}`,
        ]
      : []),
  ].join('\n');
}

const formatGain = ({ value, margin }: F1Gain): string =>
  `${formatPercentagePoints(value)} ± ${formatPercentagePoints(margin)}`;

function formatForecast(forecast: OrUnavailable<MoodForecast>): string {
  if (isUnavailable(forecast)) return `Forecast\n${formatUnavailable(forecast)}\n`;
  const scoreRows = forecastMethods.map((method) => {
    const { macroF1, accuracy } = forecast.scores[method];
    return [forecastMethodLabels[method], formatPercentagePoints(macroF1), formatPercent(accuracy)];
  });
  const factorRows = moodFactors.map((factor) => [
    moodFactorLabels[factor],
    formatGain(forecast.ablationGains[factor]),
  ]);
  const predictionRows = forecast.predictions.map(({ author, mood }) => [
    formatAuthorName(author),
    forecast.moodNames[mood],
  ]);
  return [
    `Forecast of each author's next ${forecast.step}
${formatForecastFinding(forecast, 'en')}
${formatTable(['Method', 'Macro-F1', 'Accuracy'], scoreRows)}`,
    formatTable(['Factor', 'Points it adds'], factorRows),
    formatTable(['Author', 'Next mood'], predictionRows),
  ].join('\n');
}

export const command = defineCommand({
  usage: 'FILE... [flags]',
  summary: "Find turning points in the mood, and forecast each author's next mood",
  flags: {
    source: choiceFlag(
      'NAME',
      'The source of moods: labels if the file has them, else tone (sentiment)',
      sourceFlagValues,
    ),
    step: choiceFlag('NAME', 'Forecast the next period or comment', forecastSteps),
    comments: booleanFlag("Add every comment's mood and emotion to the JSON"),
    ...communityFlags,
  },
  async run(files, values) {
    const analysis = await loadAnalysis(files, values);
    const { engine, summary } = analysis;
    if (values.json) return printResult(analysis, await getMoodResult(engine, summary, values));

    const source = parseSourceName(values.source);
    const limit = getListLimit(values);
    const moods = await engine.sendRequest('summarizeMoods', { source, limit });
    if (isUnavailable(moods)) return printOutput(`${formatUnavailable(moods)}\n`);
    const forecast = await engine.sendRequest('forecastMoods', { source, limit, step: values.step });
    await printOutput(
      `${formatFinding(formatMoodFinding(moods, summary, 'en'))}\n${formatMoods(moods, summary)}\n${formatForecast(forecast)}`,
    );
  },
});
