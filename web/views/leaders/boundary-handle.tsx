import type { JSX, TargetedPointerEvent } from 'preact';
import { useState } from 'preact/hooks';
import { formatPosition, formatTime, getCurrentBoundaries, setBoundaries } from '../../toolkit';
import type { TimelineLayout } from './layout';
import { t } from './strings';
import type { ViewModel } from './view-model';

/** Moves the start of period `index` to another activity bin, by dragging or with the arrow keys. */
export function BoundaryHandle({
  viewModel,
  index,
  layout,
}: {
  viewModel: ViewModel;
  index: number;
  layout: TimelineLayout;
}): JSX.Element {
  const [drag, setDrag] = useState<{ from: number; to: number } | null>(null);
  const { summary, activity, binCount } = viewModel;
  const { periods, hasTimes, settings } = summary;
  const getBinStops = (period: number) =>
    activity[period].map(({ start }, bin) => ({ start, position: period + bin / binCount }));
  // The previous period keeps its first bin, so that it cannot become empty.
  const earlierStops = getBinStops(index - 1).slice(1);
  const stops = [...earlierStops, { start: periods[index].start, position: index }, ...getBinStops(index).slice(1)];
  const currentStop = earlierStops.length;
  const { start, position } = stops[drag?.to ?? currentStop];
  const timeLabel = hasTimes && !settings.sinceThreadBegan ? formatTime(start) : formatPosition(start, summary);

  function moveBoundary(to: number): void {
    const boundaries = getCurrentBoundaries();
    if (to !== currentStop && stops[to])
      void setBoundaries(boundaries.with(index, { ...boundaries[index], start: stops[to].start }));
  }

  function handlePointerMove({ clientX }: TargetedPointerEvent<HTMLElement>): void {
    if (!drag) return;
    const distances = stops.map((stop) => Math.abs(index + (clientX - drag.from) / layout.periodWidth - stop.position));
    setDrag({ ...drag, to: distances.indexOf(Math.min(...distances)) });
  }

  return (
    <div
      class="boundary-handle"
      role="slider"
      tabIndex={0}
      title={t.dragHint}
      aria-label={t.boundary(index + 1)}
      aria-valuemin={periods[index - 1].start}
      aria-valuemax={periods[index].end}
      aria-valuenow={start}
      aria-valuetext={timeLabel}
      style={{ left: `${layout.labelWidth + position * layout.periodWidth}px`, height: `${layout.activityHeight}px` }}
      onPointerDown={({ currentTarget, pointerId, clientX }) => {
        currentTarget.setPointerCapture(pointerId);
        setDrag({ from: clientX, to: currentStop });
      }}
      onPointerMove={handlePointerMove}
      onPointerUp={() => drag && moveBoundary(drag.to)}
      onLostPointerCapture={() => setDrag(null)}
      onKeyDown={({ key }) => moveBoundary(currentStop + Number(key === 'ArrowRight') - Number(key === 'ArrowLeft'))}
    >
      <span class={drag ? 'handle-time dragged' : 'handle-time'}>{timeLabel}</span>
    </div>
  );
}
