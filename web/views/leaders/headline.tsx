import type { JSX } from 'preact';
import { formatHeadline, formatHeadlineEvidence } from '../../../lib/findings/headline';
import { joinSentences } from '../../../lib/findings/wording';
import { Finding, formatPeriodLabel, language } from '../../toolkit';
import { t } from './strings';
import type { ViewModel } from './view-model';

/** Renders who led the selected period, with the evidence. */
export function LeaderHeadline({ viewModel: { summary, period, headline } }: { viewModel: ViewModel }): JSX.Element {
  const detail = [
    formatHeadlineEvidence(headline, summary, language.value),
    period !== null && summary.periods[period].isSparseTail && t.sparseTailNote,
    period !== null && period > 0 && summary.settings.preset === 'paper' && t.cumulative,
  ];
  const periodLabel = period === null ? undefined : formatPeriodLabel(period, summary);
  return (
    <Finding detail={joinSentences(detail, language.value)}>
      {formatHeadline(headline, summary, language.value, periodLabel)}
    </Finding>
  );
}
