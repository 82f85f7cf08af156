// Actions that replace the engine's discussion. The document changes only after the import has succeeded.
import { batch } from '@preact/signals';
import type { OpenOptions } from '../../lib/import/types';
import { remapAnnotations } from '../../lib/project/remap';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import { createPseudonymSecret, parseSettings, type Settings } from '../../wasm/protocol/settings';
import { getWorkerOperations } from './connection';
import {
  appendEntry,
  currentDocument,
  type DocumentState,
  type History,
  history,
  type OpenRequest,
  type Source,
} from './document';
import { runExclusive, setCheckpoint } from './jobs';
import { showNotification } from './notifications';
import type * as operations from './operations';
import { showInitialView } from './route';
import { latestSummary, pseudonymSecret, selectedPeriod, selection } from './store';
import { t } from './strings';
import { confirmDiscard, setSavedDocument } from './unsaved-changes';

const worker = getWorkerOperations<typeof operations>('state');
let importCount = 0;

const getDocumentSettings = ({ settings }: AnalysisSummary): Settings => ({ ...settings, pseudonymSecret: null });

function displayDiscussion(nextHistory: History, summary: AnalysisSummary): void {
  batch(() => {
    history.value = nextHistory;
    setCheckpoint(nextHistory);
    latestSummary.value = summary;
    selectedPeriod.value = selection.value = null;
  });
}

function openFiles(request: OpenRequest): Promise<boolean> {
  if (!confirmDiscard(request.files)) return Promise.resolve(false);
  return runExclusive(async (requestOptions) => {
    // A new secret keeps the pseudonyms of two discussions unlinkable.
    const settings = parseSettings({ pseudonymSecret: pseudonymSecret.peek() && createPseudonymSecret() });
    const { name, report, summary, annotations } = await worker.loadSource(
      { files: request.files, options: request.options, settings, isRestore: false },
      requestOptions,
    );
    const source = { ...request, name, report, id: ++importCount };
    const state = { source, settings: getDocumentSettings(summary), annotations };
    const isFirst = currentDocument.peek().source === null;
    batch(() => {
      // A job that superseded this one may have toggled pseudonyms.
      if (!requestOptions.signal?.aborted) pseudonymSecret.value = summary.settings.pseudonymSecret;
      setSavedDocument(state);
      displayDiscussion(appendEntry(history.peek(), state, isFirst), summary);
      showInitialView(isFirst);
    });
    if (!isFirst) showNotification(() => `${t.opened(summary.commentCount)} ${t.undoReopens}`);
  }, request);
}

function reimportFiles(previousSource: Source, options: OpenOptions): Promise<boolean> {
  const { files } = previousSource;
  return runExclusive(
    async (requestOptions) => {
      const { settings, annotations } = currentDocument.peek();
      const { report, summary, indexMap, ...result } = await worker.reimportSource(
        { files, options, settings: { ...settings, pseudonymSecret: pseudonymSecret.peek() }, annotations },
        requestOptions,
      );
      // Reads the annotations again, because the user may have edited them during the import.
      const remapped = remapAnnotations(currentDocument.peek().annotations, indexMap);
      const source = { ...previousSource, options, report, id: ++importCount };
      const state = { source, settings: getDocumentSettings(summary), annotations: remapped.value };
      displayDiscussion(appendEntry(history.peek(), state), summary);
      const droppedCount = result.droppedCount + remapped.droppedCount;
      showNotification(
        () => `${t.reimported(summary.commentCount)} ${droppedCount > 0 ? t.dropped(droppedCount) : t.allRetained}`,
        droppedCount > 0 ? 'error' : 'success',
      );
    },
    { ...previousSource, options },
  );
}

/**
 * Loads comment files or a project file as one undo step; on failure the current discussion stays open. If `files` is
 * `source.value.files`, they are read again with `options`, and the document is remapped to the new indexes.
 */
export function loadFiles(files: File[], options: OpenOptions = {}, isSample = false): Promise<boolean> {
  const { source } = currentDocument.peek();
  return source?.files === files && latestSummary.peek()
    ? reimportFiles(source, options)
    : openFiles({ files, options, isSample });
}

/** Moves to `target`, a history entry with another `source`, by reading its files again. */
export function restoreSource(target: DocumentState, { files, options }: Source): Promise<boolean> {
  return runExclusive(async (requestOptions) => {
    const settings = { ...target.settings, pseudonymSecret: pseudonymSecret.peek() };
    const { summary } = await worker.loadSource({ files, options, settings, isRestore: true }, requestOptions);
    const { entries } = history.peek();
    // An edit during the import discards the redo steps, which may include `target`.
    const position = entries.indexOf(target);
    displayDiscussion(position < 0 ? appendEntry(history.peek(), target) : { entries, position }, summary);
  });
}
