import { readLabeledTexts, readSentimentLabels } from '../../../lib/import/labels';
import type { Diagnostic } from '../../../wasm/protocol/common';
import type { SentimentMethod, TrainingResult } from '../../../wasm/protocol/train';
import type { OperationContext } from '../../worker/operations-context';

export const readLabels = (
  { engine, options }: OperationContext,
  { file }: { file: File },
): ReturnType<typeof readSentimentLabels> => readSentimentLabels(engine, file, options);

export async function trainOnFile(
  { engine, options }: OperationContext,
  { file, method }: { file: File; method?: SentimentMethod },
): Promise<TrainingResult & { diagnostics: Diagnostic[] }> {
  const { items: labels, diagnostics } = await readLabeledTexts(engine, file, options);
  return { ...(await engine.sendRequest('trainSentimentModel', { labels, method }, options)), diagnostics };
}
