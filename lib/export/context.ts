import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { InputOrigin } from '../api/provenance';
import type { Annotations } from '../project/schema';

/** The inputs of an export, other than the engine that holds the analysis. */
export interface ExportContext {
  /** The summary of the engine's current analysis. */
  summary: AnalysisSummary;
  /** The discussion's name, usually that of its file. */
  name: string;
  annotations: Annotations;
  origin?: InputOrigin;
  /** The report's notes on the data, in the report's language. Defaults to `summary.diagnostics`. */
  notes?: string[];
}

export type ByteStream = AsyncIterable<Uint8Array<ArrayBuffer>>;

/** Returns `name`, or a generic name under pseudonyms, because exporters name a file after the account or post. */
export const getDisplayName = ({ summary, name }: Pick<ExportContext, 'summary' | 'name'>): string =>
  summary.settings.pseudonymSecret === null ? name : 'discussion';
