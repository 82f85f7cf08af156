import { readLabeledTexts } from '../../lib/import/labels';
import { loadEngine } from '../../wasm/node-engine';
import type { Sentiment } from '../../wasm/protocol/common';
import {
  type CrossValidationReport,
  minReliableLabelCount,
  sentimentMethods,
  type TrainingResult,
} from '../../wasm/protocol/train';
import { defineCommand, UsageError } from '../command';
import { checkWritable, forceFlag, saveFile } from '../files';
import { booleanFlag, choiceFlag, stringFlag } from '../flags';
import { createFileSource } from '../input';
import {
  formatPercentagePoints,
  formatTable,
  printDiagnostics,
  printJson,
  printMessage,
  printOutput,
} from '../terminal';

interface TrainOutput {
  classes: Sentiment[];
  counts: number[];
  /** Absent under `--compare-indexes`. */
  kept?: string;
  trials: { accuracy: number; confusion: number[][]; macroF1: number; method: string; seconds: number }[];
}

type Report = CrossValidationReport<string> & { kept?: string };

const serializeReport = ({ classes, counts, kept, trials }: Report): TrainOutput => ({
  classes,
  counts,
  kept,
  trials: trials.map(({ accuracy, confusion, macroF1, method, seconds }) => ({
    accuracy,
    confusion,
    macroF1,
    method,
    seconds,
  })),
});

function formatReport({ classes, trials }: Report): string {
  const metricsTable = formatTable(
    ['Method', 'Accuracy', 'Macro-F1', 'Seconds'],
    trials.map(({ method, accuracy, macroF1, seconds }) => [
      method,
      formatPercentagePoints(accuracy),
      formatPercentagePoints(macroF1),
      seconds.toFixed(2),
    ]),
  );
  const confusionTables = trials.map(({ method, confusion }) =>
    formatTable(
      [`${method} took`, ...classes.map((sentiment) => `for ${sentiment}`)],
      confusion.map((counts, actualClass) => [classes[actualClass], ...counts]),
    ),
  );
  return [metricsTable, ...confusionTables].join('\n');
}

/** Compares the saved model's macro-F1 with the lexicon's. */
function formatModelSelection({ trials, kept }: TrainingResult): string {
  if (kept === 'lexicon')
    return 'The model keeps to the word lists: it changes only the sentiment classes that your labels never use.';
  const lexiconF1 = trials[0].macroF1;
  const modelF1 = trials.find(({ method }) => method === kept)?.macroF1 ?? 0;
  const comparison = `macro-F1 ${formatPercentagePoints(modelF1)} against ${formatPercentagePoints(lexiconF1)}`;
  return modelF1 < lexiconF1
    ? `Warning: ${kept} does worse than the word lists (${comparison}).`
    : `Kept ${kept}: ${comparison} for the word lists.`;
}

export const command = defineCommand({
  usage: 'LABELS --out MODEL',
  summary: 'Train a sentiment model from a table with the columns text and label (up to 150,000 rows)',
  flags: {
    out: stringFlag('FILE', 'Where to save the model'),
    method: choiceFlag('NAME', 'Keep this one and not the best', sentimentMethods),
    compareIndexes: booleanFlag('Only compare the orientation network with each index and with words'),
    json: booleanFlag('Print the figures as JSON'),
    force: forceFlag,
  },
  async run(files, { out, method, compareIndexes, json, force }) {
    if (files.length !== 1) throw new UsageError(`Expected one file of labelled texts; received ${files.length}.`);
    if (compareIndexes && (out || method))
      throw new UsageError('--compare-indexes saves no model, so it cannot be combined with --out or --method.');
    if (!compareIndexes && !out) throw new UsageError('--out FILE is required: it is where the model is saved.');
    if (out) checkWritable(out, force);

    const engine = await loadEngine();
    const { items: labels, diagnostics } = await readLabeledTexts(engine, createFileSource(files[0]));
    printDiagnostics(diagnostics);
    const printReport = (report: Report): Promise<void> =>
      json ? printJson(serializeReport(report)) : printOutput(formatReport(report));
    if (!out) return printReport(await engine.sendRequest('compareOrientationMethods', { labels }));

    const result = await engine.sendRequest('trainSentimentModel', { labels, method });
    await saveFile(out, result.model, force);
    await printReport(result);
    if (!method && result.kept === 'lexicon')
      printMessage('No method beat the word lists. More labels may change that.');
    printMessage(formatModelSelection(result));
    if (labels.length < minReliableLabelCount) printMessage('With so few labels these figures are rough.');
  },
});
