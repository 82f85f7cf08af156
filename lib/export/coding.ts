// Writes the coding sheet that coders fill in, and reads completed sheets.
import type { Engine, RequestOptions } from '../../wasm/engine';
import { type CodingQuestion, codingAnswers, type SampleOptions } from '../../wasm/protocol/coding';
import { type ColumnSpec, readTable, type Source } from '../import';
import { createColumnFinder, normalizeColumnName } from '../import/column-names';
import { InputError, type Language } from '../messages';
import type { Coder } from '../project/schema';
import type { ByteStream } from './context';
import { streamFromEngine } from './engine-stream';
import { streamWorkbook } from './workbook';

export interface CodingSheetOptions extends SampleOptions {
  kind: 'csv' | 'xlsx';
  language: Language;
  /** The threads and dates from which the sample is drawn, as `formatScope` words them. */
  scope: string;
}

const questionTexts: Record<Language, Record<CodingQuestion, string>> = {
  en: {
    sentiment: 'What is its sentiment? positive / neutral / negative',
    agreement: 'Does it agree with the earlier text? agree / neutral / disagree',
  },
  zh: { sentiment: '它的情感倾向是？正面 / 中性 / 负面', agreement: '它是否赞同前一条？赞同 / 不明确 / 反对' },
};

/** Draws a sample and yields it as a sheet with an empty `label` column, and `scope` in its first row. */
export async function* streamCodingSheet(
  engine: Engine,
  { kind, language, scope, ...sampleOptions }: CodingSheetOptions,
  options: RequestOptions = {},
): ByteStream {
  const items = await engine.sendRequest('drawCodingSample', sampleOptions, options);
  const table = {
    header: ['item', 'earlier_text', 'text', 'question', 'label', 'scope'],
    rows: items.map(({ code, question, parent, text }, row) => [
      code,
      parent,
      text,
      questionTexts[language][question],
      null,
      row === 0 ? scope : null,
    ]),
  };
  if (kind === 'csv') yield* streamFromEngine(engine, { format: 'csv', table }, options);
  else yield* streamWorkbook(engine, { sample: table }, options, { wrap: true });
}

/** The space-separated spellings of each answer, in the order of `codingAnswers`: for any question, then by question. */
const sharedSpellings = ['+ 1 +1', '0 = neutral neu 中性 中立 中', '- -1'];
const spellingsByQuestion: Record<CodingQuestion, string[]> = {
  sentiment: [
    'positive pos p 正面 正向 正 积极 積極 褒义',
    'none mixed',
    'negative neg 负面 负向 负 消极 負面 負向 負 消極 贬义',
  ],
  agreement: [
    'agree agrees agreed agreement a yes y support 赞同 同意 支持 赞成 是 贊同 贊成',
    'unclear neither unsure none 不明确 不清楚 不确定 不明確',
    'disagree disagrees disagreed disagreement d no oppose 反对 不同意 不赞同 不赞成 否 反對 不贊同',
  ],
};

const blankLabels = ['', 'na', 'n/a', '?'];

/** Folds case, width and dashes, and strips a leading apostrophe, trailing punctuation and a zero fraction. */
const normalizeCell = (cell: string): string =>
  cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replace(/^['\s]+|([.,]0+|[.。!\s]+)$/g, '');

/** Returns the index in `codingAnswers[question]` of the answer that `cell` spells, or -1. */
function parseAnswer(question: CodingQuestion, cell: string): number {
  const word = normalizeCell(cell);
  return spellingsByQuestion[question].findIndex((spellings, answer) =>
    `${spellings} ${sharedSpellings[answer]}`.split(' ').includes(word),
  );
}

const labelSynonyms = ['label', 'answer', 'coding', 'rating', '标签', '标注', '答案', '编码'];
const coderSynonyms = ['coder', 'rater', 'annotator', '编码员', '标注者'];
const sheetColumns: Record<string, ColumnSpec> = {
  item: { synonyms: ['item id', '条目', '编号'] },
  label: { synonyms: labelSynonyms, optional: true },
  coder: { synonyms: coderSynonyms, optional: true },
};
const numberedColumnPattern = new RegExp(`^(${[...labelSynonyms, ...coderSynonyms].join('|')})(\\d+|[a-z])$`);
/** Distinguishes the keys of a file's other columns from those of `sheetColumns`, and from `row`. */
const otherColumnPrefix = 'column:';

/** Returns `sheetColumns` and every other column of `columnNames`, any of which may hold a coder's labels. */
function getColumnSpecs(columnNames: string[]): Record<string, ColumnSpec> {
  const findColumn = createColumnFinder(columnNames);
  const usedNames = Object.entries(sheetColumns).map(([name, { synonyms = [] }]) =>
    findColumn([name, ...synonyms].join('|')),
  );
  const otherNames = columnNames.filter(
    (name) => ![...usedNames, 'text', 'earlier_text', 'question', 'scope'].includes(name),
  );
  const otherSpecs = otherNames.map((name) => [otherColumnPrefix + name, { synonyms: [name], optional: true }]);
  return { ...sheetColumns, ...Object.fromEntries(otherSpecs) };
}

const isBlankLabel = (cell: string): boolean => blankLabels.includes(normalizeCell(cell));

/** Returns whether most of the non-blank `cells` spell an answer. Numbers do not count: they may be any measure. */
function containsAnswers(cells: string[], questions: (CodingQuestion | null)[]): boolean {
  const answers = cells.filter(
    (cell, index) => questions[index] && !/\d/.test(cell) && parseAnswer(questions[index], cell) >= 0,
  );
  return 2 * answers.length > cells.filter((cell) => !isBlankLabel(cell)).length;
}

/**
 * Reads the coders in `source`: one for each column of labels, or for each name in the column `coder`. Skips blank
 * labels; throws for an unknown item, or an unknown or conflicting label.
 */
export async function readCoders(engine: Engine, source: Source): Promise<Coder[]> {
  const file = source.name;
  const rows = await readTable(engine, source, getColumnSpecs);
  const codes = rows.map(({ item }) => normalizeCell(item));
  const questions = await engine.sendRequest('getCodingQuestions', { codes });
  const answersByCoder = new Map<string, Map<string, number>>();
  for (const column of ['label', ...Object.keys(rows[0] ?? {}).filter((key) => key.startsWith(otherColumnPrefix))]) {
    const header = column.slice(otherColumnPrefix.length);
    const isNumbered = numberedColumnPattern.test(normalizeColumnName(header));
    if (
      column !== 'label' &&
      !isNumbered &&
      !containsAnswers(
        rows.map((cells) => cells[column]),
        questions,
      )
    )
      continue;
    for (const [rowIndex, cells] of rows.entries()) {
      const [code, question, label] = [codes[rowIndex], questions[rowIndex], cells[column]];
      if (isBlankLabel(label) || code === 'item') continue;
      const errorValues = { file, row: String(cells.row), item: cells.item, label };
      if (!question) throw new InputError('unknown_item', errorValues);
      const answer = parseAnswer(question, label);
      if (answer < 0) {
        const allowed = codingAnswers[question].join(', ');
        throw new InputError('unknown_coder_label', { ...errorValues, question, allowed });
      }
      const owner = cells.coder || file.replace(/\.\w+$/, '');
      const coderName = isNumbered ? `${owner} ${header.replace(/^label[ _]?/i, '')}` : header || owner;
      const answers = answersByCoder.get(coderName) ?? new Map<string, number>();
      if ((answers.get(code) ?? answer) !== answer) throw new InputError('conflicting_coder_labels', errorValues);
      answersByCoder.set(coderName, answers.set(code, answer));
    }
  }
  if (answersByCoder.size === 0) throw new InputError('no_labels', { file });
  return [...answersByCoder].map(([name, answers]) => ({ name, labels: [...answers] }));
}
