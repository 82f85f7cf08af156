// Compares the document with the version that was last opened, or saved with real names.
import { computed, signal } from '@preact/signals';
import { currentDocument, type DocumentState } from './document';
import { findChangedKeys } from './document-diff';
import { latestSummary } from './store';
import { t } from './strings';

/** Keyed by `source.files`, because undo can return to files that were opened earlier. */
const savedDocuments = new WeakMap<File[], DocumentState>();
const saveCount = signal(0);
let confirmedDiscard: { files: File[]; state: DocumentState } | undefined;

/** Records `state` as the version that its files on disk reproduce. */
export function setSavedDocument(state: DocumentState): void {
  if (state.source) savedDocuments.set(state.source.files, state);
  saveCount.value++;
}

/** Call it after writing `state` to a project file. A pseudonymous project cannot restore it, so it does not count. */
export function markSaved(state = currentDocument.peek()): void {
  if (latestSummary.peek()?.settings.pseudonymSecret === null) setSavedDocument(state);
}

/** Always false for a bundled sample. */
export const hasUnsavedChanges = computed(() => {
  const state = currentDocument.value;
  const savedState = saveCount.value > 0 && state.source?.isSample === false && savedDocuments.get(state.source.files);
  return savedState ? findChangedKeys(savedState, state).length > 0 : false;
});

/** Returns whether `files` may replace the document. A retry with the same `files` prompts only after further edits. */
export function confirmDiscard(files: File[]): boolean {
  const state = currentDocument.peek();
  const isConfirmed = confirmedDiscard?.files === files && confirmedDiscard.state === state;
  if (!isConfirmed && hasUnsavedChanges.peek() && !confirm(t.discardPrompt)) return false;
  confirmedDiscard = { files, state };
  return true;
}
