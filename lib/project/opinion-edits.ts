import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { OpinionEdit } from '../../wasm/protocol/opinions';
import { type Annotations, parseAnnotation } from './schema';

/** Returns the saved opinion edits, without those that refer to a comment that the discussion lacks. */
export const readOpinionEdits = (context: { summary: AnalysisSummary; annotations: Annotations }): OpinionEdit[] =>
  parseAnnotation('opinionEdits', context.annotations.opinionEdits).filter(
    ({ comment, target = 0 }) => Math.max(comment, target) < context.summary.commentCount,
  );
