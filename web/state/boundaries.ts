import type { Settings } from '../../wasm/protocol/settings';
import { changeSettings } from './actions';
import { showNotification } from './notifications';
import { summary } from './store';
import { t } from './strings';

type Boundaries = Settings['boundaries'];

/**
 * Returns one boundary per current period, named from the settings because names in the summary may be pseudonymized.
 */
export function getCurrentBoundaries(): Boundaries {
  const { periods, settings: appliedSettings } = summary.value;
  const names = new Map(
    appliedSettings.cut === 'custom' ? appliedSettings.boundaries.map(({ start, name }) => [start, name]) : [],
  );
  return periods.map(({ start }) => ({ start, name: names.get(start) ?? '' }));
}

/** Cuts the current scope at `boundaries`. Rejects two with the same `start`, since one period would be lost. */
export async function setBoundaries(boundaries: Boundaries): Promise<boolean> {
  if (new Set(boundaries.map(({ start }) => start)).size === boundaries.length)
    return changeSettings({ cut: 'custom', boundaries: boundaries.toSorted((a, b) => a.start - b.start) });
  showNotification(() => t.duplicateBoundary, 'error');
  return false;
}

/** Selects a thread or a time origin. Each scope keeps its own boundaries; see `switchScope`. */
export const changeScope = (scope: Partial<Pick<Settings, 'thread' | 'sinceThreadBegan'>>): Promise<boolean> =>
  changeSettings(scope);
