// The catalogue of error codes: for each, the values that it carries and its wording in English and Chinese.
import { type Language, listCodes, type MessageValues, type RequiredValues, type Wording } from './wording';

/** Declares an error with the values `Name`. Its wording also receives the English message of the thrower, if any. */
const defineError = <Name extends string = never>(
  en: Wording<NoInfer<Name>, string | undefined>['en'],
  zh: Wording<NoInfer<Name>, string | undefined>['zh'],
): Wording<Name, string | undefined> => ({ en, zh });

/** The errors of `ErrorCode` in core/support/error.hpp. */
const engineErrors = {
  bad_request: defineError(
    (_, message) => message ?? 'The request is not valid.',
    (_, message) => `请求无效。${message ?? ''}`,
  ),
  internal: defineError(
    (_, message) => message ?? 'An internal error occurred.',
    (_, message) => `内部错误。${message ?? ''}`,
  ),
  out_of_memory: defineError(
    () => 'Memory ran out, and the analysis has been restarted. Close other tabs, or open a smaller file.',
    () => '内存不足，分析已重新启动。请关闭其他标签页，或打开较小的文件。',
  ),
  bad_words: defineError(
    (_, message) => message ?? 'The language data is missing or corrupt. Rebuild it.',
    () => '语言数据缺失或已损坏，请重新构建。',
  ),
  nothing_open: defineError(
    () => 'No discussion is open.',
    () => '还没有打开讨论。',
  ),
  no_comments: defineError(
    () => 'There are no comments to read.',
    () => '没有可读取的评论。',
  ),
  bad_parent: defineError(
    () => 'The parent of a comment is not an earlier comment of the same thread.',
    () => '有评论回复的对象不是同一帖子中更早的评论。',
  ),
  ambiguous_dates: defineError<'value' | 'row'>(
    ({ value, row }) =>
      `The date ${value} in row ${row} is ambiguous, and no other date determines the order. Specify whether the day, month or year comes first.`,
    ({ value, row }) => `第 ${row} 行的日期 ${value} 有歧义，其他日期也无法判定。请选择年、月、日哪个在前。`,
  ),
  unclosed_quote: defineError<'row'>(
    ({ row }) => `The quotation mark in row ${row} is never closed. The file may be truncated.`,
    ({ row }) => `第 ${row} 行的引号没有闭合，文件可能不完整。`,
  ),
  row_too_long: defineError<'row'>(
    ({ row }) =>
      `Row ${row} exceeds the limit of 16 MB for a row (1 MB for one text). It may have an unclosed quotation mark.`,
    ({ row }) => `第 ${row} 行超过每行 16 MB（单条文本 1 MB）的上限，那里可能有未闭合的引号。`,
  ),
  text_too_long: defineError<'row'>(
    ({ row }) => `Row ${row} has a text longer than the limit of 1 MB.`,
    ({ row }) => `第 ${row} 行的文本超过 1 MB 的上限。`,
  ),
  too_deep: defineError(
    () => 'The data is nested deeper than the limit of 5,000 levels.',
    () => '数据嵌套超过 5,000 层的上限。',
  ),
  too_many_comments: defineError(
    () => 'There are more comments than the limit of 2,000,000. Split the data.',
    () => '评论超过 2,000,000 条的上限。请拆分数据。',
  ),
  too_many_words: defineError(
    () => 'The texts contain too many distinct words to analyze.',
    () => '文本中不同的词太多，无法分析。',
  ),
  empty_scope: defineError(
    () => 'No comment falls within the chosen thread and dates.',
    () => '所选帖子和日期范围内没有评论。',
  ),
  too_many_periods: defineError<'limit'>(
    ({ limit }) => `These settings produce more than ${limit} periods. Choose longer periods.`,
    ({ limit }) => `阶段数超过上限 ${limit}，请选择更长的阶段。`,
  ),
  too_few_labels: defineError<'least' | 'count'>(
    ({ least, count }) => `Training needs at least ${least} labels; received ${count}.`,
    ({ least, count }) => `训练至少需要 ${least} 条标注，目前有 ${count} 条。`,
  ),
  too_few_texts: defineError(
    () => 'The labeled texts are nearly all identical. Label at least 5 distinct texts.',
    () => '已标注的文本几乎都相同。请至少标注 5 条不同的文本。',
  ),
  one_class: defineError(
    () => 'Every label has the same sentiment. Training needs two or three sentiment classes.',
    () => '所有标注都是同一种情感倾向。训练需要两种或三种情感倾向。',
  ),
  rare_class: defineError<'least'>(
    ({ least }) => `Training needs at least ${least} texts of each sentiment class that is used.`,
    ({ least }) => `用到的每种情感倾向至少需要 ${least} 条标注。`,
  ),
  no_seeds: defineError(
    () => 'The orientation indexes need both positive and negative lexicon words to occur in the texts.',
    () => '语义倾向指数需要文本中同时出现词表里的褒义词和贬义词。',
  ),
  bad_model: defineError(
    (_, message) => message ?? 'This is not a Bellwether sentiment model, or it is corrupt.',
    () => '这不是 Bellwether 的情感模型，或者文件已损坏。',
  ),
  newer_model: defineError(
    () => 'This sentiment model was saved by a newer Bellwether. Update to open it.',
    () => '这个情感模型由更新版本的 Bellwether 生成，请用该版本打开。',
  ),
  one_side: defineError<'least'>(
    ({ least }) => `All labeled authors have the same stance. Label at least ${least} authors with each stance.`,
    ({ least }) => `已标注的人立场都相同。请为每种立场至少标注 ${least} 人。`,
  ),
  too_few_people: defineError<'least' | 'for' | 'against'>(
    (values) =>
      `Each stance needs at least ${values.least} labeled authors; received ${values.for} for and ${values.against} against.`,
    (values) => `每种立场至少需要标注 ${values.least} 人，目前支持 ${values.for} 人、反对 ${values.against} 人。`,
  ),
  project_damaged: defineError<'cause'>(
    ({ cause }) => `The project file is damaged: ${cause}.`,
    () => '项目文件已损坏：它不完整，或在保存后被改动过。',
  ),
};

/** The errors of decoding a file into tables (lib/import). */
const importErrors = {
  empty_file: defineError(
    () => 'The file is empty.',
    () => '文件是空的。',
  ),
  binary_file: defineError(
    () => 'This is not a table or a text file. Open CSV, Excel, Parquet, JSON, JSON Lines, XML, mbox or a chat log.',
    () => '这不是表格或文本文件。请打开 CSV、Excel、Parquet、JSON、JSON Lines、XML、mbox 或聊天记录。',
  ),
  other_document: defineError<'format'>(
    ({ format }) =>
      `This file's format, ${format}, is not supported. Unpack it, or export its comments as CSV, xlsx or JSON.`,
    ({ format }) => `不支持此文件的格式（${format}）。请先解压，或把其中的评论导出为 CSV、xlsx 或 JSON。`,
  ),
  encrypted_workbook: defineError(
    () => 'The workbook is protected by a password. Save a copy without one.',
    () => '此工作簿设有密码。请另存一份不带密码的副本。',
  ),
  damaged_parquet: defineError<'reason'>(
    ({ reason }) =>
      `The Parquet file is damaged, or compressed with a codec other than Snappy, gzip or zstd (${reason}).`,
    ({ reason }) => `Parquet 文件已损坏，或使用了 Snappy、gzip、zstd 以外的压缩方式（${reason}）。`,
  ),
  bad_mail: defineError<'row' | 'reason'>(
    ({ row, reason }) => `Message ${row} of the mailbox cannot be read (${reason}).`,
    ({ row, reason }) => `邮箱中的第 ${row} 封邮件无法读取（${reason}）。`,
  ),
  web_page: defineError(
    () => 'This is a web page, not an export. Copy its comments into a table first.',
    () => '这是网页，不是导出的数据。请先把评论复制到表格里。',
  ),
  damaged_archive: defineError(
    () => 'The archive is damaged (truncated, or its checksum does not match) or encrypted.',
    () => '压缩包已损坏（不完整或校验和不符）或已加密。',
  ),
  damaged_workbook: defineError(
    () => 'The workbook cannot be read. Save it again as xlsx or CSV.',
    () => '无法读取此工作簿。请重新另存为 xlsx 或 CSV。',
  ),
  long_window: defineError(
    () => 'The file is corrupt, or must first be decompressed with: zstd -d --long=31',
    () => '文件已损坏，或需要先用 zstd -d --long=31 解压。',
  ),
  cut_short: defineError(
    () => 'The file is truncated: it ends in the middle of the data.',
    () => '数据在中途结束，文件不完整。',
  ),
  bad_json: defineError<'row' | 'reason'>(
    ({ row, reason }) => `The JSON from line ${row} is not valid. ${reason}`.trim(),
    ({ row }) => `从第 ${row} 行开始的 JSON 无效。`,
  ),
  missing_column: defineError<'column' | 'columns'>(
    ({ column, columns }) => `There is no ${column} column. The columns found are: ${columns}.`,
    ({ column, columns }) => `找不到${column === 'text' ? '正文' : ` ${column} `}列。现有的列：${columns}。`,
  ),
  implausible_text: defineError<'column' | 'columns'>(
    ({ column, columns }) =>
      `The column ${column} holds numbers, dates, codes or lists, not comments. Specify the text column. The columns found are: ${columns}.`,
    ({ column, columns }) =>
      `${column} 列的内容是数字、日期、代码或列表，不是评论。请指定正文列。现有的列：${columns}。`,
  ),
  unknown_encoding: defineError<'encoding'>(
    ({ encoding }) => `There is no encoding called ${encoding}.`,
    ({ encoding }) => `没有名为 ${encoding} 的编码。`,
  ),
  unknown_zone: defineError<'zone'>(
    ({ zone }) =>
      `There is no time zone called ${zone}. Specify a name such as Asia/Shanghai, or an offset such as +08:00.`,
    ({ zone }) => `没有名为 ${zone} 的时区。请填写 Asia/Shanghai 这样的名称，或 +08:00 这样的时差。`,
  ),
  unknown_sheet: defineError<'sheet' | 'sheets'>(
    ({ sheet, sheets }) => `There is no sheet called ${sheet}. Its sheets are: ${sheets}.`,
    ({ sheet, sheets }) => `没有名为 ${sheet} 的工作表。现有的工作表：${sheets}。`,
  ),
  too_large: defineError<'limit'>(
    ({ limit }) =>
      `The decompressed data exceeds the limit of ${limit} (1 GB for CSV and JSON Lines, 256 MB for JSON, XML and workbooks).`,
    ({ limit }) => `数据解压后超过 ${limit} 的上限（CSV 和 JSON Lines 为 1 GB，其他格式为 256 MB）。`,
  ),
  packed_too_tightly: defineError(
    () => 'The decompressed data exceeds the limit of 200 times the file size. Decompress the file first.',
    () => '解压后超过原大小 200 倍的上限。请先自行解压。',
  ),
  too_many_cells: defineError(
    () =>
      'The sheets span more than the limit of 50,000,000 cells, blank ones included. Delete stray cells far from the table, or save it as CSV.',
    () => '工作表的范围（含空白）超过 50,000,000 个单元格的上限。请删除远离表格的单元格，或另存为 CSV。',
  ),
  too_many_files: defineError(
    () => 'The archive contains more than the limit of 50,000 files.',
    () => '压缩包内的文件超过 50,000 个的上限。',
  ),
};

/** The errors of word lists, label files, coding sheets and project files. */
const userFileErrors = {
  bad_word: defineError<'row' | 'word' | 'limit'>(
    ({ row, limit }) => `Row ${row} needs a word of 1 to ${limit} characters.`,
    ({ row, limit }) => `第 ${row} 行需要一个词，长度为 1 到 ${limit} 个字符。`,
  ),
  bad_weight: defineError<'row' | 'word'>(
    ({ row, word }) => `Row ${row} needs a weight from -4 to 4 for "${word}".`,
    ({ row, word }) => `第 ${row} 行的“${word}”需要一个 −4 到 4 之间的权重。`,
  ),
  no_words: defineError(
    () => 'There are no words in this file.',
    () => '这个文件里没有词。',
  ),
  newer_word_list: defineError(
    () => 'This word list is from a newer Bellwether.',
    () => '这个词表来自更新版本的 Bellwether。',
  ),
  unknown_label: defineError<'row' | 'label' | 'allowed'>(
    ({ row, label, allowed }) => `Row ${row} has the label "${label}". Use one of ${allowed}.`,
    ({ row, label, allowed }) => `第 ${row} 行的标注是“${label}”。请使用 ${allowed} 之一。`,
  ),
  conflicting_labels: defineError<'first' | 'second'>(
    ({ first, second }) => `Rows ${first} and ${second} give the same item different labels. Remove one of them.`,
    ({ first, second }) => `第 ${first} 行与第 ${second} 行对同一对象的标注不同，请删去其一。`,
  ),
  too_many_labels: defineError<'count' | 'limit'>(
    ({ count, limit }) => `The file has ${count} labels; the limit for training is ${limit}. Use a random sample.`,
    ({ count, limit }) => `文件中有 ${count} 条标注，超过训练上限 ${limit} 条。请随机抽取一部分。`,
  ),
  too_much_labeled_text: defineError<'count' | 'limit'>(
    ({ count, limit }) =>
      `The labeled texts have ${count} characters; the limit for training is ${limit}. Use a random sample.`,
    ({ count, limit }) => `已标注的文本共 ${count} 个字符，超过训练上限 ${limit} 个。请随机抽取一部分。`,
  ),
  no_known_names: defineError<'examples'>(
    ({ examples }) => `None of these names is in the discussion: ${examples}.`,
    ({ examples }) => `这些名字都不在本讨论中：${examples}。`,
  ),
  unknown_item: defineError<'row' | 'item'>(
    ({ row, item }) =>
      `Row ${row}: "${item}" is not an item of this discussion. Open the discussion that the sample was drawn from.`,
    ({ row, item }) => `第 ${row} 行：“${item}”不属于这场讨论。请打开抽样时所用的讨论。`,
  ),
  unknown_coder_label: defineError<'row' | 'item' | 'label' | 'question' | 'allowed'>(
    ({ row, label, allowed }) => `Row ${row}: "${label}" is not one of ${allowed}.`,
    ({ row, label, question }) =>
      `第 ${row} 行：“${label}”不是${question === 'agreement' ? '赞同、不明确、反对' : '正面、中性、负面'}之一。`,
  ),
  conflicting_coder_labels: defineError<'row' | 'item'>(
    ({ row, item }) =>
      `Row ${row}: ${item} has a different label in an earlier row. If two coders labeled it, name them in a column "coder".`,
    ({ row, item }) => `第 ${row} 行：${item} 在前面已有不同的标签。若由两人标注，请在“coder”列中写明。`,
  ),
  no_labels: defineError(
    () => 'The column "label" is empty.',
    () => '“label”列是空的。',
  ),
  project_too_new: defineError(
    () => 'This project was saved by a newer Bellwether. Update to open it.',
    () => '这个项目由更新版本的 Bellwether 保存，请升级后再打开。',
  ),
};

/** The errors of the library's options, the command line and the page's worker. */
const hostErrors = {
  bad_setting: defineError<'setting'>(
    ({ setting }, message) => message ?? `Setting "${setting}" is not valid.`,
    ({ setting }) => `设置 ${setting} 的值无效。`,
  ),
  no_such_thread: defineError<'thread'>(
    ({ thread }) => `There is no thread "${thread}".`,
    ({ thread }) => `没有名为“${thread}”的帖子。`,
  ),
  no_such_group_column: defineError<'name' | 'choices'>(
    ({ name, choices }) =>
      `There is no column "${name}" to group by. ${choices ? `The choices are ${choices}.` : 'Groups need several files, or a column with few distinct values.'}`,
    ({ name, choices }) =>
      `没有可用于分组的列“${name}”。${choices ? `可选：${choices}。` : '分组需要多个文件，或一个取值不多的列。'}`,
  ),
  no_such_group: defineError<'name' | 'value' | 'choices'>(
    ({ name, value, choices }) => `No comment has the ${name} "${value}". The values include ${choices}.`,
    ({ name, value, choices }) => `没有评论的 ${name} 为“${value}”。现有取值包括 ${choices}。`,
  ),
  no_such_person: defineError<'name'>(
    ({ name }) => `There is no author "${name}" in this discussion.`,
    ({ name }) => `本讨论中没有名为“${name}”的作者。`,
  ),
  path_given: defineError<'input'>(
    ({ input }) => `"${input}" looks like a path. Pass the content of the file.`,
    ({ input }) => `“${input}”像是文件路径。请传入文件的内容。`,
  ),
  file_exists: defineError<'path'>(
    ({ path }) => `${path} exists already. Add --force to replace it.`,
    ({ path }) => `${path} 已存在。如需替换，请加上 --force。`,
  ),
  no_directory: defineError<'directory'>(
    ({ directory }) => `The output directory ${directory} does not exist.`,
    ({ directory }) => `输出目录 ${directory} 不存在。`,
  ),
  unreadable_file: defineError<'path' | 'reason'>(
    ({ path, reason }) => `${path} cannot be read: ${reason}.`,
    ({ path, reason }) => `无法读取 ${path}：${reason}。`,
  ),
  worker_died: defineError(
    () => 'The analysis stopped unexpectedly, perhaps for lack of memory, and has been restarted.',
    () => '分析意外中止（可能是内存不足），现已重新启动。',
  ),
  unsupported_browser: defineError(
    () => 'This browser cannot run the analysis. Use a current Chrome, Edge or Firefox.',
    () => '此浏览器无法运行分析。请使用新版 Chrome、Edge 或 Firefox。',
  ),
};

/** The groups of the catalogue. No code may occur in two of them. */
export const errorGroups = { engineErrors, importErrors, userFileErrors, hostErrors };
const errors = { ...engineErrors, ...importErrors, ...userFileErrors, ...hostErrors };

export type ErrorCode = keyof typeof errors;
/** The values of the error `Code`. Any error may also name the `file` that caused it. */
export type ErrorValues<Code extends ErrorCode> = RequiredValues<(typeof errors)[Code]> & { file?: string };

export const errorCodes = listCodes(errors);
export const engineErrorCodes = listCodes(engineErrors);

export const isErrorCode = (code: unknown): code is ErrorCode =>
  typeof code === 'string' && Object.hasOwn(errors, code);

/** Returns the wording of `code` in `language`, prefixed with `values.file` if that is set. */
export function formatErrorCode(code: ErrorCode, values: MessageValues, language: Language, message?: string): string {
  const text = (errors[code] as Wording<string, string | undefined>)[language](values, message);
  const prefix = values.file ? values.file + (language === 'zh' ? '：' : ': ') : '';
  // A wording that passes `message` through may have the prefix already.
  return text.startsWith(prefix) ? text : prefix + text;
}
