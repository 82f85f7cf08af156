import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportFormat, TableName } from '../../../lib/export/formats';
import { buildMethodsParagraph } from '../../../lib/export/report/methods';
import { buildFileName } from '../../components/file-name';
import {
  activeJob,
  annotations,
  currentDocument,
  downloadFile,
  Finding,
  formatDiagnostic,
  getWorkerOperations,
  JobStatus,
  language,
  markSaved,
  Note,
  PeriodPicker,
  SegmentedControl,
  selectedPeriod,
  source,
  summary,
  useAction,
  type View,
} from '../../toolkit';
import type * as operations from './operations';
import { t } from './strings';
import './export.css';

const worker = getWorkerOperations<typeof operations>('export');

function getFileSuffix(format: ExportFormat): string {
  if ('table' in format) return `-${format.table}.csv`;
  if ('nodes' in format)
    return `-${format.nodes}${format.period === null ? '' : `-${format.period + 1}`}.${format.kind}`;
  return { xlsx: '-tables.xlsx', html: '-report.html', bellwether: '.bellwether' }[format.kind];
}

interface ExportCardProps {
  title: string;
  help: string;
  /** One button per entry; the first is the primary one. */
  buttons: [label: string, format: ExportFormat][];
  children?: ComponentChildren;
}

function ExportCard({ title, help, buttons, children }: ExportCardProps): JSX.Element {
  const action = useAction<string>();
  const saveExport = (format: ExportFormat): Promise<unknown> =>
    action.run(async (options) => {
      const notes = summary.value.diagnostics
        .map(formatDiagnostic)
        .concat(source.value?.isSample ? [t.sampleNote] : []);
      const context = { summary: summary.value, name: source.value?.name ?? '', annotations: annotations.value, notes };
      const fileName = buildFileName(getFileSuffix(format));
      const exportedDocument = currentDocument.value;
      const { files = [], options: openOptions = {} } = source.value ?? {};
      downloadFile(fileName, await worker.createExport({ context, format, files, openOptions }, options));
      if (format.kind === 'bellwether') markSaved(exportedDocument);
      return fileName;
    });
  return (
    <section class="card export-card">
      <h3>{title}</h3>
      <p class="muted">{help}</p>
      {children}
      <div class="export-buttons">
        {buttons.map(([label, format], index) => (
          <button
            key={label}
            type="button"
            class={index ? undefined : 'primary'}
            disabled={activeJob.value !== null}
            onClick={() => saveExport(format)}
          >
            {label}
          </button>
        ))}
      </div>
      <JobStatus job={action} />
      <p class="muted small" role="status">
        {action.data && !action.pending && t.saved(action.data)}
      </p>
    </section>
  );
}

function Body(): JSX.Element {
  const [nodes, setNodes] = useState<'people' | 'comments'>(summary.value.authorCount > 0 ? 'people' : 'comments');
  const usesPseudonyms = summary.value.settings.pseudonymSecret !== null;
  const namesNote = usesPseudonyms ? t.pseudonyms : t.realNames;
  const tables = Object.entries(t.tableNames) as [TableName, string][];
  return (
    <>
      <Finding detail={summary.value.isPseudonymous ? t.pseudonymousSource : namesNote}>{t.finding}</Finding>
      <div class="export-cards">
        <ExportCard
          title={t.report}
          help={t.reportHelp}
          buttons={[[t.saveReport, { kind: 'html', language: language.value }]]}
        />
        <ExportCard title={t.project} help={t.projectHelp} buttons={[[t.saveProject, { kind: 'bellwether' }]]}>
          {usesPseudonyms && !summary.value.isPseudonymous && <Note>{t.projectUnderPseudonyms}</Note>}
        </ExportCard>
        <ExportCard
          title={t.tables}
          help={t.tablesHelp}
          buttons={[
            [t.saveWorkbook, { kind: 'xlsx' }],
            ...tables.map(([table, name]): [string, ExportFormat] => [t.saveCsv(name), { kind: 'csv', table }]),
          ]}
        />
        <ExportCard
          title={t.network}
          help={t.networkHelp}
          buttons={[
            [t.saveAs('GEXF'), { kind: 'gexf', nodes, period: selectedPeriod.value }],
            [t.saveAs('GraphML'), { kind: 'graphml', nodes, period: selectedPeriod.value }],
          ]}
        >
          <div class="toolbar">
            <SegmentedControl
              hideLabel
              label={t.nodes}
              value={nodes}
              options={(['people', 'comments'] as const).map((value) => ({ value, label: t.tableNames[value] }))}
              onChange={setNodes}
            />
            <PeriodPicker />
          </div>
        </ExportCard>
      </div>
      <p class="muted small">{t.charts}</p>
      <h3>{t.methods}</h3>
      <p class="methods">{buildMethodsParagraph(summary.value, language.value)}</p>
    </>
  );
}

export default { getTitle: () => t.title, Body } satisfies View;
