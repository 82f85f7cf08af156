import type { JSX } from 'preact';
import { minuteMs } from '../../../lib/messages';
import type { ActivityBin } from '../../../wasm/protocol/activity';
import { countedCuts, settingDefinitions } from '../../../wasm/protocol/settings';
import { Select, Switch } from '../../components/controls';
import { JobStatus } from '../../components/job-status';
import { LabelInput } from '../../components/label-input';
import { ThreadPicker } from '../../components/thread-picker';
import { formatZone } from '../../i18n/format';
import { changeSettings } from '../../state/actions';
import { changeScope, getCurrentBoundaries, setBoundaries } from '../../state/boundaries';
import { engine } from '../../state/connection';
import { useAction } from '../../state/hooks';
import { showNotification } from '../../state/notifications';
import { settings, summary } from '../../state/store';
import { getPositionUnit, NumberInput, PositionInput } from './inputs';
import { t } from './strings';

/** The editor lists at most this many boundaries. */
const maxEditableBoundaryCount = 200;

/** Returns the bin start nearest to the median comment of the largest period that has two or more bins. */
function findMedianSplit(activity: ActivityBin[][]): number | undefined {
  const countComments = (bins: ActivityBin[]): number =>
    bins.reduce((sum, { positive, neutral, negative }) => sum + positive + neutral + negative, 0);
  const [bins] = activity.filter(({ length }) => length > 1).sort((a, b) => countComments(b) - countComments(a));
  if (!bins) return undefined;
  const imbalances = bins.map((_, index) =>
    index === 0 ? Infinity : Math.abs(countComments(bins.slice(0, index)) - countComments(bins.slice(index))),
  );
  return bins[imbalances.indexOf(Math.min(...imbalances))].start;
}

function BoundaryEditor(): JSX.Element {
  const { boundaries } = settings.value;
  const addition = useAction<void>();
  const addBoundary = (): Promise<void> =>
    addition.run(async (options) => {
      const start = findMedianSplit(await engine.sendRequest('getActivity', { maxBinCount: 100 }, options));
      if (start === undefined) showNotification(() => t.cannotSplit, 'error');
      else void setBoundaries([...settings.peek().boundaries, { start, name: '' }]);
    });
  function moveBoundary(index: number, start: number): void {
    // The inputs resolve one minute, so a position within a minute of another boundary means that boundary.
    const collision = boundaries.find((other, i) => i !== index && Math.abs(other.start - start) < minuteMs);
    void setBoundaries(boundaries.with(index, { ...boundaries[index], start: collision?.start ?? start }));
  }
  return (
    <>
      {boundaries.slice(0, maxEditableBoundaryCount).map(({ start, name }, index) => (
        <div class="boundary" key={index}>
          <PositionInput
            hideLabel
            label={t.boundaryLabel(index + 1)}
            value={start}
            onChange={(newStart) => newStart !== null && moveBoundary(index, newStart)}
          />
          <LabelInput
            label={t.periodNameLabel(index + 1)}
            placeholder={t.namePlaceholder}
            value={name}
            onChange={(newName) => setBoundaries(boundaries.with(index, { start, name: newName }))}
          />
          <button
            type="button"
            class="quiet small"
            aria-label={t.remove(t.boundaryLabel(index + 1))}
            onClick={() => setBoundaries(boundaries.toSpliced(index, 1))}
          >
            ✕
          </button>
        </div>
      ))}
      <button type="button" onClick={addBoundary}>
        {t.addBoundary}
      </button>
      <JobStatus job={addition} />
    </>
  );
}

export function PeriodSettings(): JSX.Element {
  const { cut, periods, boundaries } = settings.value;
  const currentSummary = summary.value;
  const cuts = settingDefinitions.cut.choices;
  const availableCuts = currentSummary.hasTimes
    ? cuts
    : cuts.filter((value) => ['counts', 'custom', cut].includes(value));
  return (
    <section>
      <h2>{t.periods}</h2>
      <Select
        label={t.cut}
        value={cut}
        options={availableCuts.map((value) => ({ value, label: t.cuts[value] }))}
        onChange={(newCut) =>
          newCut === 'custom' && boundaries.length === 0
            ? setBoundaries(getCurrentBoundaries().slice(0, maxEditableBoundaryCount))
            : changeSettings({ cut: newCut })
        }
      />
      {countedCuts.includes(cut) && (
        <NumberInput
          label={t.periodCount}
          value={periods}
          range={settingDefinitions.periods.range}
          placeholder={t.automatic(String(currentSummary.periods.length))}
          onChange={(count) => changeSettings({ periods: count })}
        />
      )}
      {cut === 'custom' ? (
        <BoundaryEditor />
      ) : (
        currentSummary.periods.length <= maxEditableBoundaryCount && (
          <button type="button" onClick={() => setBoundaries(getCurrentBoundaries())}>
            {t.editBoundaries}
          </button>
        )
      )}
    </section>
  );
}

export function ScopeSettings(): JSX.Element {
  const { from, to, sinceThreadBegan } = settings.value;
  const { threadCount, hasTimes, zone } = summary.value;
  return (
    <section>
      <h2>{t.scope}</h2>
      <ThreadPicker />
      <div class="pair">
        <PositionInput label={t.from} value={from} onChange={(time) => changeSettings({ from: time })} />
        <PositionInput inclusive label={t.to} value={to} onChange={(time) => changeSettings({ to: time })} />
      </div>
      <p class="muted small">{t.units[getPositionUnit()](formatZone(zone))}</p>
      {threadCount > 1 && hasTimes && (
        <Switch checked={sinceThreadBegan} onChange={(enabled) => changeScope({ sinceThreadBegan: enabled })}>
          {t.sinceThreadBegan}
        </Switch>
      )}
    </section>
  );
}
