// The connection to the worker that holds the discussion, and crash recovery.
import { batch } from '@preact/signals';
import type { InputError } from '../../lib/messages';
import type { Engine } from '../../wasm/engine';
import {
  type CallOperation,
  createOperationsProxy,
  createRemoteEngine,
  type RemoteOperations,
  startWorker,
  type WorkerClient,
} from '../worker/client';
import type * as operations from './operations';
import { lastFailure, latestSummary, source } from './store';

let client: WorkerClient = startWorker(restartWorker);
/** Calls await this promise while a replacement worker reloads the discussion. */
let pendingRestore: Promise<void> | null = null;

function restartWorker(cause: InputError): void {
  client = startWorker(restartWorker);
  lastFailure.value = { error: cause };
  // A crash during a restore does not start another restore, which could loop forever.
  if (!pendingRestore) pendingRestore = restoreDiscussion().finally(() => (pendingRestore = null));
}

async function restoreDiscussion(): Promise<void> {
  const [currentSource, currentSummary] = [source.peek(), latestSummary.peek()];
  if (!currentSource || !currentSummary) return;
  try {
    const { files, options } = currentSource;
    const worker = createOperationsProxy<typeof operations>('state', client.call);
    // `latestSummary` is not replaced: that would immediately resend the request that crashed the worker.
    await worker.loadSource({ files, options, settings: currentSummary.settings, isRestore: true });
  } catch (error) {
    batch(() => {
      // The document is kept, so that undo can restore an earlier state of it.
      latestSummary.value = null;
      lastFailure.value = { error };
    });
  }
}

const call: CallOperation = async (operation, requestOptions) => {
  if (pendingRestore) await pendingRestore;
  return client.call(operation, requestOptions);
};

export const shortenWorkerTimeout = (): void => client.shortenTimeout();

export const engine: Engine = createRemoteEngine(call);

/**
 * Returns a proxy that runs the exports of web/views/`viewName`/operations.ts in the worker. Import that module with
 * `import type`.
 */
export const getWorkerOperations = <Module>(viewName: string): RemoteOperations<Module> =>
  createOperationsProxy<Module>(viewName, call);
