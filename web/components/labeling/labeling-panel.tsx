import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { streamFromEngine } from '../../../lib/export/engine-stream';
import type { IndexedLabel, ReadResult } from '../../../lib/import/labels';
import type { Diagnostic } from '../../../wasm/protocol/common';
import {
  downloadFile,
  engine,
  FileButton,
  formatDiagnostic,
  formatNumber,
  JobStatus,
  Note,
  showNotification,
  useAction,
} from '../../toolkit';
import { Labeler } from './labeler';
import { t } from './strings';
import type { LabelingTask } from './task';
import './labeling.css';

/** Renders the diagnostics of a table import, with the affected row numbers. */
export function DiagnosticNotes({ diagnostics = [] }: { diagnostics?: Diagnostic[] }): JSX.Element {
  return (
    <>
      {diagnostics.map((diagnostic) => (
        <Note key={diagnostic.code}>
          {formatDiagnostic(diagnostic)} {t.rows(diagnostic.count, diagnostic.rows)}
        </Note>
      ))}
    </>
  );
}

/** Renders the label counts, the labeler, and CSV import and export for `task`. */
export function LabelingPanel<Value, Item>({ task }: { task: LabelingTask<Value, Item> }): JSX.Element {
  const { store } = task;
  const [session, setSession] = useState<{ reviewIndexes?: number[] } | null>(null);
  const startButton = useRef<HTMLButtonElement>(null);
  const transfer = useAction<ReadResult<IndexedLabel<Value>> | undefined>();
  const hasLabels = store.all.length > 0;

  async function importLabels([file]: File[]): Promise<void> {
    const result = await transfer.run((requestOptions) => task.readLabels(file, requestOptions));
    if (!result) return;
    store.add(result.items);
    showNotification(() => [t.imported(result.items.length), ...result.diagnostics.map(formatDiagnostic)].join(' '));
  }
  const exportLabels = (): unknown =>
    transfer.run(async (requestOptions) => {
      const table = await task.buildTable(store.all, requestOptions);
      const chunks: BlobPart[] = [];
      for await (const chunk of streamFromEngine(engine, { format: 'csv', table }, requestOptions)) chunks.push(chunk);
      return void downloadFile(task.fileName, new Blob(chunks, { type: 'text/csv' }));
    });
  function clearLabels(): void {
    const { length } = store.all;
    store.clear();
    showNotification(() => t.cleared(length));
  }
  function stopLabeling(): void {
    setSession(null);
    startButton.current?.focus();
  }

  return (
    <div class="labeling">
      <div class="toolbar">
        <button type="button" ref={startButton} class={session ? '' : 'primary'} onClick={() => setSession({})}>
          {hasLabels ? t.resume : t.start}
        </button>
        <ul class="label-counts">
          {task.choices.map((choice, choiceIndex) => (
            <li key={choiceIndex}>
              {task.renderChoice(choice)}{' '}
              <b>{formatNumber(store.all.filter(({ value }) => value === choice).length)}</b>
            </li>
          ))}
        </ul>
        {hasLabels && (
          <button
            type="button"
            class="quiet"
            onClick={() => setSession({ reviewIndexes: store.all.map(({ index }) => index) })}
          >
            {t.review}
          </button>
        )}
        <FileButton class="quiet" onFiles={importLabels}>
          {t.import}
        </FileButton>
        {hasLabels && (
          <button type="button" class="quiet" onClick={exportLabels}>
            {t.export}
          </button>
        )}
        {hasLabels && (
          <button type="button" class="quiet" onClick={clearLabels}>
            {t.clear}
          </button>
        )}
      </div>
      <JobStatus job={transfer} />
      {transfer.data && hasLabels && <p>{t.imported(transfer.data.items.length)}</p>}
      <DiagnosticNotes diagnostics={transfer.data?.diagnostics} />
      {session && <Labeler key={session} task={task} reviewIndexes={session.reviewIndexes} onStop={stopLabeling} />}
    </div>
  );
}
