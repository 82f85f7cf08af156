// A score and the contributions that sum to it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Contribution, Origin, ScoreBreakdown } from '../../../wasm/protocol/score-breakdown';
import { AgreementBadge, CommentLine } from '../../components/chips';
import { polarityColors } from '../../components/colors';
import { PeriodPicker } from '../../components/period-picker';
import { commonStrings } from '../../i18n/common';
import { formatNumber, formatPercent, formatSigned } from '../../i18n/format';
import { type Job, useRequest } from '../../state/hooks';
import { type Selection, selectedComment, selectedPeriod, summary } from '../../state/store';
import { t } from './strings';

export const initialRowCount = 8;

export interface ScoreBreakdownJob extends Job<ScoreBreakdown> {
  origin: Origin | null;
  filterByOrigin(origin: Origin | null): void;
  showMore(): void;
}

export function useScoreBreakdown(selection: Selection): ScoreBreakdownJob {
  const [limit, setLimit] = useState(initialRowCount);
  const [filter, setFilter] = useState<{ origin: Origin | null; period: number | null }>();
  const origin = filter?.period === selectedPeriod.value ? filter.origin : null;
  return {
    ...useRequest('explainScore', { ...selection, period: selectedPeriod.value, limit, origin }),
    origin,
    filterByOrigin: (newOrigin) => setFilter({ origin: newOrigin, period: selectedPeriod.value }),
    showMore: () => setLimit(limit + Math.min(3 * limit, 200)),
  };
}

export function RankSummary({ data: { entry, rank } }: { data: ScoreBreakdown }): JSX.Element {
  return (
    <>
      <PeriodPicker />
      <p>
        {entry && rank
          ? t.rankSummary(rank, formatPercent(entry.share, Math.abs(entry.share) < 0.001 ? 3 : undefined))
          : t.noPoints}
      </p>
      {entry && entry.persuadedCount > 0 && <p>{commonStrings.persuaded(entry.persuadedCount)}</p>}
      {entry && entry.missingReplyCount > 0 && <p>{commonStrings.missingReplies(entry.missingReplyCount)}</p>}
    </>
  );
}

export function OriginTable({
  data,
  breakdownJob,
}: {
  data: ScoreBreakdown;
  breakdownJob: ScoreBreakdownJob;
}): JSX.Element | null {
  if (data.origins.length === 0) return null;
  const maxPoints = Math.max(...data.origins.map(({ points }) => Math.abs(points)), Number.MIN_VALUE);
  const colors: Partial<Record<Origin, string>> = polarityColors;
  return (
    <>
      <h3>{t.breakdownTitle}</h3>
      <table class="origins">
        <thead>
          <tr>
            <th scope="col">{t.origin}</th>
            <th scope="col" class="numeric">
              {t.count}
            </th>
            <th scope="col" class="numeric">
              {t.points}
            </th>
          </tr>
        </thead>
        <tbody>
          {data.origins.map(({ origin, points, count }) => (
            <tr key={origin}>
              <td>
                <button
                  type="button"
                  class="chip"
                  aria-current={breakdownJob.origin === origin}
                  onClick={() => breakdownJob.filterByOrigin(breakdownJob.origin === origin ? null : origin)}
                >
                  {t.origins[origin]}
                </button>
                <span
                  class="origin-bar"
                  style={{ width: `${(100 * Math.abs(points)) / maxPoints}%`, background: colors[origin] }}
                />
              </td>
              <td class="numeric muted">{formatNumber(count)}</td>
              <td class="numeric">{formatNumber(points, 2)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {commonStrings.score}
            </th>
            <td class="numeric">{formatNumber(data.entry?.score ?? 0, 2)}</td>
          </tr>
        </tfoot>
      </table>
      <p class="muted small">{t.scoringRule[summary.value.settings.preset]}</p>
    </>
  );
}

function describeContribution({ origin, kind, depth, source }: Contribution): string {
  if (origin === 'concession') return t.concession;
  if (kind === null) return origin === 'likes' ? t.likes(source.likes ?? 0) : t.origins[origin];
  return depth > 1 ? t.replyDepth(depth) : t.kinds[kind];
}

export function ContributionList({
  data,
  breakdownJob,
}: {
  data: ScoreBreakdown;
  breakdownJob: ScoreBreakdownJob;
}): JSX.Element | null {
  if (data.origins.length === 0) return null;
  return (
    <>
      <h3>
        {breakdownJob.origin ? t.origins[breakdownJob.origin] : t.contributions}{' '}
        {breakdownJob.origin && (
          <button type="button" class="small" onClick={() => breakdownJob.filterByOrigin(null)}>
            {t.showAll}
          </button>
        )}
      </h3>
      <ul class="item-list contributions">
        {data.contributions.map((contribution) => (
          <li key={`${contribution.source.index} ${contribution.receiver} ${contribution.origin}`}>
            {contribution.source.index === contribution.receiver && contribution.receiver === selectedComment.value ? (
              describeContribution(contribution)
            ) : (
              <CommentLine
                comment={contribution.source}
                target={contribution.receiver < contribution.source.index ? contribution.receiver : undefined}
              >
                <span>{describeContribution(contribution)}</span>
                {contribution.depth === 1 && <AgreementBadge agreement={contribution.agreement} />}
              </CommentLine>
            )}
            <span class="points">{formatSigned(contribution.points)}</span>
          </li>
        ))}
        {data.remainder.count > 0 && (
          <li key="rest">
            <button type="button" class="small" onClick={breakdownJob.showMore}>
              {t.remainingCount(data.remainder.count)}
            </button>
            <span class="points">{formatSigned(data.remainder.points)}</span>
          </li>
        )}
      </ul>
    </>
  );
}
