// The page's end of a worker: startup, calls and crash detection.
import { signal } from '@preact/signals';
import { InputError } from '../../lib/messages';
import type { RequestOptions, WorkerEngine } from '../../wasm/engine';
import {
  type CallHandler,
  createAbortError,
  createRemoteEngine,
  createRpcClient,
  type ServerMessage,
} from '../../wasm/workers/rpc';
import { readEmbeddedAsset } from './embedded';
import { type ChunkRequest, collectFiles, readChunk } from './file-relay';
import type { LibraryRequest, WorkerCall, WorkerMessage } from './messages';
import type { OperationContext } from './operations-context';

export { createRemoteEngine };

export type CallOperation = CallHandler<WorkerCall>;

/** After the worker has crashed or been closed, every call rejects; none hangs. */
export interface WorkerClient {
  call: CallOperation;
  /** Treats the worker as crashed unless it sends a message within `shortTimeoutSeconds`. */
  shortenTimeout(): void;
  close(): void;
}

/** The functions of an operations.ts, as the page calls them. */
export type RemoteOperations<Module> = {
  [Name in keyof Module]: Module[Name] extends (context: OperationContext, params: infer Params) => infer Result
    ? (params: Params, options?: RequestOptions) => Promise<Awaited<Result>>
    : never;
};

/** The number of calls that await a reply, over all workers. */
export const pendingCallCount = signal(0);

const readScript = async (name: 'worker' | 'libraries'): Promise<Blob> =>
  new Blob([await readEmbeddedAsset(name).arrayBuffer()], { type: 'text/javascript' });

const workerAssets = Promise.all([
  readScript('worker').then(URL.createObjectURL),
  readEmbeddedAsset('engine').arrayBuffer().then(WebAssembly.compile),
  readEmbeddedAsset('words').arrayBuffer(),
]).catch((error) => Promise.reject(new InputError('unsupported_browser', {}, String(error))));

// A browser may terminate a worker without an event, so a worker that is silent for this long counts as crashed.
const timeoutSeconds = 60;
const shortTimeoutSeconds = 3;

export const isAbortError = (error: unknown): boolean => error instanceof DOMException && error.name === 'AbortError';

export function startWorker(onCrash?: (cause: InputError) => void): WorkerClient {
  let isTerminated = false;
  let remainingSeconds = timeoutSeconds;
  const filesById = new Map<number, File>();
  let nextFileId = 0;

  const workerPromise = workerAssets.then(([scriptUrl, module, words]) => {
    const worker = new Worker(scriptUrl);
    worker.onmessage = ({ data }: MessageEvent<ServerMessage | ChunkRequest | LibraryRequest>) => {
      remainingSeconds = timeoutSeconds;
      if ('chunkId' in data) void readChunk(filesById.get(data.fileId), data).then(postMessage);
      else if ('libraryRequest' in data)
        void readScript('libraries').then((script) =>
          postMessage({ libraryBundle: { script, pageUrl: URL.createObjectURL(script) } }),
        );
      else client.handleMessage(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      handleCrash(new InputError('worker_died', {}, event.message ?? ''));
    };
    worker.postMessage({ assets: { module, words: new Uint8Array(words) } } satisfies WorkerMessage);
    return worker;
  });
  const postMessage = (message: WorkerMessage): Promise<void> =>
    workerPromise.then((worker) => worker.postMessage(message));
  const client = createRpcClient<WorkerCall>(postMessage, handleCrash);

  const watchdogTimer = setInterval(() => {
    if (!client.hasPendingCalls()) remainingSeconds = timeoutSeconds;
    else if (--remainingSeconds > 0) void postMessage({ ping: true });
    else handleCrash(new InputError('worker_died', {}, 'The worker did not reply before its timeout.'));
  }, 1000);

  function terminateWorker(cause: Error): void {
    clearInterval(watchdogTimer);
    isTerminated = true;
    void workerPromise.then((worker) => worker.terminate());
    client.close(cause);
  }

  function handleCrash(cause: InputError): void {
    if (isTerminated) return;
    terminateWorker(cause);
    onCrash?.(cause);
  }

  return {
    async call(call, options) {
      pendingCallCount.value = pendingCallCount.peek() + 1;
      const files = 'directory' in call ? collectFiles(call.params) : [];
      const fileIds = files.map(() => nextFileId++);
      for (const [index, file] of files.entries()) filesById.set(fileIds[index], file);
      try {
        return await client.call('directory' in call ? { ...call, fileIds } : call, options);
      } finally {
        for (const fileId of fileIds) filesById.delete(fileId);
        pendingCallCount.value = pendingCallCount.peek() - 1;
      }
    },
    shortenTimeout() {
      remainingSeconds = Math.min(remainingSeconds, shortTimeoutSeconds);
    },
    close: () => terminateWorker(createAbortError()),
  };
}

export const createOperationsProxy = <Module>(directory: string, call: CallOperation): RemoteOperations<Module> =>
  new Proxy({} as RemoteOperations<Module>, {
    get: (_, name: string) => (params: unknown, options?: RequestOptions) => call({ directory, name, params }, options),
  });

/** Starts an additional, empty engine in a dedicated worker. The caller must close it. */
export function spawnEngine(): WorkerEngine {
  const { call, close } = startWorker();
  return { ...createRemoteEngine(call), close };
}
