import type { JSX } from 'preact';
import { type CustomWord, mergeWords } from '../../../lib/api/custom-words';
import { wordWeightRange } from '../../../wasm/protocol/settings';
import type { WordOccurrences } from '../../../wasm/protocol/words';
import { type Column, CommentChip, changeSettings, formatNumber, polarityColors, settings } from '../../toolkit';
import { t } from './strings';

export const setWordWeights = (words: CustomWord[]): Promise<boolean> =>
  changeSettings({ words: mergeWords([...settings.peek().words, ...words]) });

export const getWeightColor = (weight: number): string =>
  polarityColors[weight > 0 ? 'positive' : weight < 0 ? 'negative' : 'neutral'];

function WeightField({ text, displayText, weight }: WordOccurrences): JSX.Element {
  return (
    <input
      // Remounts when the row's word changes, which discards the focus and any uncommitted input.
      key={text}
      type="number"
      required
      {...wordWeightRange}
      step="any"
      value={Number(weight.toFixed(2))}
      aria-label={t.weightOf(displayText)}
      style={{ borderInlineStartColor: getWeightColor(weight) }}
      onChange={({ currentTarget: field }) => {
        if (field.reportValidity()) void setWordWeights([{ text, weight: field.valueAsNumber }]);
      }}
    />
  );
}

export const createWordColumns = (): Column<WordOccurrences>[] => [
  {
    title: t.word,
    renderCell: ({ displayText }) => <bdi class="word">{displayText}</bdi>,
    getSortKey: ({ displayText }) => displayText,
  },
  { title: t.weight, renderCell: (row) => <WeightField {...row} />, getSortKey: ({ weight }) => weight },
  {
    title: t.comments,
    numeric: true,
    renderCell: ({ commentCount }) => formatNumber(commentCount),
    getSortKey: ({ commentCount }) => commentCount,
  },
  { title: t.example, renderCell: ({ example }) => example && <CommentChip comment={example} maxLength={90} /> },
];
