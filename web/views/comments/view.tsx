import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatReplyCoverage } from '../../../lib/findings/coverage';
import { joinSentences } from '../../../lib/findings/wording';
import { agreements, sentiments } from '../../../wasm/protocol/common';
import type { CommentQuery, CommentRow, CommentSortColumn } from '../../../wasm/protocol/tables';
import { usePagedRequest } from '../../components/virtual-table/paged-request';
import { type VirtualColumn, VirtualTable } from '../../components/virtual-table/virtual-table';
import {
  AgreementBadge,
  AuthorChip,
  commonStrings,
  Finding,
  formatNumber,
  formatPercent,
  formatTime,
  JobStatus,
  language,
  PeriodPicker,
  SearchBox,
  Select,
  SentimentBadge,
  Switch,
  selectedAuthor,
  selectedComment,
  selectedPeriod,
  summary,
  ThreadPicker,
  truncateText,
  useRequest,
  useViewState,
  type View,
} from '../../toolkit';
import { buildSearchPattern, SearchResultText } from './search-result-text';
import { t } from './strings';
import './comments.css';

type Column = VirtualColumn<CommentRow, CommentSortColumn>;

function createColumns(search: string): Column[] {
  const { hasLikes, hasTimes, hasAuthors, hasReplies, hasReplyCounts } = summary.value.coverage;
  const pattern = buildSearchPattern(search);
  const createNumericColumn = (title: string, sort: CommentSortColumn, renderCell: Column['renderCell']): Column => ({
    title,
    sort,
    renderCell,
    numeric: true,
    width: sort === 'responses' ? 6.4 : 4.8,
  });
  const likesColumn = createNumericColumn(
    commonStrings.likes,
    'likes',
    (row) => row.likes !== null && formatNumber(row.likes),
  );
  const authorColumn: Column = {
    title: t.author,
    sort: 'author',
    width: 8,
    renderCell: (row) => <AuthorChip author={row.author} />,
  };
  return [
    { title: commonStrings.comment, renderCell: (row) => <SearchResultText comment={row} pattern={pattern} /> },
    ...(hasAuthors ? [authorColumn] : []),
    {
      title: hasTimes ? t.time : t.order,
      sort: 'time',
      width: 7.6,
      renderCell: (row) => (
        <div class="muted small">{hasTimes ? formatTime(row.time) : formatNumber(row.index + 1)}</div>
      ),
    },
    {
      title: t.sentiment,
      sort: 'sentiment',
      width: 6.4,
      renderCell: (row) => (
        <div class="badges">
          <SentimentBadge sentiment={row.sentiment} />
          {row.agreement && row.agreement !== 'neutral' && <AgreementBadge agreement={row.agreement} />}
        </div>
      ),
    },
    ...(hasReplies || hasReplyCounts
      ? [createNumericColumn(t.responses, 'responses', (row) => formatNumber(row.responseCount))]
      : []),
    ...(hasLikes ? [likesColumn] : []),
    createNumericColumn(commonStrings.score, 'score', (row) => formatNumber(row.score, 1)),
  ];
}

function Body(): JSX.Element {
  const [query, setQuery] = useViewState<Required<Omit<CommentQuery, 'period'>>>('comments.query', {
    sort: 'score',
    descending: true,
    search: '',
    author: null,
    sentiment: null,
    agreement: null,
    unanswered: false,
  });
  const updateQuery = (change: Partial<CommentQuery>): void => setQuery({ ...query, ...change });
  const pagedJob = usePagedRequest('queryComments', { ...query, period: selectedPeriod.value });
  // Index construction starts when the search box gets focus, so it is usually complete before the first keystroke.
  const [wasSearchFocused, setSearchFocused] = useState(false);
  useRequest('buildSearchIndex', wasSearchFocused ? {} : null);
  const authorIndex = query.author ?? selectedAuthor.value;
  const author = useRequest('getAuthors', authorIndex === null ? null : { authors: [authorIndex] }).data?.[0];
  if (!pagedJob.data) return <JobStatus job={pagedJob} />;

  const { total, sentimentCounts: counts } = pagedJob.data;
  const { coverage } = summary.value;
  const isFiltered =
    Boolean(query.search || query.sentiment || query.agreement || query.unanswered) || query.author !== null;
  const [positive, negative] = [counts.positive, counts.negative].map((count) => formatPercent(count / total));
  return (
    <>
      <div aria-live="polite">
        <Finding detail={joinSentences([t.detail, formatReplyCoverage(coverage, language.value)], language.value)}>
          {total > 0 ? t.sentimentSummary(total, isFiltered, positive, negative) : t.noMatches}
        </Finding>
      </div>
      <div class="toolbar">
        <SearchBox
          value={query.search}
          placeholder={t.searchPlaceholder}
          onChange={(search) => updateQuery({ search })}
          onFocus={() => setSearchFocused(true)}
        />
        <PeriodPicker />
        <ThreadPicker hideLabel />
        <Select
          hideLabel
          label={t.sentiment}
          value={query.sentiment}
          options={[null, ...sentiments].map((value) => ({
            value,
            label: value ? commonStrings.sentiment[value] : t.anySentiment,
          }))}
          onChange={(sentiment) => updateQuery({ sentiment })}
        />
        {coverage.hasReplies && (
          <Select
            hideLabel
            label={t.agreement}
            value={query.agreement}
            options={[null, ...agreements].map((value) => ({
              value,
              label: value ? commonStrings.agreement[value] : t.anyAgreement,
            }))}
            onChange={(agreement) => updateQuery({ agreement })}
          />
        )}
        {coverage.canIdentifyUnanswered && (
          <Switch checked={query.unanswered} onChange={(unanswered) => updateQuery({ unanswered })}>
            {t.unanswered}
          </Switch>
        )}
        {author && (
          <Switch
            checked={query.author !== null}
            onChange={(checked) => updateQuery({ author: checked ? author.index : null })}
          >
            {t.filterByAuthor(truncateText(author.name, 24))}
          </Switch>
        )}
      </div>
      <VirtualTable<CommentRow, CommentSortColumn>
        label={t.title}
        columns={createColumns(query.search)}
        job={pagedJob}
        order={query}
        onOrderChange={updateQuery}
        isSelected={(row) => row.index === selectedComment.value}
        rowHeight={3.3}
      />
      <JobStatus job={pagedJob} />
    </>
  );
}

export default { getTitle: () => t.title, Body } satisfies View;
