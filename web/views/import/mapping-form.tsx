import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import {
  findTableOptions,
  isSameTable,
  resolveTableOptions,
  updateTableOptions,
} from '../../../lib/import/table-options';
import { dateOrders, type Mapping, type OpenOptions, roles, type TableReport } from '../../../lib/import/types';
import { activeJob, loadFiles, type OpenRequest, Select, Switch, settings, Table, truncateText } from '../../toolkit';
import { t } from './strings';

const encodingNames = {
  'utf-8': 'UTF-8',
  gb18030: 'GB18030 (GBK)',
  big5: 'Big5',
  shift_jis: 'Shift_JIS',
  'euc-jp': 'EUC-JP',
  'euc-kr': 'EUC-KR',
  'windows-1251': 'Windows-1251',
  'utf-16le': 'UTF-16',
  'windows-1252': 'Windows-1252',
};

// Files and sheets are often named after the account or the post.
const usesPseudonyms = (): boolean => Boolean(settings.value.pseudonymSecret);
const getSheetName = (sheet: string, sheets: string[]): string =>
  usesPseudonyms() ? `${t.sheet} ${sheets.indexOf(sheet) + 1}` : sheet;

type TableName = Pick<TableReport, 'file' | 'sheet' | 'sheets'>;

function getTableName({ file, sheet, sheets }: TableName, tables: TableName[]): string {
  const fileNumber = [...new Set(tables.map((table) => table.file))].indexOf(file) + 1;
  const name = usesPseudonyms() ? t.numberedFile(fileNumber) : file;
  return sheet ? `${name} (${getSheetName(sheet, sheets)})` : name;
}

/** Returns `tables`, followed by those that `options` left out and that therefore have no report. */
function listTableNames(tables: TableReport[], options: OpenOptions): TableName[] {
  const skipped = (options.tables ?? []).filter(
    (entry) => entry.skip && !tables.some((table) => isSameTable(table, entry)),
  );
  return [
    ...tables,
    ...skipped.map(({ file, sheet = null }) => ({
      file,
      sheet,
      sheets: tables.find((table) => table.file === file)?.sheets ?? skipped.map((entry) => entry.sheet ?? ''),
    })),
  ];
}

function Preview({ table, mapping }: { table: TableReport; mapping: Mapping }): JSX.Element {
  if (usesPseudonyms()) return <p class="muted">{t.previewHidden}</p>;
  const getRoleNames = (name: string): string[] =>
    roles.filter((role) => mapping[role] === name).map((role) => t.roles[role]);
  // Mapped columns come first, since an export may have 80.
  const names = table.columns.toSorted((a, b) => Math.sign(getRoleNames(b).length) - Math.sign(getRoleNames(a).length));
  const columns = names.slice(0, 100).map((name) => ({
    title: [name, ...getRoleNames(name)].join(' → '),
    renderCell: (row: string[]) => (
      <span class={getRoleNames(name).length ? undefined : 'muted'}>
        {truncateText(row[table.columns.indexOf(name)] ?? '', 48)}
      </span>
    ),
  }));
  return (
    <div class="import-preview">
      <Table label={t.preview} columns={columns} rows={table.preview} />
    </div>
  );
}

function ZoneField({ value, onChange }: { value?: string; onChange(zone?: string): void }): JSX.Element {
  const id = useId();
  const zones = useMemo(() => ['UTC', '+08:00', ...Intl.supportedValuesOf('timeZone')], []);
  return (
    <div class="field">
      <label for={id}>{t.zone}</label>
      <input
        id={id}
        type="text"
        list={`${id}-zones`}
        value={value ?? ''}
        placeholder={t.automatic}
        onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      />
      <datalist id={`${id}-zones`}>
        {zones.map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </div>
  );
}

/** Shows how the files were imported, and lets the user override each inferred option. */
export function MappingForm({ tables, request }: { tables: TableReport[]; request: OpenRequest }): JSX.Element {
  const [options, setOptions] = useState(request.options);
  const [tableIndex, setTableIndex] = useState(0);
  const updateOptions = (changes: OpenOptions): void => setOptions({ ...options, ...changes });
  const table: TableReport | undefined = tables[tableIndex];
  const tableNames = listTableNames(tables, request.options);
  const tableName: TableName | undefined = tableNames[tableIndex];
  const tableOptions = tableName && findTableOptions(options, tableName);
  const similarTables = tables.filter(({ columns }) => columns.join() === table?.columns.join());
  const applyColumnsToSimilarTables = (): void =>
    setOptions(
      similarTables.reduce(
        (next, other) => updateTableOptions(next, other, { columns: tableOptions?.columns }),
        options,
      ),
    );
  const hasSameColumns = (other: TableReport): boolean =>
    findTableOptions(options, other)?.columns === tableOptions?.columns;
  function resetOptions(): void {
    setOptions({});
    // `tables` was read with the applied options, so only another import reveals the inferred mapping.
    if (Object.values(request.options).some(Boolean)) void loadFiles(request.files, {});
  }
  const automaticOption = { value: undefined, label: t.automatic };
  const mapping: Mapping = { ...table?.mapping };
  for (const role of roles) {
    const override = table && resolveTableOptions(options, table).columns?.[role];
    if (override === null || (override && table?.columns.includes(override))) mapping[role] = override ?? undefined;
  }
  const handleSubmit = (event: Event): void => {
    event.preventDefault();
    loadFiles(request.files, options);
  };
  return (
    <form class="import-form" onSubmit={handleSubmit}>
      {tableName && (tableNames.length > 1 || tableOptions?.skip) && (
        <div class="toolbar">
          <Select
            label={t.table}
            value={tableIndex}
            options={tableNames.map((entry, value) => ({
              value,
              label: getTableName(entry, tableNames) + (findTableOptions(options, entry)?.skip ? t.skippedSuffix : ''),
            }))}
            onChange={setTableIndex}
          />
          <Switch
            checked={!tableOptions?.skip}
            onChange={(isIncluded) =>
              setOptions(updateTableOptions(options, tableName, { skip: !isIncluded || undefined }))
            }
          >
            {t.includeTable}
          </Switch>
        </div>
      )}
      {table && !tableOptions?.skip && (
        <>
          <p class="muted small">
            {[
              getTableName(table, tableNames),
              table.format.toUpperCase(),
              table.encoding?.toUpperCase(),
              table.rowCount > 0 && t.rowCount(table.rowCount),
              table.exporter ?? t.inferredColumns,
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <div class="import-fields">
            {roles.map((role) => (
              <Select
                key={role}
                label={t.roles[role]}
                value={mapping[role] ?? null}
                options={[
                  { value: null, label: t.none },
                  ...table.columns.map((name) => ({ value: name, label: name })),
                ]}
                onChange={(name: string | null) =>
                  setOptions(
                    updateTableOptions(options, table, { columns: { ...tableOptions?.columns, [role]: name } }),
                  )
                }
              />
            ))}
          </div>
          {tableOptions?.columns && !similarTables.every(hasSameColumns) && (
            <p>
              <button type="button" onClick={applyColumnsToSimilarTables}>
                {t.applyToSimilarTables(similarTables.length)}
              </button>
            </p>
          )}
          <Preview table={table} mapping={mapping} />
        </>
      )}
      <div class="import-fields">
        <ZoneField value={options.zone} onChange={(zone) => updateOptions({ zone })} />
        <Select
          label={t.dateOrder}
          value={options.dateOrder}
          options={[automaticOption, ...dateOrders.map((value) => ({ value, label: t.dateOrderExamples[value] }))]}
          onChange={(dateOrder) => updateOptions({ dateOrder })}
        />
        {table?.encoding !== null && (
          <Select
            label={t.encoding}
            value={options.encoding}
            options={[automaticOption, ...Object.entries(encodingNames).map(([value, label]) => ({ value, label }))]}
            onChange={(encoding) => updateOptions({ encoding })}
          />
        )}
        {table && table.sheets.length > 1 && (
          <Select
            label={t.sheet}
            value={options.sheet}
            options={[
              automaticOption,
              ...table.sheets.map((value) => ({ value, label: getSheetName(value, table.sheets) })),
            ]}
            onChange={(sheet) => updateOptions({ sheet })}
          />
        )}
      </div>
      <div class="toolbar">
        <button type="submit" class="primary" disabled={activeJob.value !== null}>
          {t.reimport}
        </button>
        {[options, request.options].some((entry) => Object.values(entry).some(Boolean)) && (
          <button type="button" class="quiet" onClick={resetOptions}>
            {t.reset}
          </button>
        )}
      </div>
    </form>
  );
}
