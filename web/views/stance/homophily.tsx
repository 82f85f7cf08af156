import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LinkStatistics } from '../../../wasm/protocol/stance';
import { formatNumber, formatPercent, SegmentedControl, Table } from '../../toolkit';
import { t } from './strings';

const probabilityNames = ['sameIfLinked', 'sameByChance', 'linkedIfSame', 'linkedIfDifferent'] as const;

/** Shows the coupling and the homophily diagnostics of each contact kind. */
export function HomophilyTable({
  links,
  isSupervised,
}: {
  links: LinkStatistics[];
  isSupervised: boolean;
}): JSX.Element {
  const [selectedPopulation, setSelectedPopulation] = useState<'allAuthors' | 'labeledAuthors'>('allAuthors');
  const population = isSupervised ? selectedPopulation : 'allAuthors';
  return (
    <>
      <p class="muted">{t.linksHelp}</p>
      {isSupervised && (
        <SegmentedControl<typeof selectedPopulation>
          label={t.population}
          value={population}
          options={[
            { value: 'allAuthors', label: t.allAuthors },
            { value: 'labeledAuthors', label: t.labeledAuthors },
          ]}
          onChange={setSelectedPopulation}
        />
      )}
      <Table
        label={t.links}
        rows={links}
        columns={[
          { title: t.kind, renderCell: ({ kind }) => t.kinds[kind] },
          {
            title: t.coupling,
            numeric: true,
            renderCell: ({ coupling }) => coupling !== null && formatNumber(coupling, 2),
          },
          { title: t.pairs, numeric: true, renderCell: (link) => formatNumber(link[population].linkCount) },
          ...probabilityNames.map((name) => ({
            title: t[name],
            numeric: true,
            renderCell: (link: LinkStatistics) =>
              link[population].linkCount > 0
                ? formatPercent(link[population][name], name.startsWith('linked') ? 2 : 0)
                : '–',
          })),
        ]}
      />
    </>
  );
}
