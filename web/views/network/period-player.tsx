import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PeriodPicker, selectedPeriod, selectPeriod, summary } from '../../toolkit';
import { t } from './strings';

const frameDurationMs = 1400;

/** Plays the periods in order, advancing `frameDurationMs` after `displayedPeriod` reaches the selected period. */
export function PeriodPlayer({ displayedPeriod }: { displayedPeriod: number | null }): JSX.Element | null {
  const [playing, setPlaying] = useState(false);
  const lastPeriod = summary.value.periods.length - 1;
  useEffect(() => {
    if (!playing || displayedPeriod !== selectedPeriod.value) return;
    if (displayedPeriod === null || displayedPeriod === lastPeriod) return setPlaying(false);
    const timer = setTimeout(() => selectPeriod(displayedPeriod + 1), frameDurationMs);
    return () => clearTimeout(timer);
  }, [playing, displayedPeriod, selectedPeriod.value]);

  function togglePlayback(): void {
    if (!playing && (selectedPeriod.value === null || selectedPeriod.value === lastPeriod)) selectPeriod(0);
    setPlaying(!playing);
  }
  if (lastPeriod < 1) return null;
  return (
    <>
      <button type="button" class="primary play" data-icon={playing ? '❚❚' : '▶'} onClick={togglePlayback}>
        {playing ? t.pause : t.play}
      </button>
      <PeriodPicker />
    </>
  );
}
