// The entry point of the worker threads that node-pool.ts starts.
import { parentPort, workerData } from 'node:worker_threads';
import { createEngine } from '../local-engine';
import { createRpcServer, type EngineCall, serveEngineCall } from './rpc';

const engine = await createEngine(workerData);

parentPort?.on(
  'message',
  createRpcServer<EngineCall>(
    (message) => parentPort?.postMessage(message),
    (call, options) => serveEngineCall(engine, call, options),
  ),
);
