import type { JSX } from 'preact';
import { mergeCoders } from '../../../lib/export/coders';
import { formatScope } from '../../../lib/findings/scope';
import type { Coder } from '../../../lib/project/schema';
import { maxSampleOptions, type SampleOptions } from '../../../wasm/protocol/coding';
import type { Diagnostic } from '../../../wasm/protocol/common';
import { buildFileName } from '../../components/file-name';
import {
  bindAnnotation,
  downloadFile,
  FileButton,
  formatDiagnostic,
  getWorkerOperations,
  JobStatus,
  language,
  Note,
  summary,
  useAction,
} from '../../toolkit';
import type * as operations from './operations';
import { t } from './strings';

const worker = getWorkerOperations<typeof operations>('coding');

const sampleOptions = bindAnnotation('codingSample');
export const coders = bindAnnotation('coders');

export function DrawSampleStep(): JSX.Element {
  const action = useAction<void>();
  const scope = formatScope(summary.value, language.value);
  const saveSheet = (kind: 'xlsx' | 'csv'): Promise<void> =>
    action.run(async (options) => {
      const blob = await worker.createSheet({ ...sampleOptions.value, kind, language: language.value, scope }, options);
      downloadFile(buildFileName(`-sample-${sampleOptions.value.seed}.${kind}`), blob);
    });
  function changeOption(name: keyof SampleOptions, input: HTMLInputElement): void {
    input.valueAsNumber = Math.min(Math.max(Math.round(input.valueAsNumber) || 0, 0), maxSampleOptions[name]);
    sampleOptions.value = { ...sampleOptions.value, [name]: input.valueAsNumber };
  }
  return (
    <section class="card">
      <h3>{t.draw}</h3>
      <p class="muted">{t.drawHelp}</p>
      <p>{t.scope(scope)}</p>
      <div class="toolbar">
        {(['comments', 'pairs', 'seed'] as const).map((name) => (
          <label key={name} class="field">
            {t.sizes[name]}
            <input
              type="number"
              min={0}
              max={maxSampleOptions[name]}
              value={sampleOptions.value[name]}
              onChange={({ currentTarget }) => changeOption(name, currentTarget)}
            />
          </label>
        ))}
      </div>
      <div class="toolbar">
        <button type="button" class="primary" onClick={() => saveSheet('xlsx')}>
          {t.saveSheet}
        </button>
        <button type="button" onClick={() => saveSheet('csv')}>
          {t.saveCsv}
        </button>
      </div>
      <JobStatus job={action} />
    </section>
  );
}

export function CollectLabelsStep({ coderNames }: { coderNames: string[] }): JSX.Element {
  const action = useAction<Diagnostic[]>();
  const addSheets = (files: File[]): Promise<unknown> =>
    action.run(async (options) => {
      const sheets = await worker.readSheets({ files }, options);
      const merged = mergeCoders(coders.value, sheets);
      coders.value = merged.coders;
      return merged.diagnostics;
    });
  function removeCoder(coder: Coder): void {
    coders.value = coders.value.filter((other) => other !== coder);
  }
  function handleDrop(event: DragEvent): void {
    // Prevents the page's drop handler from opening the sheets as a new discussion.
    event.preventDefault();
    void addSheets([...(event.dataTransfer?.files ?? [])]);
  }
  return (
    <section class="card" aria-label={t.collect} onDrop={handleDrop}>
      <h3>{t.collect}</h3>
      <p class="muted">{t.collectHelp}</p>
      <ul class="coders">
        {coders.value.map((coder, index) => (
          <li key={index}>
            <b>{coderNames[index]}</b> <span class="muted small">{t.labelCount(coder.labels.length)}</span>
            <button
              type="button"
              class="quiet small"
              aria-label={t.remove(coderNames[index] ?? '')}
              onClick={() => removeCoder(coder)}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
      <FileButton multiple onFiles={addSheets}>
        {t.add}
      </FileButton>
      <JobStatus job={action} />
      <div role="status">
        {action.data?.map((diagnostic, index) => (
          <Note key={index}>{formatDiagnostic(diagnostic)}</Note>
        ))}
      </div>
    </section>
  );
}
