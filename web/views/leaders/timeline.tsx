// The timeline: score shares by period above comment activity by sentiment, with overlaid controls.
import type { JSX, TargetedMouseEvent } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { joinSentences } from '../../../lib/findings/wording';
import {
  Chart,
  commonStrings,
  Figure,
  formatPercent,
  formatPeriodLabel,
  type LegendItem,
  language,
  polarityColors,
  selectedAuthor,
  selectPeriod,
  setSelection,
  useElementWidth,
} from '../../toolkit';
import { BoundaryHandle } from './boundary-handle';
import { computeLayout, type TimelineLayout } from './layout';
import {
  createActivityPlot,
  createLeadersPlot,
  getMaxShare,
  leaderColor,
  minShareLabelWidth,
  stackedSentiments,
  type Trajectory,
} from './plots';
import { t } from './strings';
import type { ViewModel } from './view-model';

/**
 * Minimum period width in pixels for per-period buttons and boundary handles. Narrower periods are selected by click
 * position or with the picker, and moved in the settings.
 */
const minControlWidth = 48;

/**
 * Sorts the trajectories by the first period that each author led (else the period of the highest share), so that
 * successive leaders appear from top to bottom.
 */
function sortByPeak({ authors, periodLeaders }: ViewModel['trajectories']): Trajectory[] {
  const findPeak = ({ shares, author }: Trajectory): [number, number] => {
    const firstLedPeriod = periodLeaders.findIndex((leaders) => leaders.includes(author.index));
    const peak = firstLedPeriod >= 0 ? firstLedPeriod : shares.indexOf(Math.max(...shares));
    return [peak, shares[peak]];
  };
  const peaks = new Map(authors.map((trajectory) => [trajectory, findPeak(trajectory)]));
  return [...peaks].sort(([, a], [, b]) => a[0] - b[0] || b[1] - a[1]).map(([trajectory]) => trajectory);
}

function buildCaption({ summary, trajectories }: ViewModel, { periodWidth }: TimelineLayout): string {
  const { settings, coverage } = summary;
  const visibleAuthors = new Set(trajectories.authors.map(({ author }) => author.index));
  const sentences = [
    t.chartCaption(
      coverage.hasReplies || coverage.hasReplyCounts,
      summary.hasLikes && settings.useLikes && settings.preset === 'default',
    ),
    periodWidth < minShareLabelWidth && t.maxShare(formatPercent(getMaxShare(trajectories.authors))),
    trajectories.periodLeaders.flat().some((leader) => !visibleAuthors.has(leader)) && t.othersLed,
  ];
  return joinSentences(sentences, language.value);
}

export function Timeline({ viewModel }: { viewModel: ViewModel }): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const width = useElementWidth(container);
  const { summary, trajectories, period } = viewModel;
  const rows = useMemo(() => sortByPeak(trajectories), [trajectories]);
  const layout = computeLayout(
    width,
    rows.map(({ author }) => author.name),
    summary.periods.length,
  );
  const { labelWidth, periodWidth, headerHeight, rowHeight } = layout;
  const highlightedAuthor = rows.some(({ author }) => author.index === selectedAuthor.value)
    ? selectedAuthor.value
    : null;
  const hasMultiplePeriods = summary.periods.length > 1;
  const interactivePeriods = hasMultiplePeriods && periodWidth >= minControlWidth ? [...summary.periods.keys()] : [];
  const togglePeriod = (index: number): void => selectPeriod(index === period ? null : index);
  const legend: LegendItem[] = [
    summary.periods.length > 1
      ? { label: t.ledPeriod, color: leaderColor, shape: 'dot' }
      : { label: t.shareOfPoints, color: leaderColor },
    ...stackedSentiments
      .toReversed()
      .map((sentiment) => ({ label: t.sentimentLegend[sentiment], color: polarityColors[sentiment] })),
  ];
  const figureProps =
    rows.length > 0
      ? { title: t.chart, caption: buildCaption(viewModel, layout), legend }
      : { title: t.sentimentChart, legend: legend.slice(1) };
  const leaderLabels = trajectories.periodLeaders.slice(0, 12).map((leaders, index) => {
    const names = leaders.map((leader) => rows.find(({ author }) => author.index === leader)?.author.name ?? '…');
    return `${formatPeriodLabel(index, summary)}: ${names.join(', ') || t.noClearLeader}`;
  });

  function selectClickedPeriod({ clientX, currentTarget }: TargetedMouseEvent<HTMLElement>): void {
    const index = Math.floor((clientX - currentTarget.getBoundingClientRect().left) / periodWidth);
    togglePeriod(Math.max(0, Math.min(index, summary.periods.length - 1)));
  }

  return (
    <Figure name="leaders" {...figureProps}>
      <div class="timeline" ref={container}>
        {width > 0 && (
          <>
            {period !== null && (
              <div
                class={periodWidth < 8 ? 'period-highlight thin' : 'period-highlight'}
                style={{ left: `${labelWidth + period * periodWidth}px`, width: `${periodWidth}px` }}
              />
            )}
            <Chart
              label={t.chartLabel(leaderLabels)}
              dependencies={[trajectories, width, highlightedAuthor]}
              plot={() => createLeadersPlot(viewModel, rows, layout, highlightedAuthor)}
            />
            <Chart
              label={t.activityLabel}
              dependencies={[trajectories, width]}
              plot={() => createActivityPlot(viewModel, layout)}
            />
            {hasMultiplePeriods && interactivePeriods.length === 0 && (
              <div
                class="click-target"
                aria-hidden="true"
                style={{ inset: `0 0 0 ${labelWidth}px` }}
                onClick={selectClickedPeriod}
              />
            )}
            {interactivePeriods.map((index) => (
              <button
                key={index}
                type="button"
                class="click-target"
                aria-label={t.showPeriod(commonStrings.numberedPeriod(index + 1, formatPeriodLabel(index, summary)))}
                title={formatPeriodLabel(index, summary)}
                aria-pressed={index === period}
                style={{
                  inset: `0 auto ${layout.activityHeight}px ${labelWidth + index * periodWidth}px`,
                  width: `${periodWidth}px`,
                }}
                onClick={() => togglePeriod(index)}
              />
            ))}
            {rows.map(({ author }, index) => (
              <button
                key={`author ${author.index}`}
                type="button"
                class="click-target"
                aria-label={author.name}
                title={author.name}
                style={{
                  inset: `${headerHeight + index * rowHeight + 8}px auto auto 0`,
                  width: `${labelWidth}px`,
                  height: `${rowHeight}px`,
                }}
                onClick={() => setSelection({ author: author.index })}
              />
            ))}
            {interactivePeriods.slice(1).map((index) => (
              <BoundaryHandle key={`handle ${index}`} viewModel={viewModel} index={index} layout={layout} />
            ))}
          </>
        )}
      </div>
    </Figure>
  );
}
