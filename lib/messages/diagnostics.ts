// The catalogue of diagnostic codes: for each, the values that it carries and its wording in English and Chinese.
import { type Language, listCodes, type MessageValues, type RequiredValues, type Wording } from './wording';

/** Reports input that was skipped, repaired or inferred. The public interfaces list these as `problems`. */
export interface Diagnostic {
  /** A `DiagnosticCode`, unless it comes from a project file that another release saved. */
  code: string;
  /** The number of occurrences. */
  count: number;
  /** The English wording. */
  message: string;
  values: Record<string, string>;
  /** The first few occurrences, as row numbers of the user's file. */
  rows: number[];
}

/** Declares a diagnostic with the values `Name`. Its wording also receives the formatted number of occurrences. */
const defineDiagnostic = <Name extends string = never>(
  en: Wording<NoInfer<Name>, string>['en'],
  zh: Wording<NoInfer<Name>, string>['zh'],
): Wording<Name, string> => ({ en, zh });

/** The diagnostics of a discussion. The English must equal the engine's `message`, which a test checks. */
const engineDiagnostics = {
  skipped_tables: defineDiagnostic<'names'>(
    ({ names }, count) => `Files or sheets left out because they hold no comments: ${count} (${names}).`,
    ({ names }, count) => `${count} 个文件或工作表不含评论，已跳过：${names}。`,
  ),
  hidden_sheets: defineDiagnostic<'names'>(
    ({ names }, count) => `Hidden sheets, left out: ${count} (${names}).`,
    ({ names }, count) => `${count} 个隐藏的工作表已跳过：${names}。`,
  ),
  caption_tables: defineDiagnostic<'names'>(
    ({ names }, count) =>
      `Files or sheets of danmaku (on-screen captions), left out: ${count} (${names}). Open one alone to read it.`,
    ({ names }, count) => `${count} 个文件或工作表是弹幕，已跳过：${names}。单独打开即可读取。`,
  ),
  guessed_encoding: defineDiagnostic<'encoding'>(
    ({ encoding }) => `The text is not UTF-8 and was read as ${encoding}. If it looks garbled, specify the encoding.`,
    ({ encoding }) => `文本不是 UTF-8，已按 ${encoding} 读取。如有乱码，请指定编码。`,
  ),
  title_rows: defineDiagnostic(
    (_, count) => `Rows above the header, left out: ${count}.`,
    (_, count) => `表头上方有 ${count} 行，已跳过。`,
  ),
  no_header: defineDiagnostic(
    () => 'There is no header row, so the columns were told apart by their values.',
    () => '没有表头，各列的用途根据取值判断。',
  ),
  short_header: defineDiagnostic<'columns'>(
    ({ columns }) =>
      `The header has fewer names than the rows have cells, so it was aligned by the values. Unnamed: ${columns}.`,
    ({ columns }) => `表头的列名少于各行的单元格，已根据取值对齐。没有列名的列：${columns}。`,
  ),
  guessed_columns: defineDiagnostic<'columns'>(
    ({ columns }) => `Chosen by their values, not their names: ${columns}.`,
    ({ columns }) => `以下各列根据取值而非列名判断：${columns}。`,
  ),
  rejected_columns: defineDiagnostic<'columns'>(
    ({ columns }) => `Not used, because their values do not fit the role that their names suggest: ${columns}.`,
    ({ columns }) => `以下各列的取值与列名所示的用途不符，未使用：${columns}。`,
  ),
  reply_columns: defineDiagnostic<'columns'>(
    ({ columns }) => `Each row also holds a reply to its comment, read from: ${columns}.`,
    ({ columns }) => `每行还含有对该评论的回复，读自：${columns}。`,
  ),
  embedded_replies: defineDiagnostic<'columns'>(
    ({ columns }, count) => `Replies read from a list inside a cell: ${count} (${columns}).`,
    ({ columns }, count) => `${count} 条回复读自单元格内的列表：${columns}。`,
  ),
  private_columns: defineDiagnostic<'columns'>(
    ({ columns }) => `Columns of e-mail or IP addresses, not read: ${columns}.`,
    ({ columns }) => `以下各列是电子邮件或 IP 地址，未读取：${columns}。`,
  ),
  markup_removed: defineDiagnostic(
    (_, count) => `Texts whose HTML tags or entities were turned into plain text: ${count}.`,
    (_, count) => `${count} 条文本中的 HTML 标签或实体已转为纯文本。`,
  ),
  repeated_headers: defineDiagnostic(
    (_, count) => `Repeats of the header, left out: ${count}.`,
    (_, count) => `表头重复出现 ${count} 次，已跳过。`,
  ),
  stray_quotes: defineDiagnostic(
    (_, count) => `Rows with an unpaired quotation mark, read as written: ${count}.`,
    (_, count) => `${count} 行含有不成对的引号，已按原样读取。`,
  ),
  long_rows: defineDiagnostic(
    (_, count) => `Rows with more cells than the header, whose surplus was joined to the text: ${count}.`,
    (_, count) => `${count} 行的单元格多于表头，多出的部分已并入正文。`,
  ),
  short_rows: defineDiagnostic(
    (_, count) => `Rows with fewer cells than the header, or cut short: ${count}.`,
    (_, count) => `${count} 行的单元格少于表头，或不完整。`,
  ),
  shifted_rows: defineDiagnostic(
    (_, count) => `Rows whose cells are shifted into other columns, realigned: ${count}.`,
    (_, count) => `${count} 行的单元格错位，已重新对齐。`,
  ),
  bad_lines: defineDiagnostic(
    (_, count) => `Lines that are not valid JSON, or are cut short, left out: ${count}.`,
    (_, count) => `${count} 行不是有效的 JSON 或不完整，已跳过。`,
  ),
  skipped_records: defineDiagnostic<'names'>(
    ({ names }, count) => `Records outside the comments, left out: ${count} (${names}).`,
    ({ names }, count) => `${count} 条记录不在评论列表中，已跳过：${names}。`,
  ),
  empty_rows: defineDiagnostic(
    (_, count) => `Rows with no text, author, time or reply, left out: ${count}.`,
    (_, count) => `${count} 行没有正文、作者、时间和回复，已跳过。`,
  ),
  system_notices: defineDiagnostic(
    (_, count) => `System notices, left out: ${count}.`,
    (_, count) => `${count} 条系统通知已跳过。`,
  ),
  unpublished: defineDiagnostic(
    (_, count) => `Spam, trashed or unapproved comments, left out: ${count}.`,
    (_, count) => `${count} 条垃圾评论、回收站评论或未审核评论已跳过。`,
  ),
  private_replies: defineDiagnostic(
    (_, count) => `Private replies, left out: ${count}.`,
    (_, count) => `${count} 条私密回复已跳过。`,
  ),
  unfetched_comments: defineDiagnostic(
    (_, count) => `Comments that the export refers to but does not hold: ${count}.`,
    (_, count) => `导出文件提到但未包含的评论有 ${count} 条。`,
  ),
  duplicates: defineDiagnostic(
    (_, count) => `Repeats of an earlier comment, counted once: ${count}.`,
    (_, count) => `${count} 条评论与前面的重复，只计一次。`,
  ),
  repeated_ids: defineDiagnostic(
    (_, count) => `Different comments with the id of an earlier one, kept under a new id: ${count}.`,
    (_, count) => `${count} 条评论与另一条评论的 ID 相同，已改用新 ID 保留。`,
  ),
  missing_ids: defineDiagnostic(
    (_, count) => `Rows without an id, named by their row number: ${count}.`,
    (_, count) => `${count} 行没有 ID，已用行号代替。`,
  ),
  damaged_ids: defineDiagnostic(
    (_, count) =>
      `Rows whose ids a spreadsheet rounded (as in 5.2412E+15): ${count}. The comments are kept apart, but their reply links are lost. Open the original export, or import the id columns into the spreadsheet as text.`,
    (_, count) =>
      `${count} 行的 ID 被电子表格舍入（如 5.2412E+15）。这些评论不会被合并，但回复关系已丢失。请打开原始导出文件，或把 ID 列以文本格式导入电子表格。`,
  ),
  missing_parents: defineDiagnostic(
    (_, count) => `Replies to a comment that is not in the data, kept without a link: ${count}.`,
    (_, count) => `${count} 条回复的上级评论不在数据中，已保留但不建立关联。`,
  ),
  own_parents: defineDiagnostic(
    (_, count) => `Comments given as their own parent, read as top-level: ${count}.`,
    (_, count) => `${count} 条评论的上级是它自己，已视为一级评论。`,
  ),
  converted_parents: defineDiagnostic(
    (_, count) =>
      `Replies whose parent id is written differently from the ids (prefix, base or URL), linked: ${count}.`,
    (_, count) => `${count} 条回复的上级 ID 与评论 ID 写法不同（前缀、进制或网址），已建立关联。`,
  ),
  reply_cycles: defineDiagnostic(
    (_, count) => `Circles of replies, each broken at its earliest comment: ${count}.`,
    (_, count) => `${count} 组回复首尾相连，已在最早的一条处断开。`,
  ),
  replies_by_level: defineDiagnostic(
    (_, count) => `Replies linked to the nearest row above them of a higher level: ${count}.`,
    (_, count) => `${count} 条回复已关联到上方最近的上一级评论。`,
  ),
  replies_by_name: defineDiagnostic(
    (_, count) => `Replies linked to the latest comment of the person that they name: ${count}.`,
    (_, count) => `${count} 条回复已关联到所提到的人此前的最后一条评论。`,
  ),
  ties_by_file_order: defineDiagnostic(
    (_, count) => `Named replies whose target has the same time, so that the file's order decided: ${count}.`,
    (_, count) => `${count} 条点名回复与其对象时间相同，按文件中的顺序判定。`,
  ),
  unknown_names: defineDiagnostic(
    (_, count) => `Replies that name someone with no earlier comment there: ${count}.`,
    (_, count) => `${count} 条回复提到的人此前没有在该处发言。`,
  ),
  replies_before_parents: defineDiagnostic(
    (_, count) => `Replies dated before their parent, placed just after it: ${count}.`,
    (_, count) => `${count} 条回复的时间早于上级评论，已排在上级评论之后。`,
  ),
  no_replies: defineDiagnostic(
    () => 'No comment replies to another, so the ranking rests on mentions, quotations and similar wording.',
    () => '评论之间没有回复关系，排名依据的是提及、引用和用语相似。',
  ),
  replies_not_collected: defineDiagnostic<'setting'>(
    ({ setting }) => `The comments have replies that were not collected. Crawl again with ${setting} turned on.`,
    ({ setting }) => `这些评论有回复，但没有被采集。请启用 ${setting} 后重新采集。`,
  ),
  no_authors: defineDiagnostic(
    () => 'No authors are given, so comments are ranked but people are not.',
    () => '数据中没有作者，因此只对评论排名，不对人排名。',
  ),
  deleted_authors: defineDiagnostic(
    (_, count) => `Comments by deleted or unnamed authors, credited to nobody: ${count}.`,
    (_, count) => `${count} 条评论的作者已注销或匿名，不计入任何人名下。`,
  ),
  default_names: defineDiagnostic(
    (_, count) =>
      `Comments under a default name that many people share (such as "momo"), credited to nobody: ${count}.`,
    (_, count) => `${count} 条评论使用多人共用的默认昵称（如 momo），不计入任何人名下。`,
  ),
  automated_authors: defineDiagnostic(
    (_, count) => `Comments by bots or system accounts, which do not lead: ${count}.`,
    (_, count) => `${count} 条评论来自机器人或系统账号，这些账号不会成为意见领袖。`,
  ),
  empty_texts: defineDiagnostic(
    (_, count) => `Comments with no text, kept for their links: ${count}.`,
    (_, count) => `${count} 条评论没有正文，为保留回复关系而保留。`,
  ),
  no_times: defineDiagnostic(
    () => 'No times are given, so periods follow the order of the rows.',
    () => '数据中没有时间，阶段按行的顺序划分。',
  ),
  newest_first: defineDiagnostic(
    () => 'The rows run from newest to oldest, as replies precede their parents, so they were reversed.',
    () => '回复排在上级评论之前，说明各行由新到旧排列，已改为由旧到新。',
  ),
  unreadable_times: defineDiagnostic(
    (_, count) => `Times that are blank or cannot be read, placed by the rows around them: ${count}.`,
    (_, count) => `${count} 个时间为空或无法识别，已按相邻的行排序。`,
  ),
  outlying_times: defineDiagnostic(
    (_, count) => `Times far outside the rest, re-dated from the neighboring rows and replies: ${count}.`,
    (_, count) => `${count} 个时间远离其余时间，已根据相邻的行和回复重新估计。`,
  ),
  approximate_times: defineDiagnostic(
    (_, count) => `Times that are estimates, as from "2 years ago": ${count}. Periods are approximate.`,
    (_, count) => `${count} 个时间是估计值（如“2年前”），阶段划分只是近似。`,
  ),
  zone_assumed: defineDiagnostic<'zone'>(
    ({ zone }, count) => `Times that name no zone, read as ${zone}: ${count}.`,
    ({ zone }, count) => `${count} 个时间没有注明时区，已按 ${zone} 读取。`,
  ),
  unreadable_likes: defineDiagnostic(
    (_, count) => `Like counts that cannot be read, left blank: ${count}.`,
    (_, count) => `${count} 个点赞数无法识别，已留空。`,
  ),
  other_language: defineDiagnostic(
    (_, count) => `Comments in a language without a word list, ranked by their links alone: ${count}.`,
    (_, count) => `${count} 条评论所用的语言没有词表，只按回复关系排名。`,
  ),
  account_bursts: defineDiagnostic(
    (_, count) => `One-off accounts that replied in a burst, each burst counted as one responder: ${count}.`,
    (_, count) => `${count} 个只发言一次的账号在短时间内集中回复，每一批只算一位回应者。`,
  ),
  separate_audiences: defineDiagnostic(
    () =>
      'Few people write in more than one thread, so leaders may seem to rise and fall only because the threads come and go. Choose one thread, or time since each began.',
    () => '很少有人参与多个帖子，意见领袖的起落可能只是帖子的更替。请选择一个帖子，或按各帖子的开始时间对齐。',
  ),
};

/** The diagnostics of label files (lib/import/labels.ts). */
const labelDiagnostics = {
  no_label: defineDiagnostic(
    (_, count) => `Left out rows without a label (${count}).`,
    () => '已略去没有标注的行。',
  ),
  no_labelled_text: defineDiagnostic(
    (_, count) => `Left out rows without a text (${count}).`,
    () => '已略去没有文本的行。',
  ),
  unknown_comments: defineDiagnostic(
    (_, count) => `Left out labels of comments that are not in this discussion (${count}).`,
    () => '已略去不在本讨论中的评论的标注。',
  ),
  labels_matched_by_text: defineDiagnostic(
    (_, count) => `Matched labels by their text, because their id belongs to another comment here (${count}).`,
    (_, count) => `${count} 条标注的编号在本讨论中对应其他评论，已改按文本匹配。`,
  ),
  coder_updated: defineDiagnostic<'coder' | 'source'>(
    ({ coder, source }, count) =>
      `"${source}" was read as a new version of "${coder}"; labels changed or added: ${count}. If it is another coder's, give the file their name.`,
    ({ coder, source }, count) =>
      `“${source}”已作为“${coder}”的新版本读入，更改或新增 ${count} 条标注。若它来自另一位编码员，请用其姓名重命名文件。`,
  ),
  coder_may_be_copy: defineDiagnostic<'coder' | 'source'>(
    ({ coder, source }) =>
      `"${source}" was added as another coder, but may be a copy of "${coder}". If so, remove one: a copy inflates alpha.`,
    ({ coder, source }) =>
      `“${source}”已添加为另一位编码员，但可能是“${coder}”的副本。若是，请移除其一，否则 α 会偏高。`,
  ),
  unknown_authors: defineDiagnostic<'examples'>(
    ({ examples }, count) =>
      `Left out names that are not in this discussion (${count})${formatExamples(examples, count)}.`,
    ({ examples }) => `已略去不在本讨论中的名字，例如 ${examples}。`,
  ),
  shared_names: defineDiagnostic<'examples'>(
    ({ examples }, count) =>
      `Left out names that several people share (give their keys) (${count})${formatExamples(examples, count)}.`,
    ({ examples }) => `已略去多人同名的名字（请改用其标识），例如 ${examples}。`,
  ),
};

/** The number of rows that a diagnostic of a label file cites. */
export const maxLabelExampleCount = 3;

const formatExamples = (examples: string, count: string): string =>
  examples && `: ${examples}${Number(count.replaceAll(',', '')) > maxLabelExampleCount ? ' and others' : ''}`;

/** The groups of the catalogue. No code may occur in two of them. */
export const diagnosticGroups = { engineDiagnostics, labelDiagnostics };
const diagnostics = { ...engineDiagnostics, ...labelDiagnostics };

export type DiagnosticCode = keyof typeof diagnostics;
export type DiagnosticValues<Code extends DiagnosticCode> = RequiredValues<(typeof diagnostics)[Code]>;

export const diagnosticCodes = listCodes(diagnostics);
export const engineDiagnosticCodes = listCodes(engineDiagnostics);

export const isDiagnosticCode = (code: unknown): code is DiagnosticCode =>
  typeof code === 'string' && Object.hasOwn(diagnostics, code);

/** Returns the wording of a diagnostic in `language`, or its own `message` if its code is not in the catalogue. */
export function formatDiagnostic({ code, count, values, message }: Diagnostic, language: Language): string {
  if (!isDiagnosticCode(code)) return message;
  // The engine writes counts without digit grouping.
  const useGrouping = language === 'zh' || !Object.hasOwn(engineDiagnostics, code);
  return (diagnostics[code] as Wording<string, string>)[language](values, count.toLocaleString('en', { useGrouping }));
}

/** Creates a diagnostic whose `message` is the catalogue's English wording. */
export function createDiagnostic<Code extends DiagnosticCode>(
  code: Code,
  count: number,
  values: DiagnosticValues<Code>,
  rows: number[],
): Diagnostic {
  const diagnostic = { code, count, message: '', values: values as MessageValues, rows };
  return { ...diagnostic, message: formatDiagnostic(diagnostic, 'en') };
}
