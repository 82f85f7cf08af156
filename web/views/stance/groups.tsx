import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import type { Author } from '../../../wasm/protocol/common';
import {
  type BridgeAuthor,
  type Stance,
  type StanceGroups,
  type StanceSummary,
  stances,
} from '../../../wasm/protocol/stance';
import {
  AuthorChip,
  Chart,
  commonStrings,
  createPeriodAxis,
  Figure,
  formatNumber,
  formatPercent,
  formatPeriodLabel,
  Note,
  summary,
  Table,
} from '../../toolkit';
import { StanceBadge, type StanceNames, stanceColors } from './stance-badge';
import { t } from './strings';

export interface StanceSummaryProps {
  stanceSummary: StanceSummary;
  names: StanceNames;
}

const stackOrder = ['for', 'unsure', 'against'] as const;
const maxListedPeriodCount = 200;

const AuthorList = ({ authors }: { authors: Author[] }): JSX.Element => (
  <span class="author-list">
    {authors.map((author) => (
      <AuthorChip key={author.index} author={author} />
    ))}
  </span>
);

export const GroupCards = ({ stanceSummary: { overall, keywords }, names }: StanceSummaryProps): JSX.Element => (
  <div class="grid">
    {stances.map((stance) => (
      <div key={stance} class="card stance-group" style={{ '--stance-color': stanceColors[stance] }}>
        <h3>{names[stance]}</h3>
        <p class="muted">{t.groupSize(overall[stance].authorCount, formatPercent(overall[stance].scoreShare))}</p>
        <dl>
          <dt>{t.keywords}</dt>
          <dd>{keywords[stance].join(' · ') || '–'}</dd>
          <dt>{t.leaders}</dt>
          <dd>
            <AuthorList authors={overall[stance].leaders} />
          </dd>
        </dl>
      </div>
    ))}
  </div>
);

export function GroupsByPeriod({ stanceSummary, names }: StanceSummaryProps): JSX.Element {
  // The result for a previous analysis may have more periods, and is shown until the new one arrives.
  const periods = stanceSummary.periods
    .slice(0, summary.value.periods.length)
    .map((groups, index) => ({ ...groups, index }));
  const bars = periods.flatMap((period) =>
    stackOrder.map((group) => ({ ...period[group], group, index: period.index })),
  );
  const createStanceColumns = (stance: Stance) => [
    {
      title: names[stance],
      numeric: true,
      renderCell: (period: StanceGroups) => formatNumber(period[stance].authorCount),
    },
    {
      title: `${t.leaders}: ${names[stance]}`,
      renderCell: (period: StanceGroups) => <AuthorList authors={period[stance].leaders} />,
    },
  ];
  const plot = (width: number): Plot.PlotOptions => ({
    height: 220,
    x: { ...createPeriodAxis(periods.length, width), type: 'band' },
    y: { label: null, grid: true, ticks: 4 },
    marks: [
      Plot.barY(bars, {
        x: 'index',
        y: 'authorCount',
        fill: ({ group }: (typeof bars)[0]) => stanceColors[group],
        title: ({ group, index, authorCount }: (typeof bars)[0]) =>
          `${formatPeriodLabel(index)}\n${names[group]}: ${authorCount}`,
        stroke: 'var(--background)',
        strokeWidth: periods.length > 60 ? 0 : 1,
        tip: true,
      }),
    ],
  });
  return (
    <>
      <Figure
        name="stances"
        title={t.chartTitle}
        legend={stackOrder.map((group) => ({ label: names[group], color: stanceColors[group] }))}
      >
        <Chart label={t.chartTitle} dependencies={[stanceSummary]} plot={plot} />
      </Figure>
      <div class="scrollable-table">
        <Table<(typeof periods)[0]>
          label={t.overTime}
          rows={periods.slice(0, maxListedPeriodCount)}
          columns={[
            { title: commonStrings.period, renderCell: ({ index }) => formatPeriodLabel(index) },
            ...stances.flatMap(createStanceColumns),
          ]}
        />
      </div>
    </>
  );
}

export function BridgeTable({ stanceSummary: { bridges }, names }: StanceSummaryProps): JSX.Element {
  if (bridges.length === 0) return <Note>{t.noBridges}</Note>;

  return (
    <Table
      label={t.bridges}
      rows={bridges}
      columns={[
        { title: commonStrings.author, renderCell: ({ author }) => <AuthorChip author={author} /> },
        { title: t.stance, renderCell: ({ stance }) => <StanceBadge stance={stance} names={names} /> },
        ...(['opponentCount', 'allyCount', 'agreeCount', 'disagreeCount'] as const).map((count) => ({
          title: t[count],
          numeric: true,
          renderCell: (bridge: BridgeAuthor) => formatNumber(bridge[count]),
        })),
      ]}
    />
  );
}
