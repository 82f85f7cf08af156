import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { commonStrings } from '../i18n/common';
import { formatPeriodLabel } from '../i18n/format';
import { language } from '../state/preferences';
import { selectedPeriod, selectPeriod, summary } from '../state/store';
import { Select } from './controls';

/** Selects the period for all views. Renders nothing if there is only one period. */
export function PeriodPicker(): JSX.Element | null {
  const { periods } = summary.value;
  const options = useMemo(
    () =>
      [null, ...periods.keys()].map((value) => ({
        value,
        label:
          value === null ? formatPeriodLabel(null) : commonStrings.numberedPeriod(value + 1, formatPeriodLabel(value)),
      })),
    [periods, language.value],
  );
  if (periods.length < 2) return null;
  const optionIndex = (selectedPeriod.value ?? -1) + 1;
  const stepPeriod = (delta: number): void =>
    selectPeriod(options[(optionIndex + delta + options.length) % options.length].value);
  return (
    <div class="period-picker">
      <button type="button" aria-label={commonStrings.previousPeriod} onClick={() => stepPeriod(-1)}>
        ‹
      </button>
      <Select
        hideLabel
        label={commonStrings.period}
        value={selectedPeriod.value}
        options={options}
        onChange={selectPeriod}
      />
      <button type="button" aria-label={commonStrings.nextPeriod} onClick={() => stepPeriod(1)}>
        ›
      </button>
    </div>
  );
}
