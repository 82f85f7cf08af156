// Actions that rerun the analysis: changing settings, toggling pseudonyms, undo and redo.

import { batch } from '@preact/signals';
import { runAnalysis } from '../../lib/api/group-filter';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import { createPseudonymSecret, parseSettings, type Settings } from '../../wasm/protocol/settings';
import { engine } from './connection';
import { currentDocument, history, recordEdit } from './document';
import { findChangedKeys } from './document-diff';
import { getPendingRequest, runExclusive, setCheckpoint } from './jobs';
import { loadFiles, restoreSource } from './loading';
import { clearNotification, showNotification } from './notifications';
import { switchScope } from './scope-periods';
import { latestSummary, pseudonymSecret, selectedPeriod, settings } from './store';
import { t } from './strings';

/** Returns the selected period's index if the period at that index in `next` overlaps it, else null. */
function findMatchingPeriod(next: AnalysisSummary): number | null {
  const [index, periods] = [selectedPeriod.peek(), latestSummary.peek()?.periods];
  if (index === null || periods?.length !== next.periods.length) return null;
  const [previousPeriod, nextPeriod] = [periods[index], next.periods[index]];
  return nextPeriod.start <= previousPeriod.end && previousPeriod.start <= nextPeriod.end ? index : null;
}

function rerunAnalysis(): Promise<boolean> {
  if (!latestSummary.peek()) return Promise.resolve(true);
  return runExclusive(async (requestOptions) => {
    const analyzedHistory = history.peek();
    const params = { settings: parseSettings(settings.peek()) };
    const summary = await runAnalysis(engine, params, requestOptions);
    setCheckpoint(analyzedHistory);
    batch(() => {
      selectedPeriod.value = findMatchingPeriod(summary);
      latestSummary.value = summary;
    });
  });
}

/**
 * Applies `change` and reruns the analysis as one undo step. Rapid changes of the same numeric settings share a step.
 * A rejected change is reported and reverted. `change.pseudonymSecret` is ignored; see `setPseudonymsEnabled`.
 */
export function changeSettings(change: Partial<Settings>): Promise<boolean> {
  const state = switchScope(currentDocument.peek(), change);
  const isNumeric = Object.values(change).every((value) => typeof value === 'number');
  const next = { ...state, settings: { ...state.settings, ...change, pseudonymSecret: null } };
  if (findChangedKeys(currentDocument.peek(), next).length === 0) return Promise.resolve(true);
  recordEdit(next, isNumeric ? Object.keys(change).join() : undefined);
  return rerunAnalysis();
}

/** Merges `change` into the correction of one comment. A member set to undefined is reverted. */
export function correctComment(change: Settings['corrections'][number]): Promise<boolean> {
  const { corrections } = settings.peek();
  const merged = { ...corrections.find(({ comment }) => comment === change.comment), ...change };
  const others = corrections.filter(({ comment }) => comment !== change.comment);
  const { comment: _, ...overrides } = merged;
  return changeSettings({ corrections: Object.values(overrides).some(Boolean) ? [...others, merged] : others });
}

/** Enables or disables pseudonyms. They are not part of the document, so undo never reveals real names. */
export function setPseudonymsEnabled(enabled: boolean): Promise<boolean> {
  pseudonymSecret.value = enabled ? createPseudonymSecret() : null;
  // It may contain a real name.
  clearNotification();
  // A running import has captured the old secret, so it is restarted.
  const request = getPendingRequest();
  return request ? loadFiles(request.files, request.options, request.isSample) : rerunAnalysis();
}

async function moveInHistory(step: -1 | 1): Promise<void> {
  const { entries, position } = history.peek();
  const [current, target] = [entries[position], entries[position + step]];
  if (!target?.source) return;
  if (target.source !== current.source || !latestSummary.peek()) {
    if (!(await restoreSource(target, target.source))) return;
  } else {
    history.value = { entries, position: position + step };
    if (target.settings !== current.settings && !(await rerunAnalysis())) return;
  }
  const changedKeys: string[] = findChangedKeys(current, target);
  showNotification(() => {
    const part = Object.entries(t.parts).find(([key]) => changedKeys.includes(key))?.[1] ?? t.otherPart;
    return step < 0 ? t.undone(part) : t.redone(part);
  });
}

export const undo = (): Promise<void> => moveInHistory(-1);
export const redo = (): Promise<void> => moveInHistory(1);
