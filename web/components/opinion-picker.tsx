import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatOpinionLabel, getOpinionNumber } from '../../lib/findings/opinions';
import type { Opinion } from '../../wasm/protocol/opinions';
import { truncateText } from '../i18n/format';
import { defineStrings } from '../i18n/strings';
import { addOpinionEdit } from '../state/opinion-edits';
import { Select } from './controls';

const t = defineStrings({
  en: {
    placeholders: { merge: 'Merge into…', move: 'Move to…' },
    buttons: { merge: 'Merge', move: 'Move' },
    noOpinion: 'No opinion',
  },
  zh: {
    placeholders: { merge: '合并到…', move: '移到…' },
    buttons: { merge: '合并', move: '移动' },
    noOpinion: '不属于任何观点',
  },
});

/** Returns the opinion's number and label, in at most about `maxLength` characters. */
export const formatNumberedOpinion = (opinion: Opinion, maxLength: number): string =>
  `${getOpinionNumber(opinion.index)}. ${truncateText(formatOpinionLabel(opinion), maxLength)}`;

interface OpinionPickerProps {
  /** `merge` moves the whole opinion of `comment`; `move` moves only `comment`. */
  kind: 'merge' | 'move';
  comment: number;
  /** The index of the opinion of `comment`, or -1. */
  currentOpinion: number;
  opinions: Opinion[];
}

/** Renders a list of target opinions and a button that records the edit. */
export function OpinionPicker({ kind, comment, currentOpinion, opinions }: OpinionPickerProps): JSX.Element {
  // The target opinion's statement comment; null for no opinion, undefined before a choice.
  const [target, setTarget] = useState<number | null>();
  const [placeholder, noOpinion] = [t.placeholders[kind], t.noOpinion];
  const options = useMemo(
    () => [
      { value: undefined, label: placeholder },
      ...(kind === 'move' && currentOpinion >= 0 ? [{ value: null, label: noOpinion }] : []),
      ...opinions
        .filter(({ index }) => index !== currentOpinion)
        .map((opinion) => ({ value: opinion.statementComment.index, label: formatNumberedOpinion(opinion, 60) })),
    ],
    [kind, currentOpinion, opinions, placeholder, noOpinion],
  );
  const validTarget = options.find(({ value }) => value === target)?.value;
  function applyEdit(): void {
    addOpinionEdit({ kind, comment, target: validTarget ?? undefined });
    setTarget(undefined);
  }
  return (
    <div class="opinion-picker">
      <Select hideLabel label={placeholder} value={validTarget} options={options} onChange={setTarget} />
      <button type="button" disabled={validTarget === undefined} onClick={applyEdit}>
        {t.buttons[kind]}
      </button>
    </div>
  );
}
