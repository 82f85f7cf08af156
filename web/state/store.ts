// Application state. Views read these signals and may set only `selectedPeriod`, `selection` and annotations.
import { computed, signal } from '@preact/signals';
import { type AnnotationKey, type AnnotationValue, parseAnnotation } from '../../lib/project/schema';
import type { Progress } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { Settings } from '../../wasm/protocol/settings';
import { currentDocument, type OpenRequest, recordEdit } from './document';
import { isJsonEqual } from './document-diff';

export type { OpenRequest, Source } from './document';

/** `target` selects one of the comment's links by the comment that it leads to. */
export type Selection = { author: number } | { comment: number; target?: number };

export const source = computed(() => currentDocument.value.source);
/** The user's input that is not a setting. Edit it through `bindAnnotation`. */
export const annotations = computed(() => currentDocument.value.annotations);
/** Null shows real names. It selects a presentation of the document and is not part of it. */
export const pseudonymSecret = signal<string | null>(null);
const documentSettings = computed(() => currentDocument.value.settings);
/** The requested settings. They differ from `summary.value.settings` while an analysis runs. */
export const settings = computed<Settings>(() => ({
  ...documentSettings.value,
  pseudonymSecret: pseudonymSecret.value,
}));

/** The result of the last completed analysis (a new object each time), or null if no discussion is open. */
export const latestSummary = signal<AnalysisSummary | null>(null);
/** Changes when view state that refers to the previous discussion, or may contain real names, must be discarded. */
export const viewStateKey = computed(() => `${source.value?.id} ${latestSummary.value?.settings.pseudonymSecret}`);
/** Index of the selected period, or null for the whole discussion. */
export const selectedPeriod = signal<number | null>(null);
export const selection = signal<Selection | null>(null);

/** The running import or analysis, if any. */
export const activeJob = signal<{ progress: Progress | null; cancel(): void } | null>(null);
/** The error of the last import or settings change. `request` is set if an import failed. */
export const lastFailure = signal<{ error: unknown; request?: OpenRequest } | null>(null);

/** `latestSummary` for code that runs only while a discussion is open. Throws otherwise. */
export const summary = computed<AnalysisSummary>(() => {
  if (!latestSummary.value)
    throw new Error('`summary` was read while no discussion is open; read `latestSummary` instead.');
  return latestSummary.value;
});

export function selectPeriod(index: number | null): void {
  selectedPeriod.value = index;
}

/** Whether the side panel shows the settings. The explanation of a selection takes priority. */
export const settingsOpen = signal(false);

export function setSettingsOpen(open: boolean): void {
  if (open) selection.value = null;
  settingsOpen.value = open;
}

export function setSelection(newSelection: Selection | null): void {
  selection.value = newSelection;
}

export const selectedAuthor = computed(() =>
  selection.value && 'author' in selection.value ? selection.value.author : null,
);
export const selectedComment = computed(() =>
  selection.value && 'comment' in selection.value ? selection.value.comment : null,
);

/**
 * Returns a signal-like accessor for `annotations[key]`. Assigning a different value records an undo step. An invalid
 * stored value reads as the key's default.
 */
export function bindAnnotation<Key extends AnnotationKey>(key: Key): { value: AnnotationValue<Key> } {
  const stored = computed(() => annotations.value[key]);
  const parsed = computed(() => parseAnnotation(key, stored.value));
  return {
    get value() {
      return parsed.value;
    },
    set value(next) {
      if (!isJsonEqual(next, parsed.peek())) recordEdit({ annotations: { ...annotations.peek(), [key]: next } });
    },
  };
}
