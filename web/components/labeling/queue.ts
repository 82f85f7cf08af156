import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { RequestOptions } from '../../../wasm/engine';
import { type Job, useAction } from '../../state/hooks';
import type { LabelingTask } from './task';

/** The number of items kept ready after the current one, so that labeling does not wait for a slow selection. */
const reserveSize = 48;
/** The reserve is selected again after this many items, so that active learning uses the latest labels. */
const refreshInterval = 6;

export interface LabelingQueue<Item> {
  entries: Signal<{ index: number; item: Item }[]>;
  /** An index into `entries`, or its length after the last one. */
  position: Signal<number>;
  isExhausted: boolean;
  job: Job<unknown>;
}

/** Returns the items to label: `reviewIndexes` if given, else those that `task` selects. */
export function useLabelingQueue<Value, Item>(
  task: LabelingTask<Value, Item>,
  reviewIndexes?: number[],
): LabelingQueue<Item> {
  // Signals, unlike state, are current for a key press that arrives before the next render.
  const entries = useSignal<{ index: number; item: Item }[]>([]);
  const position = useSignal(0);
  const nextRefreshPosition = useSignal(0);
  const job = useAction<{ isExhausted: boolean }>();

  async function refreshReserve(requestOptions: RequestOptions): Promise<{ isExhausted: boolean }> {
    const startPosition = position.peek();
    const seenIndexes = entries
      .peek()
      .slice(0, startPosition + 1)
      .map(({ index }) => index);
    const indexes =
      reviewIndexes?.slice(seenIndexes.length, seenIndexes.length + reserveSize) ??
      (await task.selectNext(seenIndexes, reserveSize, requestOptions));
    const items = await task.loadItems(indexes, requestOptions);
    // The user may have moved on meanwhile, and the displayed item must not change.
    const retained = entries.peek().slice(0, Math.max(position.peek(), startPosition) + 1);
    const retainedIndexes = new Set(retained.map(({ index }) => index));
    const reserve = indexes.map((index, i) => ({ index, item: items[i] }));
    entries.value = [...retained, ...reserve.filter(({ index }) => !retainedIndexes.has(index))];
    nextRefreshPosition.value = startPosition + refreshInterval;
    return { isExhausted: indexes.length < reserveSize };
  }

  const isExhausted = job.data?.isExhausted ?? false;
  const needsRefresh = !isExhausted && !job.pending && position.value >= nextRefreshPosition.value;
  useLayoutEffect(() => {
    if (!needsRefresh) return;
    // If this refresh fails or is canceled, the next key press retries it.
    nextRefreshPosition.value = position.peek() + 1;
    void job.run(refreshReserve);
  }, [needsRefresh]);
  return { entries, position, isExhausted, job };
}
