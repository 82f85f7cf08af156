// Imports files as one discussion: samples each table, plans its import, loads it, and hands the plans to the engine.
import type { Engine, RequestOptions } from '../../wasm/engine';
import type { ColumnSample, FileDiagnostic, TablePlan, ZoneTable } from '../../wasm/protocol/import';
import { addFileName, type DiagnosticCode, InputError } from '../messages';
import { encodeUtf8 } from './bytes';
import { getMatchRatio, isSerializedObject } from './cell-patterns';
import { createColumnFinder, listItemPattern, parseColumnName, scoreColumnName } from './column-names';
import { extractEmbeddedReplies, findReplyListColumns, unwrapObjects } from './embedded-records';
import { createImplausibleTextError, createMissingColumnError } from './errors';
import { alignHeader } from './header-alignment';
import { type ImportPlan, planImport } from './import-plan';
import type { TableInput } from './input';
import { findAttributeColumns, isPrivateColumn } from './other-columns';
import { isFromChinesePlatform } from './platform';
import type { RecordLedger } from './record-ledger';
import { type LoadedTable, TableLoader, type TableSample } from './table-loader';
import { findTableOptions, resolveTableOptions } from './table-options';
import { type ImportReport, type OpenOptions, roles, type Source, type TableReport } from './types';
import { buildZoneTable } from './zone';

const previewRowCount = 8;
const maxPreviewTableCount = 20;
const maxExampleCount = 5;

function isColumnName(cell: string): boolean {
  const parsedName = parseColumnName(cell);
  return parsedName.unknownCount === 0 && (scoreColumnName(parsedName) > 0 || parsedName.concepts.has('other'));
}

interface PlannedTable {
  input: TableInput;
  /** The file's name, and the sheet's if the workbook has several. */
  label: string;
  sample: TableSample;
  /** The sampled columns, without those of e-mail or IP addresses. */
  publicColumns: ColumnSample[];
  plan: ImportPlan;
  /** The columns that the header lacks in its middle. */
  unnamedColumns: string[];
  replyListColumns: string[];
  attributeColumns: string[];
  /** The replies read from `replyListColumns`, once the table is loaded. */
  embedded?: { table: PlannedTable; loaded: LoadedTable; unreadableRows: number[] };
}

async function planTable(
  loader: TableLoader,
  input: TableInput,
  sharedOptions = loader.options,
): Promise<PlannedTable> {
  const sample = await loader.sampleTable(input, isColumnName);
  const unnamedColumns = await alignHeader(sample, loader.classifier);
  const publicColumns = sample.columns.filter((column) => !isPrivateColumn(column));
  await loader.classifier.classify(publicColumns);
  const label = input.sheet && input.sheets?.length !== 1 ? `${input.file} (${input.sheet})` : input.file;
  const options = resolveTableOptions(sharedOptions, input);
  const plan = planImport(publicColumns, loader.classifier, options, input.nested?.recipe);
  // The overrides of one table must not change which other tables are selected.
  if (options !== sharedOptions)
    plan.confidence = planImport(publicColumns, loader.classifier, sharedOptions, input.nested?.recipe).confidence;
  const usedNames = [
    ...Object.values(plan.columns),
    ...Object.values(plan.replyColumns ?? {}),
    ...plan.skip.map(({ column }) => column),
  ];
  const unusedColumns = publicColumns.filter(({ name }) => !usedNames.includes(name));
  return {
    input,
    label,
    sample,
    publicColumns,
    plan,
    unnamedColumns,
    replyListColumns: plan.replyColumns ? [] : findReplyListColumns(unusedColumns),
    attributeColumns: findAttributeColumns(unusedColumns, loader.classifier),
  };
}

/** Replaces the objects in the text and author cells by their text and name. */
async function unwrapCells(loader: TableLoader, table: PlannedTable, loaded: LoadedTable): Promise<void> {
  for (const role of ['text', 'author'] as const) {
    const column = table.publicColumns.find(({ name }) => name === table.plan.columns[role]);
    if (column && getMatchRatio(column.cells.filter(Boolean), isSerializedObject) > 0.5)
      await unwrapObjects(loader, loaded, column.name, role);
  }
}

/** Loads the replies that are listed inside the cells of `outer` into `outer.embedded`. */
async function loadEmbeddedReplies(loader: TableLoader, outer: PlannedTable, outerLoaded: LoadedTable): Promise<void> {
  if (outer.replyListColumns.length === 0) return;
  const { input, unreadableRows } = await extractEmbeddedReplies(
    loader,
    outer.input,
    outerLoaded,
    outer.replyListColumns,
  );
  // A field that is named like a column of the row has that column's role. Replies are in the thread of their row.
  const { text, id, author, authorId, time, likes } = outer.plan.columns;
  const table = await planTable(loader, input, { columns: { text, id, author, authorId, time, likes, thread: null } });
  table.label = outer.label;
  table.replyListColumns = [];
  // A list of ids or names holds no replies.
  if (!table.plan.columns.text && unreadableRows.length === 0) return;
  const loaded = await loadMappedColumns(loader, table);
  await removeMarkup(loader, loaded, table);
  outer.embedded = { table, loaded, unreadableRows };
}

function buildTableReport({ input, publicColumns, plan }: PlannedTable, rowCount: number): TableReport {
  return {
    file: input.file,
    format: input.format,
    encoding: input.transcoder ? (input.transcoder.encoding ?? 'utf-8') : null,
    sheet: input.sheet ?? null,
    sheets: input.sheets ?? [],
    exporter: plan.recipe?.name ?? null,
    columns: publicColumns.map(({ name }) => name),
    mapping: Object.fromEntries(roles.flatMap((role) => (plan.columns[role] ? [[role, plan.columns[role]]] : []))),
    preview: (publicColumns[0]?.cells ?? [])
      .slice(0, previewRowCount)
      .map((_, row) => publicColumns.map(({ cells }) => cells[row])),
    rowCount,
  };
}

/** Returns the column that says which rows are plain text, if the recipe has one. */
const findFormatColumn = ({ plan, publicColumns }: PlannedTable): string | undefined =>
  plan.recipe?.plainTextWhen &&
  createColumnFinder(publicColumns.map(({ name }) => name))(plan.recipe.plainTextWhen.column);

/** Recognizes danmaku, the captions that scroll over a video, by the name of the sheet, the file or a column. */
function isCaptionTable({ input, plan }: PlannedTable): boolean {
  const names = [input.sheet ?? input.file.replace(/.*\//, ''), plan.columns.text, plan.columns.id].join(' ');
  return /弹幕|彈幕|danm[au]k?u?/i.test(names) && !/评论|評論|comment/i.test(names);
}

/** Loads the mapped columns. If JSON has fields that the sample lacked, extends `table.plan` with their roles. */
async function loadMappedColumns(loader: TableLoader, table: PlannedTable): Promise<LoadedTable> {
  const { input, sample, plan } = table;
  const options = resolveTableOptions(loader.options, input);
  const recipeNames = Object.values(plan.recipe?.columns ?? {}).flatMap((alternatives) => alternatives.split('|'));
  const sampledNames = new Set(sample.columns.map(({ name }) => name));
  const unsampledNames = [...recipeNames, ...Object.values(options.columns ?? {})].filter(
    (name) => name && !sampledNames.has(name),
  ) as string[];
  const includedNames = [
    ...Object.values(plan.columns),
    ...Object.values(plan.replyColumns ?? {}),
    ...plan.skip.map(({ column }) => column),
    ...[findFormatColumn(table) ?? []].flat(),
    ...unsampledNames,
    ...table.replyListColumns,
    ...table.attributeColumns,
  ];
  const loaded = await loader.loadTable(input, sample, includedNames, {
    overflowColumn: plan.columns.text,
    maxExtraColumnCount: plan.recipe ? 0 : 24,
  });
  const emptyCells = (table.publicColumns[0]?.cells ?? []).map(() => '');
  const addedColumns = loaded.nonEmptyColumns
    .filter((name) => !sampledNames.has(name))
    .map((name) => ({ name, cells: emptyCells }))
    .filter((column) => !isPrivateColumn(column));
  if (addedColumns.length > 0) {
    const loadedColumns = table.publicColumns.filter(({ name }) => includedNames.includes(name));
    table.publicColumns = [...table.publicColumns, ...addedColumns];
    const { columns } = planImport([...loadedColumns, ...addedColumns], loader.classifier, options, plan.recipe);
    table.plan = { ...plan, columns: plan.recipe ? { ...plan.columns, ...columns } : { ...columns, ...plan.columns } };
  }
  await unwrapCells(loader, table, loaded);
  await loadEmbeddedReplies(loader, table, loaded);
  return loaded;
}

/** Converts the text and title cells to plain text. Returns the row numbers of the cells that changed. */
async function removeMarkup(loader: TableLoader, loaded: LoadedTable, table: PlannedTable): Promise<number[]> {
  const { markup, columns, replyColumns, recipe } = table.plan;
  if (!markup) return [];
  const plainRows = new Set<number>();
  const formatColumn = findFormatColumn(table);
  for await (const { rowNumbers, cells } of formatColumn ? loader.readCells(loaded, formatColumn) : [])
    for (const [index, cell] of cells.entries())
      if (recipe?.plainTextWhen?.values.includes(cell)) plainRows.add(rowNumbers[index]);
  const { triggerCharacters, convert } = (await import('./markup')).markupConverters[markup];
  const changedRows: number[] = [];
  for (const column of new Set([columns.text, columns.title, replyColumns?.text].filter((name) => name !== undefined)))
    for await (const { range, rowNumbers, cells } of loader.readCells(loaded, column, triggerCharacters)) {
      const plainCells = cells.map((cell, index) =>
        plainRows.has(rowNumbers[index]) ? cell : convert(cell).replaceAll('\0', ''),
      );
      changedRows.push(...rowNumbers.filter((_, index) => plainCells[index] !== cells[index]));
      await loader.engine.sendRequest('setCells', { ...range, bytes: encodeUtf8(plainCells.join('\0')) });
    }
  return changedRows;
}

/** Returns the diagnostics of a table. The engine drops those whose count is 0. */
function collectDiagnostics(
  { input, label, sample, publicColumns, plan, unnamedColumns, replyListColumns, embedded }: PlannedTable,
  markupRows: number[],
  options: OpenOptions,
): FileDiagnostic[] {
  const encoding = input.transcoder?.encoding ?? 'utf-8';
  const isEncodingGuessed = !options.encoding && !encoding.startsWith('utf-');
  const createEntry = (
    code: DiagnosticCode,
    count: number,
    rows: number[] = [],
    columns?: string[],
  ): FileDiagnostic => ({
    code,
    file: label,
    count,
    rows: rows.slice(0, maxExampleCount),
    values: columns ? { columns: columns.join(', ') } : {},
  });
  const privateNames = sample.columns.filter((column) => !publicColumns.includes(column)).map(({ name }) => name);
  const inferredRoles = plan.valueInferredRoles.map((role) => `${role} = ${plan.columns[role]}`);
  const rejectedColumns = Object.entries(plan.rejectedColumns).map(([role, name]) => `${role} = ${name}`);
  const listNames = [...new Set(replyListColumns.map((name) => listItemPattern.exec(name)?.[1] ?? name))];
  const { unreadableRows = [] } = embedded ?? {};
  return [
    createEntry('title_rows', sample.titleRows.length, sample.titleRows),
    createEntry('no_header', sample.csv?.header.length === 0 ? 1 : 0),
    createEntry('short_header', unnamedColumns.length, [], unnamedColumns),
    createEntry('rejected_columns', rejectedColumns.length, [], rejectedColumns),
    createEntry('embedded_replies', embedded?.loaded.rowCount ?? 0, [], listNames),
    {
      ...createEntry('skipped_records', unreadableRows.length, unreadableRows),
      values: { names: listNames.join(', ') },
    },
    createEntry('guessed_columns', inferredRoles.length, [], inferredRoles),
    createEntry('reply_columns', plan.replyColumns ? 1 : 0, [], Object.values(plan.replyColumns ?? {})),
    createEntry('private_columns', privateNames.length, [], privateNames),
    createEntry('markup_removed', markupRows.length, markupRows),
    { ...createEntry('guessed_encoding', isEncodingGuessed ? 1 : 0), values: { encoding } },
  ];
}

/** Returns the diagnostics of the files, sheets and records that were left out of the import. */
function collectOmissions(ledger: RecordLedger, skippedNames: string[], captionNames: string[]): FileDiagnostic[] {
  const createEntry = (code: DiagnosticCode, names: string[], count = names.length): FileDiagnostic => ({
    code,
    file: '',
    count,
    rows: [],
    values: names.length > 0 ? { names: names.slice(0, maxExampleCount).join(', ') } : {},
  });
  const skippedRecordCount = [...ledger.skippedCountByPath.values()].reduce((sum, count) => sum + count, 0);
  return [
    createEntry('skipped_tables', skippedNames),
    createEntry('hidden_sheets', ledger.hiddenSheets),
    createEntry('caption_tables', captionNames),
    createEntry('skipped_records', [...ledger.skippedCountByPath.keys()], skippedRecordCount),
    createEntry('unfetched_comments', [], ledger.countUnfetched()),
  ];
}

/** Returns the engine's plan for a table, followed by a plan for the replies that its rows also hold. */
function buildEnginePlans(
  { input, label, plan, publicColumns, attributeColumns, embedded }: PlannedTable,
  { tableId }: LoadedTable,
  zone?: ZoneTable,
): TablePlan[] {
  const { recipe, columns, replyColumns, skip, pathSeparator } = plan;
  const enginePlan: TablePlan = {
    table: tableId,
    file: label,
    columns,
    skip,
    pathSeparator,
    attributeColumns,
    isChinesePlatform: recipe ? recipe.zone === '+08:00' : isFromChinesePlatform(publicColumns, columns.text),
    exactParents: recipe?.exactParents,
    approximateTimes: recipe?.approximateTimes,
    // Chinese dates begin with the year, even a two-digit one.
    yearFirst: recipe?.yearFirst ?? /[\u4e00-\u9fff]/.test(columns.time ?? ''),
    zone: recipe?.zone ? buildZoneTable(recipe.zone) : zone,
    modified: Math.floor(input.modified ?? Date.now()),
  };
  if (embedded?.loaded.rowCount) {
    const [replyPlan] = buildEnginePlans(embedded.table, embedded.loaded);
    const { isChinesePlatform, zone: rowZone } = enginePlan;
    return [enginePlan, { ...replyPlan, half: 'embedded', isChinesePlatform, zone: rowZone }];
  }
  if (!replyColumns) return [enginePlan];
  return [
    { ...enginePlan, half: 'comments' },
    { ...enginePlan, half: 'replies', columns: replyColumns, pathSeparator: undefined, attributeColumns: [] },
  ];
}

/** Returns the exporter's setting that collects replies, if the table's reply counts show that there are some. */
function findReplySetting({ publicColumns, plan }: PlannedTable): string | undefined {
  const { countColumn = '', setting } = plan.recipe?.replySetting ?? {};
  const name = createColumnFinder(publicColumns.map((column) => column.name))(countColumn);
  const counts = publicColumns.find((column) => column.name === name)?.cells;
  return counts?.some((cell) => Number(cell) > 0) ? setting : undefined;
}

/** Uses the thread column as the id of each table of posts, which has one row per thread and often no other id. */
function assignPostIds(tables: PlannedTable[]): void {
  const textColumns = new Set(tables.filter(({ plan }) => plan.columns.thread).map(({ plan }) => plan.columns.text));
  const anyHasIds = tables.some(({ plan }) => plan.columns.id);
  for (const { plan, publicColumns } of tables) {
    const { thread, id, parent } = plan.columns;
    const threads = publicColumns.find(({ name }) => name === thread)?.cells ?? [];
    const differsFromOthers = textColumns.size > 1 || (anyHasIds && !id);
    if (
      thread &&
      !parent &&
      differsFromOthers &&
      (!id || parseColumnName(id).concepts.has('serial')) &&
      new Set(threads).size === threads.length
    )
      plan.columns.id = thread;
  }
}

/** Throws `missing_column` if `columns` names a column that no table has. */
function checkColumnOptions(tables: PlannedTable[], { columns = {} }: OpenOptions): void {
  const names = [...new Set(tables.flatMap(({ publicColumns }) => publicColumns.map(({ name }) => name)))];
  const unknownName = Object.values(columns).find((name) => name && !createColumnFinder(names)(name));
  if (unknownName) throw createMissingColumnError(`"${unknownName}"`, names);
}

/** Returns the error that best explains why no table has comments. */
function createNoCommentsError(tables: PlannedTable[], loader: TableLoader): unknown {
  const widest = tables.toSorted((a, b) => b.publicColumns.length - a.publicColumns.length)[0];
  const noComments = new InputError('no_comments');
  if (!widest) return loader.skippedFiles[0]?.error ?? noComments;
  const names = widest.publicColumns.map(({ name }) => name);
  const rejectedName = widest.plan.rejectedColumns.text;
  if (rejectedName) return addFileName(widest.label, createImplausibleTextError(rejectedName, names));
  const lacksTextColumn = !widest.plan.columns.text && names.length > 0;
  return addFileName(widest.label, lacksTextColumn ? createMissingColumnError('text', names) : noComments);
}

/** Imports `sources` as the pending discussion. Follow with `runAnalysis`, with `usePending`. */
export async function openFiles(
  engine: Engine,
  sources: readonly Source[],
  options: OpenOptions = {},
  requestOptions: RequestOptions = {},
): Promise<ImportReport> {
  const zone = options.zone ? buildZoneTable(options.zone) : undefined;
  const loader = new TableLoader(engine, sources, options, requestOptions);
  const allTables: PlannedTable[] = [];
  const candidates: { table: PlannedTable; loaded: LoadedTable; markupRows: number[] }[] = [];
  try {
    for await (const input of loader.readInputs()) {
      try {
        const table = await planTable(loader, input);
        allTables.push(table);
        if (!table.plan.columns.text || findTableOptions(options, input)?.skip) continue;
        const loaded = await loadMappedColumns(loader, table);
        if (loaded.rowCount > 0)
          candidates.push({ table, loaded, markupRows: await removeMarkup(loader, loaded, table) });
      } catch (error) {
        throw addFileName(input.file, error);
      }
    }
    if (allTables.length > 0) checkColumnOptions(allTables, options);
    const hasOtherComments = candidates.some(({ table }) => !isCaptionTable(table) && table.plan.confidence > 1);
    const isChosen = ({ input }: PlannedTable): unknown => findTableOptions(options, input)?.columns;
    const captionTables = allTables.filter((table) => hasOtherComments && isCaptionTable(table) && !isChosen(table));
    const eligible = candidates.filter(({ table }) => !captionTables.includes(table));
    const maxConfidence = eligible.reduce((max, { table }) => Math.max(max, table.plan.confidence), 0);
    const selected = eligible.filter(({ table }) => table.plan.confidence === maxConfidence || isChosen(table));
    if (selected.length === 0) throw createNoCommentsError(allTables, loader);
    const tables = selected.map(({ table }) => table);
    if (tables.length > 1) assignPostIds(tables);

    const unusedTables = allTables.filter(
      (table) => !tables.includes(table) && !captionTables.includes(table) && table.sample.columns.length > 0,
    );
    const skippedNames = [...loader.skippedFiles.map(({ file }) => file), ...unusedTables.map(({ label }) => label)];
    const plans = selected.flatMap(({ table, loaded }) => buildEnginePlans(table, loaded, zone));
    const summary = await engine.sendRequest(
      'importTables',
      {
        tables: plans,
        diagnostics: [
          ...collectOmissions(
            loader.ledger,
            skippedNames,
            captionTables.map(({ label }) => label),
          ),
          ...selected.flatMap(({ table, markupRows }) => collectDiagnostics(table, markupRows, options)),
        ],
        zone: zone ?? plans.find((plan) => plan.zone)?.zone,
        dateOrder: options.dateOrder,
        replySetting: tables.map(findReplySetting).find(Boolean),
      },
      requestOptions,
    );
    return { tables: selected.map(({ table, loaded }) => buildTableReport(table, loaded.rowCount)), ...summary };
  } finally {
    await loader.close();
  }
}

/** Returns the columns and first rows of each table without importing it, so `rowCount` is 0. */
export async function previewFiles(
  engine: Engine,
  sources: readonly Source[],
  options: OpenOptions = {},
  requestOptions: RequestOptions = {},
): Promise<TableReport[]> {
  const loader = new TableLoader(engine, sources, options, requestOptions);
  const reports: TableReport[] = [];
  for await (const input of loader.readInputs()) {
    reports.push(buildTableReport(await planTable(loader, input), 0));
    if (reports.length === maxPreviewTableCount) break;
  }
  return reports;
}
