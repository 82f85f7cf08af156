import type { RequestOptions } from '../../../wasm/engine';
import type { AnalysisSummary } from '../../../wasm/protocol/analysis';
import type { OpinionEdit, Opinions } from '../../../wasm/protocol/opinions';
import { engine, summary } from '../../toolkit';

/** The data that the view displays, all from one analysis and one list of edits. */
export interface ViewModel extends Opinions {
  summary: AnalysisSummary;
  edits: OpinionEdit[];
  /** Maps each opinion name as displayed, which may hold pseudonyms, to the name as stored. */
  storedNames: Map<string, string>;
}

export async function loadViewModel(edits: OpinionEdit[], options: RequestOptions): Promise<ViewModel> {
  const analysis = summary.value;
  const reply = await engine.sendRequest('getOpinions', { edits }, options);
  const names = edits.flatMap(({ name }) => name || []);
  const displayedNames = await engine.sendRequest('pseudonymizeTexts', { texts: names }, options);
  const storedNames = new Map(names.map((name, index) => [displayedNames[index], name]));
  return { ...reply, summary: analysis, edits, storedNames };
}
