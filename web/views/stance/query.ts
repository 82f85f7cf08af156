// The user's inputs to stance inference, which the project file stores: labels, follows and options.
import { computed } from '@preact/signals';
import type { StanceQuery } from '../../../wasm/protocol/stance';
import { createLabelStore } from '../../components/labeling/task';
import { bindAnnotation, getWorkerOperations } from '../../toolkit';
import type * as operations from './operations';

export const worker = getWorkerOperations<typeof operations>('stance');
export const stanceLabels = createLabelStore('sideLabels');
export const follows = bindAnnotation('follows');
export const stanceOptions = bindAnnotation('stanceOptions');

export const stanceQuery = computed<StanceQuery>(() => ({
  labels: stanceLabels.all.map(({ index, value }) => ({ author: index, stance: value })),
  follows: follows.value,
  mutualOnly: stanceOptions.value.mutual,
  method: stanceOptions.value.method,
  allowUnsupervised: true,
}));
