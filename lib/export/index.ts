import type { Engine, RequestOptions } from '../../wasm/engine';
import type { BulkTable, Table } from '../../wasm/protocol/export';
import { formatProvenance, getProvenance } from '../api/provenance';
import { formatScope } from '../findings/scope';
import { writeProject } from '../project/write-project';
import type { ByteStream, ExportContext } from './context';
import { streamFromEngine } from './engine-stream';
import { collectFindings } from './findings';
import type { ExportFormat, TableName } from './formats';
import { buildCentralitiesTable, buildStructureTable } from './network-tables';
import { buildMembershipsTable, buildOpinionsTable } from './opinion-tables';
import { renderReport } from './report/report';
import { buildSettingRows } from './report/settings';
import { buildLeadersTable, buildPeriodsTable, leadersPerPeriod } from './tables';
import { streamWorkbook } from './workbook';

export type { ExportContext } from './context';
export * from './formats';

/** The engine's name for each table that it writes itself, by public name. */
const bulkTables = { people: 'authors', comments: 'comments', links: 'links' } as const;

async function buildFindingTables(engine: Engine, context: ExportContext, limit: number, options: RequestOptions) {
  const findings = await collectFindings(engine, context, { limit }, options);
  return {
    leaders: buildLeadersTable(context.summary, findings),
    periods: buildPeriodsTable(context.summary, findings),
  };
}

async function resolveTable(
  engine: Engine,
  context: ExportContext,
  name: TableName,
  options: RequestOptions,
): Promise<BulkTable | Table> {
  if (name === 'opinions') return buildOpinionsTable(engine, context, options);
  if (name === 'memberships') return buildMembershipsTable(engine, context, options);
  if (name === 'structure') return buildStructureTable(engine, context.summary, options);
  if (name === 'centralities') return buildCentralitiesTable(engine, options);
  if (name !== 'leaders' && name !== 'periods') return bulkTables[name];
  return (await buildFindingTables(engine, context, name === 'leaders' ? leadersPerPeriod : 1, options))[name];
}

/** The tables that are short enough to repeat the provenance in each row of a CSV file. */
const summaryTables: TableName[] = ['leaders', 'periods', 'opinions', 'structure'];

async function appendProvenanceColumns(engine: Engine, context: ExportContext, table: Table): Promise<Table> {
  const columns = formatProvenance(await getProvenance(engine, context));
  return {
    header: [...table.header, ...Object.keys(columns)],
    rows: table.rows.map((row) => [...row, ...Object.values(columns)]),
  };
}

/** Yields the bytes of the current analysis in `format`. They are produced on demand. */
export async function* streamExport(
  engine: Engine,
  context: ExportContext,
  format: ExportFormat,
  options: RequestOptions = {},
): ByteStream {
  switch (format.kind) {
    case 'csv': {
      let table = await resolveTable(engine, context, format.table, options);
      if (typeof table !== 'string' && summaryTables.includes(format.table))
        table = await appendProvenanceColumns(engine, context, table);
      yield* streamFromEngine(engine, { format: 'csv', table }, options);
      break;
    }
    case 'xlsx': {
      const findingTables = await buildFindingTables(engine, context, leadersPerPeriod, options);
      const opinions = await buildOpinionsTable(engine, context, options);
      const memberships = await buildMembershipsTable(engine, context, options);
      const structure = await buildStructureTable(engine, context.summary, options);
      const centralities = await buildCentralitiesTable(engine, options);
      const settings = { header: ['setting', 'value'], rows: await buildSettingRows(engine, context, 'en') };
      yield* streamWorkbook(
        engine,
        { ...findingTables, ...bulkTables, opinions, memberships, structure, centralities, settings },
        options,
      );
      break;
    }
    case 'html':
      yield new TextEncoder().encode(await renderReport(engine, context, format.language, options));
      break;
    case 'bellwether':
      yield* writeProject(engine, context, options);
      break;
    default: {
      const { kind, nodes, period } = format;
      const provenance = Object.entries(formatProvenance(await getProvenance(engine, context)));
      const description = [
        formatScope(context.summary, 'en'),
        ...(period === null ? [] : [`period ${period + 1}`]),
        ...provenance.map(([name, value]) => `${name} ${value}`),
      ].join(' · ');
      yield* streamFromEngine(engine, { format: kind, level: bulkTables[nodes], period, description }, options);
    }
  }
}
