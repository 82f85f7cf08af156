import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { WorkerEngine } from '../engine';
import type { EngineAssets } from '../local-engine';
import { loadAssets, resolveDistFile } from '../node-engine';
import type { PoolOptions } from './pool';
import { createAbortError, createRemoteEngine, createRpcClient, type EngineCall } from './rpc';

function spawnThreadEngine(assets: EngineAssets): WorkerEngine {
  const worker = new Worker(resolveDistFile('thread.js'), { workerData: assets });
  const client = createRpcClient<EngineCall>((message) => worker.postMessage(message), terminateWorker);

  function terminateWorker(cause: Error): void {
    client.close(cause);
    void worker.terminate();
  }

  worker
    .on('message', client.handleMessage)
    .once('error', terminateWorker)
    .once('exit', (code) => client.close(new Error(`A worker thread exited with code ${code} before it replied.`)));
  return { ...createRemoteEngine(client.call), close: () => terminateWorker(createAbortError()) };
}

/** Creates a pool of `size` Node worker threads; by default, one per core. */
export async function createThreadPool(size: number = availableParallelism()): Promise<PoolOptions> {
  const assets = await loadAssets();
  return { size, spawnEngine: () => spawnThreadEngine(assets) };
}
