// The worker's entry point. It owns one engine, and serves its requests and the functions of every operations.ts.
import type { Engine, RequestOptions } from '../../wasm/engine';
import { createEngine, type EngineAssets } from '../../wasm/local-engine';
import { createRpcServer, serveEngineCall } from '../../wasm/workers/rpc';
import { handleChunkResponse, relayUnreadableFiles } from './file-relay';
import { setLibraryBundle } from './libraries';
import type { WorkerCall, WorkerMessage } from './messages';
import type { OperationContext } from './operations-context';
import { warmUpEngine } from './warm-up';

type Operations = Record<string, (context: OperationContext, params: unknown) => unknown>;

const modules = import.meta.glob<Operations>('../**/operations.ts', { eager: true });
const operationsByDirectory = new Map(
  Object.entries(modules).map(([path, module]) => [path.split('/').at(-2), module]),
);
const warmUpController = new AbortController();
let engine: Promise<Engine>;

async function handleCall(call: WorkerCall, options: RequestOptions = {}): Promise<unknown> {
  warmUpController.abort();
  if ('request' in call) return serveEngineCall(await engine, call, options);
  const operation = operationsByDirectory.get(call.directory)?.[call.name];
  if (!operation) throw new Error(`${call.directory}/operations.ts exports no function "${call.name}".`);
  await relayUnreadableFiles(call.params, call.fileIds ?? []);
  return operation({ engine: await engine, options }, call.params);
}

function startEngine(assets: EngineAssets): void {
  engine = createEngine(assets);
  const { signal } = warmUpController;
  // The warm-up affects only speed, so its errors are ignored.
  setTimeout(() => signal.aborted || warmUpEngine(assets, signal).catch(() => {}), 100);
}

const handleRpcMessage = createRpcServer<WorkerCall>((message) => self.postMessage(message), handleCall);

self.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
  if ('assets' in data) startEngine(data.assets);
  else if ('libraryBundle' in data) setLibraryBundle(data.libraryBundle);
  else if ('chunkId' in data) handleChunkResponse(data);
  else handleRpcMessage(data);
};
