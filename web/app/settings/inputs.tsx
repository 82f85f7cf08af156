import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hourMs, minuteMs } from '../../../lib/messages';
import type { NumberRange } from '../../../wasm/protocol/settings';
import { settings, summary } from '../../state/store';

interface InputProps {
  label: string;
  /** Null renders an empty input. */
  value: number | null;
  onChange(value: number | null): void;
  hideLabel?: boolean;
}

interface DeferredInputProps extends Omit<InputProps, 'value'> {
  text: string;
  attributes: {
    type: 'number' | 'datetime-local';
    min?: number;
    max?: number;
    step?: number | 'any';
    placeholder?: string;
  };
}

/** Commits the draft on Enter or blur, not on each keystroke, because a partly typed year is also a valid date. */
function DeferredInput({ label, text, onChange, hideLabel, attributes }: DeferredInputProps): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  function commit(input: HTMLInputElement): void {
    if (draft === null || !input.checkValidity()) return;
    setDraft(null);
    if (draft !== text) onChange(draft === '' ? null : input.valueAsNumber);
  }
  return (
    <label class="field">
      <span class={hideLabel ? 'visually-hidden' : undefined}>{label}</span>
      <input
        {...(attributes as object)}
        data-committed={draft === null ? '' : undefined}
        value={draft ?? text}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget: input }) => input.type === 'number' && input.reportValidity() && commit(input)}
        onBlur={({ currentTarget }) => commit(currentTarget)}
        onKeyDown={({ key, currentTarget: input }) => key === 'Enter' && input.reportValidity() && commit(input)}
      />
    </label>
  );
}

export function NumberInput({
  value,
  range,
  placeholder,
  ...rest
}: InputProps & { range: NumberRange; placeholder: string }): JSX.Element {
  return <DeferredInput {...rest} text={String(value ?? '')} attributes={{ type: 'number', ...range, placeholder }} />;
}

/** Returns the unit in which period boundaries and the date filter are entered. */
export const getPositionUnit = (): 'date' | 'hours' | 'comments' =>
  !summary.value.hasTimes ? 'comments' : settings.value.sinceThreadBegan ? 'hours' : 'date';

function getUtcOffsetMs(time: number): number {
  const format = new Intl.DateTimeFormat('en', { timeZone: summary.value.zone, timeZoneName: 'longOffset' });
  const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(time)) ?? [];
  return Number(`${sign}1`) * (Number(hours) * hourMs + Number(minutes) * minuteMs);
}

/** Edits a position on the period axis. If `inclusive` is set, a date extends to the last millisecond of its minute. */
export function PositionInput({
  value,
  onChange,
  inclusive,
  ...rest
}: InputProps & { inclusive?: boolean }): JSX.Element {
  const { format, parse, attributes } = {
    date: {
      format: (time: number) => new Date(time + getUtcOffsetMs(time)).toISOString().slice(0, 16),
      parse: (localTime: number) =>
        localTime - getUtcOffsetMs(localTime - getUtcOffsetMs(localTime)) + (inclusive ? minuteMs - 1 : 0),
      attributes: { type: 'datetime-local' } as const,
    },
    hours: {
      format: (time: number) => String(Number((time / hourMs).toFixed(2))),
      parse: (hours: number) => Math.round(hours * hourMs),
      attributes: { type: 'number', min: 0, max: 1e6, step: 'any' } as const,
    },
    comments: {
      format: (time: number) => String(Math.ceil(time / minuteMs) + 1),
      parse: (commentNumber: number) => (commentNumber - 1) * minuteMs,
      attributes: { type: 'number', min: 1, max: 1e7 } as const,
    },
  }[getPositionUnit()];
  return (
    <DeferredInput
      {...rest}
      attributes={attributes}
      text={value === null ? '' : format(value)}
      onChange={(entered) => onChange(entered === null ? null : parse(entered))}
    />
  );
}
