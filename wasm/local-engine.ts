import instantiate from '#build/wasm/engine.cjs';
import { deserializeError, type SerializedError } from '../lib/messages';
import type { Engine, Progress } from './engine';

/** The inputs from which an engine is created. Both can be posted to a worker. */
export interface EngineAssets {
  module: WebAssembly.Module;
  /** The packed language data, dist/words.bin. */
  words: Uint8Array;
}

type StepReply = { progress: Progress } | { result: never } | { error: SerializedError };

const timeSliceMs = 25;
/** Indexed by `TypedArrayType` in core/api/json.hpp. */
const typedArrayConstructors = [Uint8Array, Int32Array, Float32Array, Float64Array];

/** Lets queued messages be handled. A timer would be clamped to 4 ms, or to one second in a background tab. */
export function yieldToEventLoop(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Parses `json`, replacing each `$array` placeholder with a typed view of that element of `arrays`. */
function parseStepReply(json: string, arrays: Uint8Array<ArrayBuffer>[]): StepReply {
  if (arrays.length === 0) return JSON.parse(json);
  return JSON.parse(json, (_, value) =>
    value?.$array === undefined ? value : new typedArrayConstructors[value.type](arrays[value.$array].buffer),
  );
}

/** Creates an engine in this thread. Concurrent requests alternate in time slices. */
export async function createEngine({ module, words }: EngineAssets): Promise<Engine> {
  const { EngineBinding } = await new Promise<Awaited<ReturnType<typeof instantiate>>>((resolve, reject) =>
    instantiate({
      instantiateWasm: (imports, receive) => void WebAssembly.instantiate(module, imports).then(receive, reject),
    }).then(resolve, reject),
  );
  const binding = new EngineBinding(words);
  let nextJobId = 0;

  return {
    async sendRequest(name, params, { signal, onProgress } = {}) {
      const { bytes = new Uint8Array(), ...jsonParams } = params as { bytes?: Uint8Array };
      const jobId = nextJobId++;
      binding.startJob(jobId, name, JSON.stringify(jsonParams), bytes);
      try {
        for (;;) {
          signal?.throwIfAborted();
          const arrays: Uint8Array<ArrayBuffer>[] = [];
          const reply = parseStepReply(binding.stepJob(jobId, timeSliceMs, arrays), arrays);
          if ('result' in reply) return reply.result;
          if ('error' in reply) throw deserializeError(reply.error);
          onProgress?.(reply.progress);
          await yieldToEventLoop();
        }
      } finally {
        binding.destroyJob(jobId);
      }
    },
  };
}
