import type { ComponentChildren } from 'preact';
import type { IndexedLabel, ReadResult } from '../../../lib/import/labels';
import type { AnnotationValue } from '../../../lib/project/schema';
import type { RequestOptions } from '../../../wasm/engine';
import type { Table } from '../../../wasm/protocol/export';
import { bindAnnotation } from '../../toolkit';

/** Labels stored in the project file, in insertion order. */
export interface LabelStore<Value> {
  readonly all: IndexedLabel<Value>[];
  get(index: number): Value | undefined;
  /** Sets the label of `index`, or removes it if `value` is undefined. */
  set(index: number, value: Value | undefined): void;
  /** Adds `labels`, replacing existing labels with the same index. */
  add(labels: IndexedLabel<Value>[]): void;
  clear(): void;
}

type LabelKey = 'toneLabels' | 'sideLabels';
type LabelValue<Key extends LabelKey> = AnnotationValue<Key>[number]['value'];

/** Returns the store of the labels that the project file saves under `key`. */
export function createLabelStore<Key extends LabelKey>(key: Key): LabelStore<LabelValue<Key>> {
  const annotation = bindAnnotation(key) as { value: IndexedLabel<LabelValue<Key>>[] };
  return {
    get all() {
      return annotation.value;
    },
    get: (index) => annotation.value.find((label) => label.index === index)?.value,
    set(index, value) {
      const others = annotation.value.filter((label) => label.index !== index);
      annotation.value = value ? [...others, { index, value }] : others;
    },
    add(labels) {
      annotation.value = [...new Map([...annotation.value, ...labels].map((label) => [label.index, label])).values()];
    },
    clear() {
      annotation.value = [];
    },
  };
}

/** Describes one labeling task: comments by sentiment, or authors by stance. */
export interface LabelingTask<Value, Item> {
  store: LabelStore<Value>;
  /** The label values, bound to the number keys in this order. */
  choices: readonly Value[];
  renderChoice(value: Value): ComponentChildren;
  getQuestion(): string;
  /** Returns up to `count` of the most informative unlabeled indexes, excluding `skippedIndexes`. */
  selectNext(skippedIndexes: number[], count: number, requestOptions: RequestOptions): Promise<number[]>;
  loadItems(indexes: number[], requestOptions: RequestOptions): Promise<Item[]>;
  renderItem(item: Item): ComponentChildren;
  readLabels(file: File, requestOptions: RequestOptions): Promise<ReadResult<IndexedLabel<Value>>>;
  fileName: string;
  /** Returns `labels` as a table that `readLabels` can import. */
  buildTable(labels: IndexedLabel<Value>[], requestOptions: RequestOptions): Promise<Table>;
}
