// Remote procedure calls between a thread and its worker, in Node and in the page. Unlike birpc, each call carries
// progress events and cancellation, and errors keep their codes.
import { deserializeError, InputError, type SerializedError } from '../../lib/messages';
import type { Engine, Progress, RequestOptions } from '../engine';
import type { RequestName } from '../protocol/requests';

export type ClientMessage<Call> = { id: number; call: Call } | { cancel: number } | { ping: true };

interface CallFailure extends SerializedError {
  /** Whether the worker's state is corrupt, so that it must not serve another call. */
  fatal: boolean;
}

export type ServerMessage =
  ({ id: number } & ({ progress: Progress } | { result: unknown } | { failure: CallFailure })) | { pong: true };

/** Executes `call`. Its result must survive `structuredClone`. */
export type CallHandler<Call> = (call: Call, options?: RequestOptions) => Promise<unknown>;

export interface RpcClient<Call> {
  /** An aborted call still waits for the server's reply, which is a result if the call had already finished. */
  call: CallHandler<Call>;
  handleMessage(message: ServerMessage): void;
  hasPendingCalls(): boolean;
  /** Rejects every pending and future call with `cause`. */
  close(cause: Error): void;
}

interface PendingCall {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress: RequestOptions['onProgress'];
}

export const createAbortError = (): DOMException => new DOMException('Cancelled.', 'AbortError');

/** Creates the calling end. `onFatalError` must close the client, which rejects the call that failed. */
export function createRpcClient<Call>(
  postMessage: (message: ClientMessage<Call>) => void | Promise<void>,
  onFatalError: (error: InputError) => void,
): RpcClient<Call> {
  const pendingCalls = new Map<number, PendingCall>();
  let nextCallId = 0;
  let closeCause: Error | undefined;

  return {
    async call(call, { signal, onProgress } = {}) {
      if (closeCause) throw closeCause;
      signal?.throwIfAborted();
      const id = nextCallId++;
      const cancelCall = (): void => void postMessage({ cancel: id });
      signal?.addEventListener('abort', cancelCall);
      try {
        return await new Promise((resolve, reject) => {
          pendingCalls.set(id, { resolve, reject, onProgress });
          Promise.resolve(postMessage({ id, call })).catch(reject);
        });
      } finally {
        pendingCalls.delete(id);
        signal?.removeEventListener('abort', cancelCall);
      }
    },
    handleMessage(message) {
      if ('pong' in message) return;
      const pending = pendingCalls.get(message.id);
      if ('progress' in message) pending?.onProgress?.(message.progress);
      else if ('result' in message) pending?.resolve(message.result);
      else if (message.failure.fatal) onFatalError(deserializeError(message.failure));
      else
        pending?.reject(message.failure.code === 'cancelled' ? createAbortError() : deserializeError(message.failure));
    },
    hasPendingCalls: () => pendingCalls.size > 0,
    close(cause) {
      closeCause ??= cause;
      for (const { reject } of pendingCalls.values()) reject(cause);
    },
  };
}

function serializeFailure(error: unknown): CallFailure {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (error instanceof InputError)
    return { code: error.code, message, values: error.values, fatal: error.code === 'out_of_memory' };
  if (name === 'AbortError') return { code: 'cancelled', message, values: {}, fatal: false };
  // A trap, a stack overflow or a failed allocation interrupts the module in the middle of a step.
  const fatal = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
  return { code: fatal ? 'worker_died' : 'internal', message, values: {}, fatal };
}

/** Creates the serving end, and returns its message handler. */
export function createRpcServer<Call>(
  postMessage: (message: ServerMessage) => void,
  handleCall: CallHandler<Call>,
): (message: ClientMessage<Call>) => void {
  const controllers = new Map<number, AbortController>();

  async function serveCall(id: number, call: Call): Promise<void> {
    const controller = new AbortController();
    controllers.set(id, controller);
    try {
      const onProgress = (progress: Progress): void => postMessage({ id, progress });
      postMessage({ id, result: await handleCall(call, { signal: controller.signal, onProgress }) });
    } catch (error) {
      postMessage({ id, failure: serializeFailure(error) });
    } finally {
      controllers.delete(id);
    }
  }

  return (message) => {
    if ('ping' in message) postMessage({ pong: true });
    else if ('cancel' in message) controllers.get(message.cancel)?.abort();
    else void serveCall(message.id, message.call);
  };
}

/** An engine request, as an RPC call. */
export interface EngineCall {
  request: RequestName;
  params: unknown;
}

export const createRemoteEngine = (call: CallHandler<EngineCall>): Engine => ({
  sendRequest: (request, params, options) => call({ request, params }, options) as Promise<never>,
});

export const serveEngineCall = (engine: Engine, call: EngineCall, options?: RequestOptions): Promise<unknown> =>
  engine.sendRequest(call.request, call.params as never, options);
