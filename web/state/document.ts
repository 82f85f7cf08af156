// The document, which is everything that the user has chosen or entered, and its undo history.
import { computed, signal } from '@preact/signals';
import type { ImportReport, OpenOptions } from '../../lib/import/types';
import type { Annotations } from '../../lib/project/schema';
import { parseSettings, type Settings } from '../../wasm/protocol/settings';

export interface OpenRequest {
  files: File[];
  options: OpenOptions;
  isSample: boolean;
}

export interface Source extends OpenRequest {
  /** Unique for each import. Author, comment and thread indexes are valid only within one. */
  id: number;
  /** The file names, or the name stored in a project file. */
  name: string;
  /** Null for a project file. */
  report: ImportReport | null;
}

/** Immutable. It holds real names only, and `settings.pseudonymSecret` is always null. */
export interface DocumentState {
  source: Source | null;
  settings: Settings;
  annotations: Annotations;
}

export interface History {
  /** Oldest first. The entries after `position` are the redo steps. */
  entries: DocumentState[];
  position: number;
}

const maxEntryCount = 1000;

export const history = signal<History>({
  entries: [{ source: null, settings: parseSettings(), annotations: {} }],
  position: 0,
});

export const currentDocument = computed(() => history.value.entries[history.value.position]);
export const canUndo = computed(() => history.value.position > 0);
export const canRedo = computed(() => history.value.position < history.value.entries.length - 1);

/** Returns a history that ends in `entry`, which replaces the current entry if `shouldReplace` is set. */
export function appendEntry({ entries, position }: History, entry: DocumentState, shouldReplace = false): History {
  const nextEntries = [...entries.slice(0, shouldReplace ? position : position + 1), entry].slice(-maxEntryCount);
  return { entries: nextEntries, position: nextEntries.length - 1 };
}

const mergeWindowMs = 400;
let lastEdit: { entry: DocumentState; mergeKey?: string; time: number; isInCurrentTask: boolean } | undefined;

/**
 * Records `change` as an undo step. Edits made by one event handler share a step, as do consecutive edits with the same
 * `mergeKey` within `mergeWindowMs`.
 */
export function recordEdit(change: Partial<DocumentState>, mergeKey?: string): void {
  const time = performance.now();
  const shouldMerge =
    lastEdit?.entry === currentDocument.peek() &&
    (lastEdit.isInCurrentTask ||
      (mergeKey !== undefined && mergeKey === lastEdit.mergeKey && time - lastEdit.time < mergeWindowMs));
  const edit = { entry: { ...currentDocument.peek(), ...change }, mergeKey, time, isInCurrentTask: true };
  lastEdit = edit;
  queueMicrotask(() => (edit.isInCurrentTask = false));
  history.value = appendEntry(history.peek(), edit.entry, shouldMerge);
}
