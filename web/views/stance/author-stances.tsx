import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { getStanceConfidence } from '../../../lib/export/author-stances';
import {
  type AuthorStance,
  type Stance,
  type StanceExplanation,
  type StanceSortColumn,
  stances,
} from '../../../wasm/protocol/stance';
import type { SortOrder } from '../../../wasm/protocol/tables';
import { buildFileName } from '../../components/file-name';
import { usePagedRequest } from '../../components/virtual-table/paged-request';
import { VirtualTable } from '../../components/virtual-table/virtual-table';
import {
  AuthorChip,
  CommentChip,
  commonStrings,
  downloadFile,
  formatNumber,
  formatPercent,
  JobStatus,
  SegmentedControl,
  useAction,
  useRequest,
} from '../../toolkit';
import { stanceLabels, stanceQuery, worker } from './query';
import { StanceBadge, type StanceNames } from './stance-badge';
import { t } from './strings';

/** Inferred confidence is capped at 99%, since only a label is certain. */
const formatConfidence = (entry: AuthorStance): string =>
  entry.isLabeled ? t.labeled : formatPercent(Math.min(0.99, getStanceConfidence(entry)));
const getConfidentStance = (entry: AuthorStance): Stance | null => (entry.isConfident ? entry.stance : null);
const getFavoredStance = (value: number): Stance => (value > 0 ? 'for' : 'against');

const EvidenceValue = ({ value, names }: { value: number; names: StanceNames }): JSX.Element => (
  <span class="evidence-value">
    {Math.abs(value) >= 0.005 && <StanceBadge stance={getFavoredStance(value)} names={names} />}{' '}
    {formatNumber(Math.abs(value), 2)}
  </span>
);

function Explanation({ explanation, names }: { explanation: StanceExplanation; names: StanceNames }): JSX.Element {
  const { author, phrases, comments, contacts } = explanation;
  return (
    <section class="card evidence" aria-label={t.explanationLabel(author.name)}>
      <div class="byline">
        <AuthorChip author={author} />
        <StanceBadge stance={getConfidentStance(explanation)} names={names} />
        <span>{formatConfidence(explanation)}</span>
      </div>
      <h4>
        {t.textEvidence} <EvidenceValue value={explanation.textEvidence} names={names} />
      </h4>
      {stances.map((stance) => {
        const texts = phrases.filter(({ value }) => getFavoredStance(value) === stance).map(({ text }) => text);
        return (
          texts.length > 0 && (
            <p key={stance}>
              <StanceBadge stance={stance} names={names} />: {texts.join(' · ')}
            </p>
          )
        );
      })}
      {comments.map((comment) => (
        <p key={comment.index} class="sample-comment">
          <CommentChip comment={comment} maxLength={160} />
        </p>
      ))}
      <h4>
        {t.contactEvidence} <EvidenceValue value={explanation.contactEvidence} names={names} />
      </h4>
      {contacts.length === 0 && <p class="muted">{t.noEvidence}</p>}
      <ul>
        {contacts.map((contact) => (
          <li key={contact.author.index}>
            <span>
              <AuthorChip author={contact.author} />{' '}
              <span class="muted small">
                ({names[contact.stance ?? 'unsure']}){' '}
                {contact.kinds.map(({ kind, count }) => `${t.kinds[kind]} ×${formatNumber(count)}`).join(', ')}
              </span>
            </span>
            <EvidenceValue value={contact.value} names={names} />
          </li>
        ))}
      </ul>
      <p class="muted small">{t.logOddsNote}</p>
      <SegmentedControl<Stance | undefined>
        label={t.yourLabel}
        value={stanceLabels.get(author.index)}
        options={[
          ...stances.map((value) => ({ value, label: t.stanceNames[value] })),
          { value: undefined, label: t.noLabel },
        ]}
        onChange={(stance) => stanceLabels.set(author.index, stance)}
      />
    </section>
  );
}

/** Lists every author's stance, with the explanation for the selected author and an export. */
export function AuthorStances({ names }: { names: StanceNames }): JSX.Element {
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<SortOrder<StanceSortColumn>>({ sort: 'comments', descending: true });
  const [selectedAuthor, setSelectedAuthor] = useState<number | null>(null);
  const listJob = usePagedRequest('queryAuthorStances', {
    stanceQuery: stanceQuery.value,
    search: search.trim(),
    ...order,
  });
  // The first match is remembered, since scrolling unloads the first page.
  const firstMatch = useRef<number>(undefined);
  if (listJob.data?.offset === 0) firstMatch.current = listJob.data.rows[0]?.author.index;
  const author = selectedAuthor ?? firstMatch.current;
  const explanation = useRequest('explainStance', author === undefined ? null : { query: stanceQuery.value, author });
  const exportAction = useAction<Blob>();

  function changeSearch(value: string): void {
    setSearch(value);
    setSelectedAuthor(null);
  }
  async function exportStances(): Promise<void> {
    const csv = await exportAction.run((options) => worker.exportAuthorStances({ query: stanceQuery.value }, options));
    if (csv) downloadFile(buildFileName('-stances.csv'), csv);
  }

  if (!listJob.data) return <JobStatus job={listJob} />;
  return (
    <div class="grid">
      <div>
        <div class="toolbar">
          <label class="field">
            {t.findAuthor}
            <input type="search" value={search} onInput={({ currentTarget }) => changeSearch(currentTarget.value)} />
          </label>
          <button type="button" onClick={exportStances}>
            {t.exportStances}
          </button>
        </div>
        <JobStatus job={exportAction} />
        <VirtualTable<AuthorStance, StanceSortColumn>
          label={t.authorStances}
          job={listJob}
          order={order}
          onOrderChange={setOrder}
          isSelected={(row) => row.author.index === author}
          rowHeight={2.25}
          columns={[
            {
              title: commonStrings.author,
              renderCell: ({ author: { index, name, key } }) => (
                <button
                  type="button"
                  class="chip author"
                  aria-current={index === author}
                  onClick={() => setSelectedAuthor(index)}
                >
                  <bdi>{name.trim() || key}</bdi>
                </button>
              ),
            },
            {
              title: t.stance,
              width: 6.5,
              sort: 'stance',
              renderCell: (entry) => <StanceBadge stance={getConfidentStance(entry)} names={names} />,
            },
            { title: t.confidence, width: 6.5, numeric: true, sort: 'confidence', renderCell: formatConfidence },
            {
              title: t.comments,
              width: 6.5,
              numeric: true,
              sort: 'comments',
              renderCell: (row) => formatNumber(row.commentCount),
            },
          ]}
        />
      </div>
      {explanation.data && explanation.data.author.index === author ? (
        <Explanation explanation={explanation.data} names={names} />
      ) : (
        <JobStatus job={explanation} />
      )}
    </div>
  );
}
