import { formatMoodName } from '../../../lib/findings/mood';
import { sentiments } from '../../../wasm/protocol/common';
import type { MoodSource } from '../../../wasm/protocol/mood';
import { getSeriesColor, type LegendItem, language, polarityColors } from '../../toolkit';

const seriesByEmotion = { joy: 2, anger: 4, sadness: 6, fear: 1, surprise: 0, disgust: 5 };

const standardColors = new Map([
  ...sentiments.map((sentiment) => [sentiment, polarityColors[sentiment]] as const),
  ...Object.entries(seriesByEmotion).map(([emotion, series]) => [emotion, getSeriesColor(series)] as const),
]);

/** Returns each mood's label and color. */
export function buildMoodLegend(moodNames: string[], source: MoodSource): LegendItem[] {
  const hasStandardColors = moodNames.every((name) => standardColors.has(name));
  return moodNames.map((name, index) => ({
    label: formatMoodName(name, source, language.value),
    color: (hasStandardColors && standardColors.get(name)) || getSeriesColor(index),
  }));
}
