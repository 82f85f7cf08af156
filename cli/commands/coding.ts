import type { CommentOutput } from '../../lib/api/results/common';
import { serializeComment } from '../../lib/api/serializers';
import { mergeCoders } from '../../lib/export/coders';
import { readCoders, streamCodingSheet } from '../../lib/export/coding';
import type { FindingText } from '../../lib/findings/effect';
import { formatReliabilityFinding } from '../../lib/findings/reliability';
import { formatScope } from '../../lib/findings/scope';
import type { Coder } from '../../lib/project/schema';
import {
  type CodingQuestion,
  type Concordance,
  codingAnswers,
  defaultSampleOptions,
  type KrippendorffAlpha,
  maxSampleOptions,
  type Reliability,
  type ReliabilityVerdict,
  type SampleOptions,
} from '../../wasm/protocol/coding';
import { defineCommand, UsageError } from '../command';
import { formatFinding } from '../community';
import { checkWritable, forceFlag, saveFile } from '../files';
import { booleanFlag, type Flag, type FlagValues, integerFlag, repeatableFlag, stringFlag } from '../flags';
import { createFileSource } from '../input';
import { analysisFlags, loadAnalysis } from '../load-analysis';
import { checkNotInput, languageFlag } from '../output';
import { formatPercent, formatTable, printDiagnostics, printJson, printMessage, printOutput } from '../terminal';

interface AlphaOutput {
  high: number | null;
  low: number | null;
  observed: number;
  units: number;
  value: number | null;
}

interface ConcordanceOutput {
  alpha: AlphaOutput;
  confusion: number[][];
}

interface ReliabilityOutput {
  amongCoders: AlphaOutput;
  byCoder: ConcordanceOutput[];
  differences: { comment: CommentOutput; ours: number; parent: CommentOutput | null; theirs: number }[];
  finding: FindingText;
  items: number;
  threads: number;
  verdict: ReliabilityVerdict;
  withAll: ConcordanceOutput;
}

interface CodingOutput {
  coders: string[];
  agreement: ReliabilityOutput | null;
  tone: ReliabilityOutput | null;
}

function serializeAlpha({ high, low, observed, units, value }: KrippendorffAlpha): AlphaOutput {
  return { high, low, observed, units, value };
}

function serializeConcordance({ alpha, confusion }: Concordance): ConcordanceOutput {
  return { alpha: serializeAlpha(alpha), confusion };
}

const serializeReliability = (question: CodingQuestion, reliability: Reliability): ReliabilityOutput => ({
  amongCoders: serializeAlpha(reliability.amongCoders),
  byCoder: reliability.byCoder.map(serializeConcordance),
  differences: reliability.differences.map(({ comment, parent, majorityAnswer, predictedAnswer }) => ({
    comment: serializeComment(comment),
    ours: predictedAnswer,
    parent: parent && serializeComment(parent),
    theirs: majorityAnswer,
  })),
  finding: formatReliabilityFinding(question, reliability, 'en'),
  items: reliability.itemCount,
  threads: reliability.threadCount,
  verdict: reliability.verdict,
  withAll: serializeConcordance(reliability.pooled),
});

const formatAlphaRow = (label: string, alpha: KrippendorffAlpha): (string | number)[] => [
  label,
  alpha.units,
  formatPercent(alpha.observed, 0),
  alpha.value?.toFixed(3) ?? '–',
  alpha.low === null ? '' : `${alpha.low.toFixed(2)} to ${alpha.high?.toFixed(2)}`,
];

function formatReliability(question: CodingQuestion, coderNames: string[], reliability: Reliability): string {
  const concordances = reliability.byCoder
    .map((concordance, index) => ({ ...concordance, name: coderNames[index] }))
    .filter(({ alpha }) => alpha.units);
  const hasSeveralCoders = concordances.length > 1;
  if (hasSeveralCoders) concordances.push({ ...reliability.pooled, name: 'All coders' });
  const alphaRows = concordances.map(({ name, alpha }) => formatAlphaRow(`${name} and Bellwether`, alpha));
  if (hasSeveralCoders) alphaRows.push(formatAlphaRow('The coders alone', reliability.amongCoders));
  const confusionTables = concordances.map(({ name, confusion }) =>
    formatTable(
      [`${name} \\ Bellwether`, ...codingAnswers[question]],
      confusion.map((counts, row) => [codingAnswers[question][row], ...counts]),
    ),
  );
  const title = question === 'sentiment' ? 'Sentiment' : 'Agreement';
  return [
    formatFinding(formatReliabilityFinding(question, reliability, 'en')),
    formatTable([title, 'Items', 'Same', 'Alpha', '95% interval'], alphaRows),
    ...confusionTables,
  ].join('\n');
}

const createSampleFlag = (option: keyof SampleOptions, help: string): Flag<number> =>
  integerFlag('N', `${help} (${defaultSampleOptions[option]})`, { min: 0, max: maxSampleOptions[option] });

const flags = {
  out: stringFlag('FILE', 'Write a blind sample for coders to label, as .xlsx or .csv'),
  comments: createSampleFlag('comments', 'Comments in the sample, for sentiment'),
  pairs: createSampleFlag('pairs', 'Reply pairs in the sample, for agreement'),
  seed: createSampleFlag('seed', 'The same seed draws the same sample'),
  language: languageFlag,
  force: forceFlag,
  labels: repeatableFlag('FILE', 'A sample that was filled in (repeatable)'),
  json: booleanFlag('Print the comparison as JSON'),
  ...analysisFlags,
};

async function writeCodingSheet(files: string[], path: string, values: FlagValues<typeof flags>): Promise<void> {
  const { comments, pairs, seed, language = 'en', force } = { ...defaultSampleOptions, ...values };
  const kind = path.toLowerCase().split('.').pop();
  if (kind !== 'csv' && kind !== 'xlsx') throw new UsageError(`--out ${path} must end in .xlsx or .csv.`);
  checkNotInput(path, files);
  checkWritable(path, force);
  const { engine, summary } = await loadAnalysis(files, values);
  const scope = formatScope(summary, language);
  await saveFile(path, streamCodingSheet(engine, { comments, pairs, seed, kind, language, scope }), force);
  printMessage(`Scope: ${formatScope(summary, 'en')}`);
  printMessage(`Wrote the sample to ${path}. Have each coder fill in the column "label" of their own copy.`);
}

async function printReliability(files: string[], values: FlagValues<typeof flags>): Promise<void> {
  const { engine } = await loadAnalysis(files, values);
  const sheets: Coder[] = [];
  for (const path of values.labels ?? []) sheets.push(...(await readCoders(engine, createFileSource(path))));
  const { coders, diagnostics } = mergeCoders([], sheets);
  printDiagnostics(diagnostics);
  const coderNames = coders.map(({ name }) => name);
  const result = await engine.sendRequest('computeReliability', { coders: coders.map(({ labels }) => labels) });
  if (values.json)
    return printJson<CodingOutput>({
      coders: coderNames,
      agreement: result.agreement && serializeReliability('agreement', result.agreement),
      tone: result.sentiment && serializeReliability('sentiment', result.sentiment),
    });
  const sections = (['sentiment', 'agreement'] as const).flatMap((question) =>
    result[question] ? [formatReliability(question, coderNames, result[question])] : [],
  );
  await printOutput(sections.join('\n'));
}

export const command = defineCommand({
  usage: 'FILE... (--out SAMPLE | --labels FILLED...) [flags]',
  summary: "Check sentiment and agreement against coders' labels",
  flags,
  async run(files, values) {
    if (!values.out === !values.labels)
      throw new UsageError('Exactly one of --out (to draw a sample) and --labels (to check one) is required.');
    await (values.out ? writeCodingSheet(files, values.out, values) : printReliability(files, values));
  },
});
