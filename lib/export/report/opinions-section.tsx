// The report's section on the opinions.
import type { JSX } from 'preact';
import type { Opinions } from '../../../wasm/protocol/opinions';
import { OpinionChart } from '../../findings/opinion-chart';
import { opinionStrings } from '../../findings/opinion-strings';
import {
  formatOpinionChange,
  formatOpinionHistory,
  formatOpinionLabel,
  formatOpinionSize,
  formatOpinionsEvidence,
  formatOpinionsHeadline,
} from '../../findings/opinions';
import { joinSentences } from '../../findings/wording';
import type { Language } from '../../messages';
import { readOpinionEdits } from '../../project/opinion-edits';
import type { ExportContext } from '../context';
import { ScrollRegion } from './scroll-region';

export const maxReportedOpinionCount = 12;
const maxChartRowCount = 6;
const maxChangeCount = 20;
const chartColors = { bar: '#1a5490', rule: '#b4b5b6', mutedText: '#5c6068' };

interface OpinionsSectionProps {
  reply: Opinions;
  context: ExportContext;
  language: Language;
}

export function OpinionsSection({ reply, context, language }: OpinionsSectionProps): JSX.Element {
  const { summary } = context;
  const { opinions } = reply;
  const t = opinionStrings[language];
  const changes = reply.changes
    .filter(({ fromOpinion, toOpinion }) => Math.max(fromOpinion, toOpinion) < opinions.length)
    .slice(0, maxChangeCount);
  const introduction = [
    formatOpinionsHeadline(reply, language),
    formatOpinionsEvidence(reply, summary, readOpinionEdits(context).length > 0, language),
    reply.opinionCount > opinions.length && t.largestOnly(opinions.length),
  ];
  return (
    <section>
      <h2>{t.title}</h2>
      <p>{joinSentences(introduction, language)}</p>
      {opinions.length > 0 && (
        <>
          <ol>
            {opinions.map((opinion) => (
              <li key={opinion.index}>
                <blockquote>
                  {opinion.name && <b>{opinion.name} </b>}
                  {formatOpinionLabel({ ...opinion, name: '' })}
                </blockquote>
                <p class="muted">
                  {[formatOpinionSize(opinion, summary, language), ...opinion.keywords].join(' · ')}
                  <br />
                  {formatOpinionHistory(opinion, language)}
                </p>
              </li>
            ))}
          </ol>
          <figure>
            <figcaption>{t.chartTitle}</figcaption>
            <ScrollRegion>
              <OpinionChart
                opinions={opinions.slice(0, maxChartRowCount)}
                summary={summary}
                language={language}
                width={760}
                colors={chartColors}
                formatPeriod={(index) => summary.periods[index].name || t.period(index + 1)}
              />
            </ScrollRegion>
            <p class="muted">{t.chartCaption}</p>
          </figure>
        </>
      )}
      {changes.length > 0 && (
        <p>
          {joinSentences(
            changes.map((change) => formatOpinionChange(change, language)),
            language,
          )}
        </p>
      )}
    </section>
  );
}
