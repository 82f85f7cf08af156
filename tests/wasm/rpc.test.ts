import { expect, test, vi } from 'vitest';
import { InputError } from '../../lib/messages';
import { type CallHandler, createRpcClient, createRpcServer } from '../../wasm/workers/rpc';

/** Connects a client to a server in this thread. Messages are cloned and delivered asynchronously. */
function connectClient(handleCall: CallHandler<string>) {
  const deliver = (handler, message) => void setImmediate(handler, structuredClone(message));
  const server = createRpcServer((message) => deliver(client.handleMessage, message), handleCall);
  const client = createRpcClient<string>(
    (message) => deliver(server, message),
    (error) => client.close(error),
  );
  return client;
}

test('a call reports its progress and returns its result', async () => {
  const client = connectClient(async (call, { onProgress }) => {
    onProgress({ stage: 'links', fraction: 0.5 });
    return call.toUpperCase();
  });
  const onProgress = vi.fn();
  expect(await client.call('text', { onProgress })).toBe('TEXT');
  expect(onProgress.mock.calls).toEqual([[{ stage: 'links', fraction: 0.5 }]]);
  expect(client.hasPendingCalls()).toBe(false);
});

test('aborting a call aborts the signal of its handler', async () => {
  const client = connectClient(
    (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
  );
  const controller = new AbortController();
  const result = client.call('wait', { signal: controller.signal });
  controller.abort();
  await expect(result).rejects.toMatchObject({ name: 'AbortError' });
});

test('an input error keeps its code, and a trap also rejects every later call', async () => {
  const client = connectClient(async (call) => {
    throw call === 'trap' ? new WebAssembly.RuntimeError('unreachable') : new InputError('nothing_open');
  });
  await expect(client.call('input')).rejects.toMatchObject({ code: 'nothing_open' });
  await expect(client.call('trap')).rejects.toMatchObject({ code: 'worker_died' });
  await expect(client.call('input')).rejects.toMatchObject({ code: 'worker_died' });
});
