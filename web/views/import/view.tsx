import type { JSX } from 'preact';
import { dateOrders } from '../../../lib/import/types';
import type { Diagnostic } from '../../../wasm/protocol/common';
import {
  currentViewName,
  Finding,
  formatDiagnostic,
  getWorkerOperations,
  loadFiles,
  Note,
  type OpenRequest,
  source,
  summary,
  Table,
  useJob,
  type View,
} from '../../toolkit';
import { MappingForm } from './mapping-form';
import type * as operations from './operations';
import { t } from './strings';
import './style.css';

const worker = getWorkerOperations<typeof operations>('import');

function DiagnosticTable({
  diagnostics,
  hasSeveralTables,
}: {
  diagnostics: Diagnostic[];
  hasSeveralTables: boolean;
}): JSX.Element {
  if (diagnostics.length === 0) return <p>{t.noDiagnostics}</p>;
  const formatExampleRows = ({ rows, count, values }: Diagnostic): string =>
    rows.length === 0
      ? ''
      : `${hasSeveralTables ? `${values.file}: ` : ''}${rows.join(', ')}${count > rows.length ? ' …' : ''}`;
  const columns = [
    { title: t.messageColumn, renderCell: formatDiagnostic },
    { title: t.exampleRows, renderCell: formatExampleRows },
  ];
  return <Table label={t.diagnostics} columns={columns} rows={diagnostics} />;
}

function Body(): JSX.Element {
  const { commentCount, authorCount, diagnostics } = summary.value;
  const report = source.value?.report;
  return (
    <>
      <Finding detail={report && t.details(report.replyCount, report.threadCount, report.zone)}>
        {t.summary(commentCount, authorCount)}
      </Finding>
      {!report && <Note>{t.projectNote}</Note>}
      <h3>{t.diagnostics}</h3>
      <DiagnosticTable diagnostics={diagnostics} hasSeveralTables={(report?.tables.length ?? 0) > 1} />
      {report && source.value && (
        <>
          <h3>{t.columns}</h3>
          <p class="muted">
            {t.columnsHelp} {t.reimportNote}
          </p>
          <MappingForm tables={report.tables} request={source.value} />
        </>
      )}
    </>
  );
}

/** The errors that a different column, encoding, zone or sheet may resolve. */
const recoverableCodes = [
  'missing_column',
  'implausible_text',
  'no_comments',
  'binary_file',
  'unknown_zone',
  'unknown_sheet',
];

function ErrorRecovery({ error, request }: { error: unknown; request: OpenRequest }): JSX.Element | null {
  const { code } = Object(error);
  const { files, options } = request;
  // After a failed re-import, the form of the Import view still holds the options.
  const hasForm = currentViewName.value === 'import' && files === source.value?.files;
  const isRecoverable = recoverableCodes.includes(code) && !hasForm;
  const job = useJob(
    isRecoverable ? (requestOptions) => worker.previewTables({ files, options }, requestOptions) : null,
    [request],
  );
  if (code === 'ambiguous_dates')
    return (
      <div class="toolbar import-recovery">
        {dateOrders.map((dateOrder) => (
          <button type="button" key={dateOrder} onClick={() => loadFiles(files, { ...options, dateOrder })}>
            {t.dateOrderNames[dateOrder]}
          </button>
        ))}
      </div>
    );
  const tables = job.data?.filter(({ preview }) => preview.length > 0) ?? [];
  if (!isRecoverable || job.pending || (tables.length === 0 && !Object.values(options).some(Boolean))) return null;
  return (
    <div class="import-recovery">
      <MappingForm tables={tables} request={request} />
    </div>
  );
}

export default { getTitle: () => t.title, getHint: () => t.hint, Body, ErrorRecovery } satisfies View;
