// Runs imports and analyses one at a time, and reverts the document to the last analyzed settings if one fails.
import { batch } from '@preact/signals';
import type { Progress, RequestOptions } from '../../wasm/engine';
import { isAbortError } from '../worker/client';
import { shortenWorkerTimeout } from './connection';
import { appendEntry, currentDocument, type History, history, type OpenRequest } from './document';
import { findChangedKeys } from './document-diff';
import { clearNotification } from './notifications';
import { activeJob, lastFailure, latestSummary, pseudonymSecret } from './store';

let latestJob: { controller: AbortController; done: Promise<boolean>; request?: OpenRequest } | undefined;
/** The latest history whose current entry has the source and settings of the displayed analysis. */
let checkpoint = history.peek();

function matchesCheckpoint({ entries, position }: History): boolean {
  const { source, settings } = checkpoint.entries[checkpoint.position];
  return entries[position].source === source && entries[position].settings === settings;
}

history.subscribe((next) => {
  if (matchesCheckpoint(next)) checkpoint = next;
});

/** Records that the current entry of `analyzedHistory` is the one displayed. */
export function setCheckpoint(analyzedHistory: History): void {
  checkpoint = analyzedHistory;
  if (matchesCheckpoint(history.peek())) checkpoint = history.peek();
}

/** Discards the settings that were not analyzed, but keeps the annotations that were edited in the meantime. */
function revertToCheckpoint(): void {
  pseudonymSecret.value = (
    latestSummary.peek()?.settings ?? { pseudonymSecret: pseudonymSecret.peek() }
  ).pseudonymSecret;
  if (matchesCheckpoint(history.peek())) return;
  const analyzed = checkpoint.entries[checkpoint.position];
  // `scopePeriods` changes together with the settings, so it is reverted with them.
  const annotations = { ...currentDocument.peek().annotations, scopePeriods: analyzed.annotations.scopePeriods };
  const reverted = { ...analyzed, annotations };
  history.value = findChangedKeys(analyzed, reverted).length > 0 ? appendEntry(checkpoint, reverted) : checkpoint;
}

/** Returns the request of the running import, if any. */
export const getPendingRequest = (): OpenRequest | undefined => (activeJob.peek() ? latestJob?.request : undefined);

/** Cancels the previous job, waits for it to end, then runs `job`. Resolves to whether `job` succeeded. */
export function runExclusive(
  job: (requestOptions: RequestOptions) => Promise<void>,
  request?: OpenRequest,
): Promise<boolean> {
  const previousJob = latestJob;
  const controller = new AbortController();
  const { signal } = controller;
  function cancel(): void {
    controller.abort();
    shortenWorkerTimeout();
    activeJob.value = null;
  }
  function onProgress(progress: Progress): void {
    if (!signal.aborted) activeJob.value = { progress, cancel };
  }

  async function run(): Promise<boolean> {
    await previousJob?.done;
    try {
      signal.throwIfAborted();
      await job({ signal, onProgress });
      return true;
    } catch (error) {
      if (!isAbortError(error)) {
        lastFailure.value = { error, request };
        clearNotification();
      }
      return false;
    } finally {
      if (latestJob?.controller === controller)
        batch(() => {
          revertToCheckpoint();
          activeJob.value = null;
        });
    }
  }

  previousJob?.controller.abort();
  batch(() => {
    lastFailure.value = null;
    activeJob.value = { progress: null, cancel };
  });
  latestJob = { controller, request, done: run() };
  return latestJob.done;
}
