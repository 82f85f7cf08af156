// The library's functions. Each is named after a command, and returns what that command prints under `--json`.
import type { Engine } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import { InputError } from '../messages';
import { serializeComparison } from './compare';
import { getConformityResult, readConformityOptions } from './conformity';
import { compareGroups, serializeGroupComparison } from './groups';
import { getInfluenceResult, resolveAuthorNames } from './influence';
import { type AnalyzeInput, createSource } from './input';
import { getMoodResult } from './mood';
import { getNetworkResult } from './network';
import { getOpinionsResult } from './opinions';
import { addProvenance } from './provenance';
import { getResultWithoutComments, streamCommentResults } from './result';
import { getRobustnessResult } from './robustness';
import { getStanceResult, readStanceQuery } from './stance';
import type * as declarations from './types';
import type { Input, InputOptions, ResultComment } from './types';

const createOptionalSource = (input?: Input) => (input === undefined ? undefined : createSource(input));

const createOptionError = (setting: string, problem: string): InputError =>
  new InputError('bad_setting', { setting }, `${setting} ${problem}.`);

/** Returns `value`, which must be undefined or an integer in [1, `max`]. */
function checkCount(name: string, value: number | undefined, max = 1_000_000): number | undefined {
  if (value === undefined || (Number.isInteger(value) && value >= 1 && value <= max)) return value;
  throw createOptionError(name, `must be an integer in [1, ${max}]; received ${value}`);
}

const getPeriodIndex = (period: number | undefined, summary: AnalysisSummary): number | null =>
  checkCount('period', period, summary.periods.length) === undefined ? null : Number(period) - 1;

export function createLibrary(analyzeInput: AnalyzeInput): Omit<typeof declarations, 'InputError'> {
  async function computeResult<Output extends object>(
    input: Input | Input[],
    options: InputOptions,
    getOutput: (engine: Engine, summary: AnalysisSummary) => Promise<Output>,
  ) {
    const { engine, ...analysis } = await analyzeInput(input, options);
    return addProvenance(engine, analysis, await getOutput(engine, analysis.summary));
  }

  return {
    analyze: (input, { portraits, acrossThreads, ...options } = {}) =>
      computeResult(input, options, async (engine, summary) => {
        const comments: ResultComment[] = [];
        for await (const batch of streamCommentResults(engine, summary)) comments.push(...batch);
        return { comments, ...(await getResultWithoutComments(engine, summary, { portraits, acrossThreads })) };
      }),

    opinions: (input, options = {}) =>
      computeResult(input, options, (engine, summary) => getOpinionsResult(engine, summary, [])),

    network: (input, { period, top, ...options } = {}) =>
      computeResult(input, options, (engine, summary) =>
        getNetworkResult(engine, summary, getPeriodIndex(period, summary), checkCount('top', top)),
      ),

    robustness: (input, { top, ...options } = {}) =>
      computeResult(input, options, (engine, summary) => getRobustnessResult(engine, summary, checkCount('top', top))),

    groups: (input, { by, top, ...options } = {}) =>
      computeResult(input, options, async (engine) =>
        serializeGroupComparison(await compareGroups(engine, { by, edits: [], leaderLimit: checkCount('top', top) })),
      ),

    compare: (input, { period, top, ...options } = {}) =>
      computeResult(input, options, async (engine, summary) => {
        const params = { period: getPeriodIndex(period, summary), limit: checkCount('top', top) ?? 5 };
        return serializeComparison(await engine.sendRequest('compareRankings', params));
      }),

    stance: (input, { labels, follows, mutual, method, compare, ...options } = {}) =>
      computeResult(input, options, async (engine, summary) => {
        if (labels === undefined && (method || compare))
          throw createOptionError(method ? 'method' : 'compare', 'requires labels');
        const inputs = { labels: createOptionalSource(labels), follows: createOptionalSource(follows), mutual, method };
        return getStanceResult(engine, summary, { ...(await readStanceQuery(engine, summary, inputs)), compare });
      }),

    influence: (input, { known, top, ...options } = {}) =>
      computeResult(input, options, async (engine) => {
        const knownLeaders = known && (await resolveAuthorNames(engine, known));
        return getInfluenceResult(engine, { knownLeaders, limit: checkCount('top', top) });
      }),

    mood: (input, { source, step, comments, top, ...options } = {}) =>
      computeResult(input, options, (engine, summary) =>
        getMoodResult(engine, summary, { source, step, comments, top: checkCount('top', top) }),
      ),

    conformity: (input, { by, labels, window, top, ...options } = {}) =>
      computeResult(input, options, async (engine, summary) => {
        if (by && labels !== undefined) throw createOptionError('labels', 'cannot be combined with by');
        const request = await readConformityOptions(engine, summary, {
          by,
          window,
          labels: createOptionalSource(labels),
        });
        return getConformityResult(engine, request.options, checkCount('top', top));
      }),
  };
}
