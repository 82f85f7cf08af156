// The chart of opinions, for the page and the report: a row of bars per opinion. It needs no DOM.
import type { JSX } from 'preact';
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { Opinion } from '../../wasm/protocol/opinions';
import type { Language } from '../messages';
import { opinionStrings } from './opinion-strings';
import { formatOpinionLabel, formatOpinionSize, getOpinionNumber, getPeriodShares } from './opinions';
import { formatCount } from './wording';

const titleFontSize = 13;
const labelFontSize = 11;
const rowHeight = 80;
const maxBarHeight = 36;
const axisHeight = 36;
/** In narrower columns, only each row's highest bar is labelled. */
const minLabeledColumnWidth = 84;
const peakLabelWidth = 170;

/** Returns an upper estimate of the width of `character`, in ems. */
const estimateCharacterWidth = (character: string): number =>
  character >= '\u2e80' ? 1.05 : character === character.toLowerCase() ? 0.53 : 0.72;

const estimateWidth = (text: string, fontSize: number): number =>
  [...text].reduce((width, character) => width + fontSize * estimateCharacterWidth(character), 0);

function truncateToWidth(text: string, maxWidth: number, fontSize: number): string {
  if (estimateWidth(text, fontSize) <= maxWidth) return text;
  let remainingWidth = maxWidth / fontSize - 1;
  const characters = [...text].filter((character) => {
    remainingWidth -= estimateCharacterWidth(character);
    return remainingWidth >= 0;
  });
  return `${characters.join('').trimEnd()}…`;
}

interface OpinionChartProps {
  opinions: Opinion[];
  summary: AnalysisSummary;
  language: Language;
  /** In pixels. */
  width: number;
  colors: { bar: string; rule: string; mutedText: string };
  formatPeriod(index: number): string;
}

interface OpinionRowProps extends OpinionChartProps {
  opinion: Opinion;
  maxShare: number;
}

function OpinionRow({ opinion, maxShare, summary, language, width, colors }: OpinionRowProps): JSX.Element {
  const shares = getPeriodShares(opinion, summary);
  const columnWidth = width / shares.length;
  const size = formatOpinionSize(opinion, summary, language);
  const title = `${getOpinionNumber(opinion.index)}. ${formatOpinionLabel(opinion)}`;
  const labelsEveryBar = columnWidth >= minLabeledColumnWidth;
  const peakPeriod = shares.indexOf(Math.max(...shares));

  function renderBar(share: number, period: number): JSX.Element {
    const barHeight = (maxBarHeight * share) / maxShare;
    const percent = `${formatCount(100 * share, share < 0.0095 ? 1 : 0)}%`;
    const fullLabel = [percent, opinion.periodLeaders[period][0]?.author.name].filter(Boolean).join(' · ');
    const label = truncateToWidth(fullLabel, labelsEveryBar ? columnWidth - 4 : peakLabelWidth, labelFontSize);
    const halfWidth = estimateWidth(label, labelFontSize) / 2;
    const labelX = Math.min(Math.max((period + 0.5) * columnWidth, halfWidth), width - halfWidth);
    return (
      <g key={period}>
        <rect
          x={((period + 0.1) * columnWidth).toFixed(2)}
          y={(rowHeight - barHeight).toFixed(1)}
          width={(0.8 * columnWidth).toFixed(2)}
          height={barHeight.toFixed(1)}
          fill={colors.bar}
        >
          <title>{fullLabel}</title>
        </rect>
        {(labelsEveryBar || period === peakPeriod) && (
          <text x={labelX.toFixed(1)} y={(rowHeight - barHeight - 4).toFixed(1)} text-anchor="middle">
            {label}
          </text>
        )}
      </g>
    );
  }

  return (
    <>
      <text y={21} font-size={titleFontSize} font-weight={600}>
        {truncateToWidth(title, (width - estimateWidth(size, titleFontSize) - 16) / 1.05, titleFontSize)}
      </text>
      <text x={width} y={21} font-size={titleFontSize} text-anchor="end" fill={colors.mutedText}>
        {size}
      </text>
      {shares.map((share, period) => share > 0 && renderBar(share, period))}
      <path d={`M0 ${rowHeight}.5H${width}`} stroke={colors.rule} />
    </>
  );
}

function PeriodAxis({ summary: { periods }, width, colors, formatPeriod }: OpinionChartProps): JSX.Element {
  const columnWidth = width / periods.length;
  const tickInterval = Math.ceil(minLabeledColumnWidth / columnWidth);
  const tickWidth = tickInterval * columnWidth;
  // With fewer ticks than columns, each label starts at its column, so the last must leave room for it.
  const tickPeriods = [...periods.keys()].filter(
    (period) => period % tickInterval === 0 && period + tickInterval <= periods.length,
  );
  const isCentered = tickInterval === 1;
  return (
    <g text-anchor={isCentered ? 'middle' : 'start'} fill={colors.mutedText}>
      {tickPeriods.map((period) => (
        <g key={period} transform={`translate(${((period + (isCentered ? 0.5 : 0.1)) * columnWidth).toFixed(1)} 0)`}>
          <text y={16}>{truncateToWidth(formatPeriod(period), tickWidth - 4, labelFontSize)}</text>
          <text y={30}>{`n = ${formatCount(periods[period].commentCount)}`}</text>
        </g>
      ))}
    </g>
  );
}

export function OpinionChart(props: OpinionChartProps): JSX.Element {
  const { opinions, summary, language, width } = props;
  const maxShare = Math.max(...opinions.map((opinion) => Math.max(...getPeriodShares(opinion, summary))));
  const height = opinions.length * rowHeight + axisHeight;
  return (
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={opinionStrings[language].chartTitle}
    >
      <g font-size={labelFontSize} fill="currentColor">
        {opinions.map((opinion, row) => (
          <g key={opinion.index} transform={`translate(0 ${row * rowHeight})`}>
            <OpinionRow {...props} opinion={opinion} maxShare={maxShare} />
          </g>
        ))}
        <g transform={`translate(0 ${opinions.length * rowHeight})`}>
          <PeriodAxis {...props} />
        </g>
      </g>
    </svg>
  );
}
