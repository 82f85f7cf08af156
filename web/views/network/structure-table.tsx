import type { JSX } from 'preact';
import { formatMeasure, structureMeasures } from '../../../lib/findings/network';
import type { NetworkStructure } from '../../../wasm/protocol/network-statistics';
import { type Column, commonStrings, formatPeriodLabel, JobStatus, language, Table, useRequest } from '../../toolkit';
import { t } from './strings';

type Row = NetworkStructure & { period: number | null };

const maxListedPeriodCount = 200;

/** Lists the structure of the network of authors in the whole scope and in each period. */
export function StructureTable(): JSX.Element {
  const job = useRequest('getNetworkStructure', {});
  if (!job.data) return <JobStatus job={job} />;
  const { periods, whole } = job.data;
  const periodRows = periods.slice(0, maxListedPeriodCount).map((structure, period) => ({ ...structure, period }));
  const columns: Column<Row>[] = [
    { title: commonStrings.period, renderCell: ({ period }) => formatPeriodLabel(period) },
    ...structureMeasures.map((measure) => ({
      title: measure[language.value],
      numeric: true,
      renderCell: (row: Row) => formatMeasure(row[measure.name], measure.digits),
    })),
  ];
  return (
    <div class="network-structure">
      <h3>{t.structure}</h3>
      <Table
        label={t.structure}
        columns={columns}
        rows={[{ ...whole, period: null }, ...(periods.length > 1 ? periodRows : [])]}
      />
      <p class="muted small">
        {t.structureHelp} {periods.length > maxListedPeriodCount && t.firstPeriodsOnly(maxListedPeriodCount)}
      </p>
    </div>
  );
}
