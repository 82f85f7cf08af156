// The user's edits to the opinions. Every request that involves opinions takes them as its `edits`.
import { readOpinionEdits } from '../../lib/project/opinion-edits';
import type { OpinionEdit } from '../../wasm/protocol/opinions';
import { annotations, bindAnnotation, summary } from './store';

const storedEdits = bindAnnotation('opinionEdits');

/** Returns a new array on each call; as a job's dependency, use its JSON. */
export const getOpinionEdits = (): OpinionEdit[] =>
  readOpinionEdits({ summary: summary.value, annotations: annotations.value });

export function addOpinionEdit(edit: OpinionEdit): void {
  storedEdits.value = [...storedEdits.value, edit];
}

export function clearOpinionEdits(): void {
  storedEdits.value = [];
}
