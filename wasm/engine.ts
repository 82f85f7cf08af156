import type { RequestName, RequestParams, RequestResult } from './protocol/requests';

export interface Progress {
  stage: string;
  /** The completed fraction of `stage`, in [0, 1]. */
  fraction: number;
}

/** Cancellation and progress reporting for a long-running call. */
export interface RequestOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** The analysis engine, in this thread or in a worker. */
export interface Engine {
  /** Runs the route `name` of core/api. `params.bytes`, if present, is passed as binary data instead of JSON. */
  sendRequest<Name extends RequestName>(
    name: Name,
    params: RequestParams<Name>,
    options?: RequestOptions,
  ): Promise<RequestResult<Name>>;
}

/** An engine in a dedicated worker. `close` terminates the worker and rejects its pending requests. */
export interface WorkerEngine extends Engine {
  close(): void;
}
