import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type {
  AuthorConformity,
  Conformity,
  ConformityOptions,
  PeerConformity,
  RepetitionCounts,
} from '../../../wasm/protocol/conformity';
import { createEvidenceColumn } from '../../components/community';
import {
  AuthorChip,
  type Column,
  CommentLine,
  commonStrings,
  formatNumber,
  SentimentBadge,
  Table,
  useRequest,
} from '../../toolkit';
import { t } from './strings';

function createCountColumns<Row>(title: string, getCounts: (row: Row) => RepetitionCounts | null): Column<Row>[] {
  const createRenderer = (format: (counts: RepetitionCounts) => string) => (row: Row) => {
    const counts = getCounts(row);
    return counts ? format(counts) : '–';
  };
  return [
    {
      title,
      numeric: true,
      renderCell: createRenderer((counts) =>
        t.countOfTotal(formatNumber(counts.count), formatNumber(counts.opportunityCount)),
      ),
    },
    { title: t.permuted, numeric: true, renderCell: createRenderer((counts) => formatNumber(counts.expectedCount, 1)) },
  ];
}

function RepetitionExamples({
  pair: { leader, follower },
  options,
}: {
  pair: PeerConformity;
  options: ConformityOptions;
}): JSX.Element {
  const job = useRequest('listRepetitions', { options, leader: leader.index, follower: follower.index, limit: 3 });
  return (
    <>
      <h4>{t.repetitionsTitle(follower.name, leader.name)}</h4>
      {job.data?.map(({ earlier, later }) => (
        <div key={later.index} class="card comment-row">
          {[earlier, later].map((comment) => (
            <CommentLine key={comment.index} comment={comment} maxLength={220}>
              <SentimentBadge sentiment={comment.sentiment} />
            </CommentLine>
          ))}
        </div>
      ))}
    </>
  );
}

export function RepetitionTables({
  conformity,
  options,
}: {
  conformity: Conformity;
  options: ConformityOptions;
}): JSX.Element | null {
  const [clickedPair, setClickedPair] = useState<PeerConformity>();
  const selectedPair = conformity.pairs.find((pair) => pair === clickedPair) ?? conformity.pairs[0];
  if (!selectedPair) return null;
  return (
    <>
      <section>
        <h3>{t.pairs}</h3>
        <Table
          label={t.pairs}
          rows={conformity.pairs}
          columns={[
            { title: t.follower, renderCell: ({ follower }) => <AuthorChip author={follower} /> },
            { title: t.leader, renderCell: ({ leader }) => <AuthorChip author={leader} /> },
            ...createCountColumns(t.repeated, ({ peer }: PeerConformity) => peer),
            createEvidenceColumn(
              selectedPair,
              ({ follower, leader }) => t.readRepetitions(follower.name, leader.name),
              setClickedPair,
            ),
          ]}
        />
        <p class="small muted">{t.ordering}</p>
        <RepetitionExamples pair={selectedPair} options={options} />
      </section>
      <section>
        <h3>{t.authorTable}</h3>
        <Table
          label={t.authorTable}
          rows={conformity.authors}
          columns={[
            { title: commonStrings.author, renderCell: ({ author }) => <AuthorChip author={author} /> },
            ...createCountColumns(t.afterContact, ({ individual }: AuthorConformity) => individual),
            ...createCountColumns(t.afterGroup, ({ group }: AuthorConformity) => group),
          ]}
        />
      </section>
    </>
  );
}
