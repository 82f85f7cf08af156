import type { ComponentChildren, JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { NumberRange } from '../../wasm/protocol/settings';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange(value: Value): void;
  /** Hides the label visually; screen readers still announce it. */
  hideLabel?: boolean;
}

/** Renders a radio group with every option visible. */
export function SegmentedControl<Value>({
  label,
  value,
  options,
  onChange,
  hideLabel,
}: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div class="segmented">
        {options.map((option, index) => (
          <label key={index}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Renders a drop-down list whose option values may have any type. */
export function Select<Value>({ label, value, options, onChange, hideLabel }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  const items = useMemo(
    () =>
      options.map((option, index) => (
        <option key={index} value={index}>
          {option.label}
        </option>
      )),
    [options],
  );
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={options.findIndex((option) => option.value === value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex].value)}
      >
        {items}
      </select>
    </div>
  );
}

interface SliderProps {
  label: string;
  value: number;
  range: NumberRange;
  onChange(value: number): void;
  format?(value: number): string;
}

export function Slider({ label, value, range, onChange, format = String }: SliderProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <div>
        <label for={id}>{label}</label> <b>{format(value)}</b>
      </div>
      <input
        id={id}
        type="range"
        {...range}
        value={value}
        aria-valuetext={format(value)}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

interface SwitchProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
  disabled?: boolean;
}

export function Switch({ checked, onChange, children, disabled }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
