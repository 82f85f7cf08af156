import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Progress, RequestOptions } from '../../wasm/engine';
import type { RequestName, RequestParams, RequestResult } from '../../wasm/protocol/requests';
import { isAbortError } from '../worker/client';
import { engine } from './connection';
import { latestSummary, viewStateKey } from './store';

export interface Job<Result> {
  /** The last result. It is kept while the next one is pending, so that the view does not flicker. */
  data?: Result;
  error?: unknown;
  pending: boolean;
  progress?: Progress;
  cancel(): void;
  /** Set after an automatically started job has failed or been canceled. */
  retry?(): void;
}

export interface Action<Result> extends Job<Result> {
  /** Cancels the previous run and starts `task`. Resolves to undefined if it fails or is canceled. */
  run(task: (requestOptions: RequestOptions) => Promise<Result>): Promise<Result | undefined>;
}

/** Returns a job that is started explicitly with `run`. Unmounting the component cancels it. */
export function useAction<Result>(): Action<Result> {
  const [state, setState] = useState<Omit<Job<Result>, 'cancel'>>({ pending: false });
  const controller = useRef<AbortController>(null);
  useLayoutEffect(() => () => controller.current?.abort(), []);

  function cancel(): void {
    controller.current?.abort();
    setState(({ data }) => ({ data, pending: false }));
  }

  async function run(task: (requestOptions: RequestOptions) => Promise<Result>): Promise<Result | undefined> {
    controller.current?.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    const updateState: typeof setState = (next) => signal.aborted || setState(next);
    updateState(({ data }) => ({ data, pending: true }));
    try {
      const data = await task({
        signal,
        onProgress: (progress) => updateState((previous) => ({ ...previous, progress })),
      });
      updateState({ data, pending: false });
      return signal.aborted ? undefined : data;
    } catch (error) {
      updateState({ error: isAbortError(error) ? undefined : error, pending: false });
    }
  }

  return { ...state, cancel, run };
}

/** Runs `task` on mount, after every analysis, and when `dependencies` change. A null `task` suspends the job. */
export function useJob<Result>(
  task: ((requestOptions: RequestOptions) => Promise<Result>) | null,
  dependencies: unknown[],
): Job<Result> {
  const action = useAction<Result>();
  const [isCanceled, setCanceled] = useState(false);
  function startJob(): void {
    setCanceled(false);
    if (task) void action.run(task);
    else action.cancel();
  }
  function cancel(): void {
    setCanceled(true);
    action.cancel();
  }
  useLayoutEffect(startJob, [latestSummary.value, !task, ...dependencies]);
  return task
    ? { ...action, cancel, retry: isCanceled || action.error ? startJob : undefined }
    : { pending: false, cancel };
}

/** Sends the request `name` and resends it after every analysis or change of `params`. Null `params` suspend the job. */
export function useRequest<Name extends RequestName>(
  name: Name,
  params: RequestParams<Name> | null,
): Job<RequestResult<Name>> {
  return useJob(params === null ? null : (requestOptions) => engine.sendRequest(name, params, requestOptions), [
    name,
    JSON.stringify(params),
  ]);
}

const viewStates = new Map<string, unknown>();
viewStateKey.subscribe(() => viewStates.clear());

/**
 * Like `useState`, but the value is kept under `name` while other views are shown, until `viewStateKey` changes. Use it
 * for searches and filters; anything that should be saved is an annotation.
 */
export function useViewState<Value>(name: string, initialValue: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (viewStates.has(name) ? (viewStates.get(name) as Value) : initialValue));
  function storeValue(next: Value): void {
    viewStates.set(name, next);
    setValue(() => next);
  }
  return [value, storeValue];
}
