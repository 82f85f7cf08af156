import type { Engine, RequestOptions } from '../../wasm/engine';

/** The first argument of every function that an operations.ts exports. */
export interface OperationContext {
  engine: Engine;
  options: RequestOptions;
}
