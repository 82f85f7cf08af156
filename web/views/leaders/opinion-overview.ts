import { useRef } from 'preact/hooks';
import type { RequestOptions } from '../../../wasm/engine';
import type { AnalysisSummary } from '../../../wasm/protocol/analysis';
import type { OpinionEdit, Opinions, ThreadOverview } from '../../../wasm/protocol/opinions';
import { formatThreadName } from '../../components/thread-name';
import { activeJob, engine, getOpinionEdits, type Job, summary, useJob } from '../../toolkit';

const maxThreadCount = 200;

/** The opinions and the largest threads of the whole scope. */
export interface OpinionOverview extends Opinions {
  summary: AnalysisSummary;
  hasEdits: boolean;
  /** Each comment's opinion index, or -1. */
  commentOpinions: Int32Array;
  threads: (ThreadOverview & { name: string })[];
}

async function loadOpinionOverview(edits: OpinionEdit[], options: RequestOptions): Promise<OpinionOverview> {
  const analysis = summary.value;
  // Sequential, so that the later requests find the first one's grouping in the engine's cache.
  const reply = await engine.sendRequest('getOpinions', { edits }, options);
  const commentOpinions = await engine.sendRequest('getCommentOpinions', { edits }, options);
  const threads = await engine.sendRequest('getThreadOverviews', { edits, limit: maxThreadCount }, options);
  const matches = await engine.sendRequest('searchThreads', { search: '', limit: maxThreadCount }, options);
  const names = new Map(matches.map((match) => [match.index, formatThreadName(match)]));
  return {
    ...reply,
    summary: analysis,
    hasEdits: edits.length > 0,
    commentOpinions,
    threads: threads.map((thread) => ({ ...thread, name: names.get(thread.thread) ?? thread.key })),
  };
}

/**
 * Loads the overview once the leaders of `displayedSummary` are on screen and no analysis is running, so that it delays
 * neither. The previous overview stays in `data` until the next one is complete.
 */
export function useOpinionOverview(displayedSummary: AnalysisSummary | undefined): Job<OpinionOverview> {
  const edits = getOpinionEdits();
  const canStart = displayedSummary === summary.value && activeJob.value === null;
  const job = useJob(canStart ? (options) => loadOpinionOverview(edits, options) : null, [JSON.stringify(edits)]);
  const lastOverview = useRef(job.data);
  // After a failure or a cancellation, the previous overview would describe other settings.
  lastOverview.current = job.retry ? undefined : (job.data ?? lastOverview.current);
  return { ...job, data: lastOverview.current };
}
