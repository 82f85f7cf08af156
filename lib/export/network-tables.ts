// Builds the tables of network measures.
import type { Engine, RequestOptions } from '../../wasm/engine';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { Cell, Table } from '../../wasm/protocol/export';
import { centralityMeasures, structureMeasures } from '../findings/network';
import { buildTable, createScopeColumns } from './tables';

const toSnakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const createMeasureColumns = <Name extends string>(measures: { name: Name }[]) =>
  Object.fromEntries(measures.map(({ name }) => [toSnakeCase(name), (row: Record<Name, Cell>) => row[name]]));

/** One row per period, then one with an empty `period` for the whole scope. */
export async function buildStructureTable(
  engine: Engine,
  summary: AnalysisSummary,
  options: RequestOptions,
): Promise<Table> {
  const { periods, whole } = await engine.sendRequest('getNetworkStructure', {}, options);
  const rows = [...periods, whole].map((structure, index) => ({ ...structure, index }));
  return buildTable(rows, {
    period: ({ index }) => (index < periods.length ? index + 1 : null),
    period_name: ({ index }) => summary.periods[index]?.name ?? null,
    ...createMeasureColumns(structureMeasures),
    ...createScopeColumns(summary),
  });
}

/** One row per author, over the whole scope. */
export async function buildCentralitiesTable(engine: Engine, options: RequestOptions): Promise<Table> {
  const params = { period: null, offset: 0, limit: 2 ** 31 - 1 };
  const { rows, isExact } = await engine.sendRequest('getCentralities', params, options);
  return buildTable(rows, {
    author_id: ({ author }) => author.key,
    author: ({ author }) => author.name,
    ...createMeasureColumns(centralityMeasures),
    is_core: ({ isCore }) => Number(isCore),
    is_exact: () => Number(isExact),
  });
}
