// Training runs outside any component, so that it continues while another view is shown.
import { signal } from '@preact/signals';
import type { RequestOptions } from '../../../wasm/engine';
import type { Diagnostic } from '../../../wasm/protocol/common';
import type { TrainingResult } from '../../../wasm/protocol/train';
import { bindAnnotation, formatError, type Job, showNotification, source } from '../../toolkit';
import { t } from './strings';

export const trainingResult = bindAnnotation('training');

let controller: AbortController | undefined;

function cancel(): void {
  controller?.abort();
  trainingJob.value = { pending: false, cancel };
}

/** Its data are the diagnostics of the label file, if there was one. */
export const trainingJob = signal<Job<Diagnostic[]>>({ pending: false, cancel });
source.subscribe(cancel);

/** Runs `train` and stores its result in the document. */
export async function startTraining(
  train: (options: RequestOptions) => Promise<TrainingResult & { diagnostics?: Diagnostic[] }>,
): Promise<void> {
  controller?.abort();
  controller = new AbortController();
  const { signal: abortSignal } = controller;
  function updateJob(state: Omit<Job<Diagnostic[]>, 'cancel'>): void {
    if (!abortSignal.aborted) trainingJob.value = { ...state, cancel };
  }
  updateJob({ pending: true });
  try {
    const { diagnostics, ...result } = await train({
      signal: abortSignal,
      onProgress: (progress) => updateJob({ pending: true, progress }),
    });
    if (abortSignal.aborted) return;
    trainingResult.value = result;
    updateJob({ pending: false, data: diagnostics });
    showNotification(() => t.trained);
  } catch (error) {
    if (abortSignal.aborted) return;
    updateJob({ pending: false, error });
    showNotification(() => formatError(error), 'error');
  }
}
