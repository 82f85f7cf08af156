import { Fragment, type JSX } from 'preact';
import { compareGroups } from '../../../lib/api/groups';
import { type ComparedGroup, formatGroupsFinding, type GroupComparison } from '../../../lib/findings/groups';
import { formatOpinionLabel, getOpinionNumber } from '../../../lib/findings/opinions';
import { sentiments } from '../../../wasm/protocol/common';
import {
  AuthorChip,
  type Column,
  commonStrings,
  engine,
  Finding,
  formatNumber,
  getOpinionEdits,
  JobStatus,
  language,
  Select,
  Table,
  useJob,
  useViewState,
  type View,
} from '../../toolkit';
import { ShareFigure } from './share-figure';
import { t } from './strings';

/** Beyond these, an opinion is drawn only if its share differs between groups. */
const largestOpinionCount = 5;

function LeaderTable({ by, groups }: GroupComparison): JSX.Element {
  const renderLeaders = ({ leaders }: ComparedGroup) =>
    leaders.length === 0 ? (
      <span class="muted">{t.tooFew}</span>
    ) : (
      leaders.map(({ author }, index) => (
        <Fragment key={author.index}>
          {index > 0 && ' · '}
          <AuthorChip author={author} />
        </Fragment>
      ))
    );
  const columns: Column<ComparedGroup>[] = [
    { title: by ?? '', renderCell: ({ value }) => <bdi>{value}</bdi>, getSortKey: ({ value }) => value },
    ...(['commentCount', 'authorCount'] as const).map((name) => ({
      title: t[name],
      numeric: true,
      renderCell: (group: ComparedGroup) => formatNumber(group[name]),
      getSortKey: (group: ComparedGroup) => group[name],
    })),
    { title: t.leaders, renderCell: renderLeaders },
  ];
  return <Table label={t.leadersTitle} columns={columns} rows={groups} />;
}

function Comparison(comparison: GroupComparison): JSX.Element {
  const { groups, opinions } = comparison;
  const groupNames = groups.map(({ value }) => value);
  const sentimentPanels = sentiments.map((name) => ({
    label: commonStrings.sentiment[name],
    shares: groups.map(({ sentiment }) => sentiment[name]),
  }));
  const opinionPanels = opinions
    .map((opinion) => ({
      label: `${getOpinionNumber(opinion.index)}. ${formatOpinionLabel(opinion)}`,
      shares: groups.map(({ opinionShares }) => opinionShares[opinion.index]),
    }))
    .filter(({ shares }, index) => index < largestOpinionCount || shares.some(({ isSignificant }) => isSignificant));
  return (
    <>
      <ShareFigure name="sentiment-by-group" title={t.sentiment} groupNames={groupNames} panels={sentimentPanels} />
      {opinionPanels.length > 0 && (
        <ShareFigure name="opinions-by-group" title={t.opinions} groupNames={groupNames} panels={opinionPanels} />
      )}
      <h3>{t.leadersTitle}</h3>
      <p class="muted small">{t.leadersHelp}</p>
      <LeaderTable {...comparison} />
    </>
  );
}

function Body(): JSX.Element {
  const [by, setBy] = useViewState<string | undefined>('groups.by', undefined);
  const edits = getOpinionEdits();
  const job = useJob((options) => compareGroups(engine, { by, edits }, options), [by, JSON.stringify(edits)]);
  const comparison = job.data;
  const finding = comparison && formatGroupsFinding(comparison, language.value);
  return (
    <>
      <Finding detail={finding?.detail}>{finding?.headline ?? t.hint}</Finding>
      {comparison?.by && (
        <div class="toolbar">
          <Select
            label={t.by}
            value={by ?? comparison.by}
            options={comparison.columns.map((name) => ({ value: name, label: name }))}
            onChange={setBy}
          />
        </div>
      )}
      <JobStatus job={job} />
      {comparison && comparison.groups.length > 0 && <Comparison {...comparison} />}
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.hint, Body } satisfies View;
