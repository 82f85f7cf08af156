import { type AnalyzedInput, addProvenance } from '../../lib/api/provenance';
import { getResultWithoutComments, streamCommentResults } from '../../lib/api/result';
import type { DetailOptions } from '../../lib/api/types';
import type { Engine } from '../../wasm/engine';
import { defineCommand } from '../command';
import { booleanFlag, integerFlag } from '../flags';
import { printLeaders } from '../leaders-table';
import { analysisFlags, loadAnalysis } from '../load-analysis';
import { outputFlags, planOutputs, writeOutputs } from '../output';
import { formatJson, printOutput } from '../terminal';

/** Prints the library's `Result` as JSON, in chunks, because the whole may exceed the maximum string length. */
async function printResultJson(engine: Engine, analysis: AnalyzedInput, details: DetailOptions): Promise<void> {
  const { summary } = analysis;
  const result = await getResultWithoutComments(engine, summary, details);
  const { periods, ...otherMembers } = await addProvenance(engine, analysis, result);
  let prefix = '{"comments":[';
  for await (const batch of streamCommentResults(engine, summary)) {
    await printOutput(prefix + formatJson(batch).slice(1, -1));
    prefix = ',';
  }
  for (const [index, period] of periods.entries())
    await printOutput((index ? ',' : '],"periods":[') + formatJson(period));
  await printOutput(`],${formatJson(otherMembers).slice(1)}\n`);
}

export const command = defineCommand({
  usage: 'FILE... [flags]',
  summary: 'Who led the discussion in each period',
  flags: {
    json: booleanFlag('Print every comment, person and period as JSON'),
    top: integerFlag('N', 'How many leaders the table shows for each period (5)', { min: 1, max: 9999 }),
    portraits: booleanFlag('Add what the leaders stood for, and their rank ranges'),
    acrossThreads: booleanFlag('Add the people who lead in several threads'),
    ...outputFlags,
    ...analysisFlags,
  },
  async run(files, values) {
    const { json, top = 5, portraits, acrossThreads } = values;
    const destinations = planOutputs(files, values);
    const { engine, ...context } = await loadAnalysis(files, values);
    await writeOutputs(engine, context, destinations);
    if (json) await printResultJson(engine, context, { portraits, acrossThreads });
    else await printLeaders(engine, context.summary, { limit: top, portraits, acrossThreads });
  },
});
