import type { Engine } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import { isUnavailable, type OrUnavailable } from '../../wasm/protocol/interaction';
import type { F1Gain, ForecastScore, MoodForecast, MoodSource, MoodSummary } from '../../wasm/protocol/mood';
import { formatMoodFinding } from '../findings/mood';
import type { UnavailableOutput } from './results/common';
import type {
  ForecastOutput,
  GainOutput,
  MoodResult,
  MoodSummaryOutput,
  ScoreOutput,
  SourceName,
} from './results/mood';
import { parseSourceName, serializeAuthor, serializeUnavailable } from './serializers';
import type { MoodOptions } from './types';

const getSourceName = (source: MoodSource): SourceName => (source === 'sentiment' ? 'tone' : source);

function serializeMoods(moods: MoodSummary, analysis: AnalysisSummary): MoodSummaryOutput {
  const serializeTime = (time: number): string | null =>
    analysis.hasTimes && !analysis.settings.sinceThreadBegan ? new Date(time).toISOString() : null;
  const { trend } = moods;
  const [earlier, later] = trend.change?.turningPoints.slice(-2).map(({ share }) => share) ?? [0, 0];
  return {
    emotions: moods.emotionNames,
    moods: moods.moodNames,
    people: moods.authors.map(({ author, observations }) => ({
      periods: observations.map(({ commentCounts, exampleComment, mood, period }) => ({
        comments: commentCounts,
        example: exampleComment,
        mood,
        period,
      })),
      person: serializeAuthor(author),
    })),
    periods: moods.periods.map(({ commentCounts, emotionCounts, authorCounts }, index) => ({
      start: serializeTime(analysis.periods[index].start),
      end: serializeTime(analysis.periods[index].end),
      comments: commentCounts,
      emotions: emotionCounts,
      people: authorCounts,
    })),
    source: getSourceName(moods.source),
    finding: formatMoodFinding(moods, analysis, 'en'),
    trend: {
      clear: trend.verdict === 'changed',
      verdict: trend.verdict,
      change: trend.change,
      earlier,
      later,
      mood: trend.mood,
      overall: trend.overallShare,
    },
  };
}

const serializeGain = ({ isSignificant, margin, value }: F1Gain): GainOutput => ({
  clear: isSignificant,
  margin,
  value,
});

const serializeScore = ({ accuracy, macroF1 }: ForecastScore): ScoreOutput => ({ accuracy, macroF1 });

function serializeForecast(forecast: OrUnavailable<MoodForecast>): ForecastOutput | UnavailableOutput {
  if (isUnavailable(forecast)) return serializeUnavailable(forecast);
  const { ablationGains, scores } = forecast;
  return {
    adds: {
      attributes: serializeGain(ablationGains.attributes),
      contacts: serializeGain(ablationGains.contacts),
      ownPast: serializeGain(ablationGains.ownHistory),
    },
    cases: forecast.testSampleCount,
    commonest: serializeScore(scores.majority),
    gain: serializeGain(forecast.baselineGain),
    moodCast: serializeScore(scores.moodCast),
    moods: forecast.moodNames,
    next: forecast.predictions.map(({ author, mood }) => ({ mood, person: serializeAuthor(author) })),
    nextCounts: forecast.predictionCounts,
    sameAsLast: serializeScore(scores.persistence),
    step: forecast.step,
    withPresent: serializeScore(scores.withCurrentStyle),
  };
}

export async function getMoodResult(
  engine: Engine,
  summary: AnalysisSummary,
  options: Pick<MoodOptions, 'source' | 'step' | 'comments' | 'top'>,
): Promise<MoodResult> {
  const { step, top: limit } = options;
  const source = parseSourceName(options.source);
  const moods = await engine.sendRequest('summarizeMoods', { source, limit });
  if (isUnavailable(moods)) return serializeUnavailable(moods);
  const forecast = await engine.sendRequest('forecastMoods', { source, limit, step });
  const comments = options.comments ? await engine.sendRequest('listCommentMoods', { source }) : undefined;
  return {
    ...serializeMoods(moods, summary),
    forecast: serializeForecast(forecast),
    comments: comments?.map(({ emotion, id, mood, thread }) => ({ emotion, id, mood, thread })),
  };
}
