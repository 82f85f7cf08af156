// The report: a single HTML file without scripts or external resources.
import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Engine, RequestOptions } from '../../../wasm/engine';
import type { Period } from '../../../wasm/protocol/analysis';
import type { Headline, Trajectories } from '../../../wasm/protocol/leaders';
import type { Opinions } from '../../../wasm/protocol/opinions';
import { formatHeadline, formatHeadlineEvidence } from '../../findings/headline';
import { formatScope } from '../../findings/scope';
import { formatDiagnostic, type Language } from '../../messages';
import { readOpinionEdits } from '../../project/opinion-edits';
import { type ExportContext, getDisplayName } from '../context';
import { collectFindings, type PeriodFinding } from '../findings';
import { LeadersChart } from './chart';
import { buildMethodsParagraph, countRankedComments } from './methods';
import { maxReportedOpinionCount, OpinionsSection } from './opinions-section';
import { PeriodSection } from './period-section';
import { createPositionFormatter, type PositionFormatter } from './position-format';
import { ScrollRegion } from './scroll-region';
import { buildSettingRows } from './settings';
import { reportStrings } from './strings';
import { reportCss } from './style';

const maxSectionCount = 40;

/** Returns the indexes of the `maxSectionCount` periods with the most comments, in ascending order. */
const selectBusiestPeriods = (periods: Period[]): number[] =>
  [...periods.keys()]
    .sort((a, b) => periods[b].commentCount - periods[a].commentCount)
    .slice(0, maxSectionCount)
    .sort((a, b) => a - b);

interface ReportProps {
  context: ExportContext;
  language: Language;
  headline: Headline;
  trajectories: Trajectories;
  opinions: Opinions;
  findings: PeriodFinding[];
  formatPosition: PositionFormatter;
  settingRows: [label: string, value: string][];
}

function Report({
  context,
  language,
  headline,
  trajectories,
  opinions,
  findings,
  formatPosition,
  settingRows,
}: ReportProps): JSX.Element {
  const { summary } = context;
  const t = reportStrings[language];
  const title = t.title(getDisplayName(context));
  const notes = context.notes ?? summary.diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, language));
  return (
    <html lang={language === 'zh' ? 'zh-CN' : 'en'}>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        {/* As a text child, the constant style sheet would have its quotation marks escaped. */}
        <style dangerouslySetInnerHTML={{ __html: reportCss }} />
      </head>
      <body>
        <main>
          <p class="muted">{title}</p>
          <h1>{formatHeadline(headline, summary, language)}</h1>
          <p>{formatHeadlineEvidence(headline, summary, language)}</p>
          <p class="muted">{formatScope(summary, language)}</p>
          <p>{t.size(countRankedComments(summary), summary.authorCount, summary.periods.length)}</p>
          <figure>
            <figcaption>{t.chart}</figcaption>
            <ScrollRegion>
              <LeadersChart trajectories={trajectories} periods={summary.periods} t={t} />
            </ScrollRegion>
          </figure>
          <p class="muted">
            {t.rankIntervalNote} {summary.periods.length > maxSectionCount && t.busiestOnly(maxSectionCount)}
          </p>
          <OpinionsSection reply={opinions} context={context} language={language} />
          {findings.map((finding) => (
            <PeriodSection
              key={finding.periodIndex}
              finding={finding}
              headline={formatHeadline(finding.headline, summary, language)}
              formatPosition={formatPosition}
              t={t}
            />
          ))}
          <h2>{t.headings.methods}</h2>
          <p>{buildMethodsParagraph(summary, language)}</p>
          <h2>{t.headings.settings}</h2>
          <table>
            {settingRows.map(([label, value]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td style="overflow-wrap: anywhere">{value}</td>
              </tr>
            ))}
          </table>
          {notes.length > 0 && (
            <>
              <h2>{t.headings.notes}</h2>
              <ul>
                {notes.map((note) => (
                  <li key={note}>{note}</li>
                ))}
              </ul>
            </>
          )}
        </main>
      </body>
    </html>
  );
}

/** Returns the report on the engine's current analysis as an HTML document. */
export async function renderReport(
  engine: Engine,
  context: ExportContext,
  language: Language,
  options: RequestOptions = {},
): Promise<string> {
  const periodIndexes = selectBusiestPeriods(context.summary.periods);
  const edits = readOpinionEdits(context);
  const props: ReportProps = {
    context,
    language,
    headline: await engine.sendRequest('getHeadline', { period: null }, options),
    trajectories: await engine.sendRequest('getTrajectories', { limit: 8 }, options),
    opinions: await engine.sendRequest('getOpinions', { edits, limit: maxReportedOpinionCount }, options),
    findings: await collectFindings(engine, context, { limit: 5, periodIndexes }, options),
    formatPosition: await createPositionFormatter(engine, context.summary, language),
    settingRows: await buildSettingRows(engine, context, language),
  };
  return `<!doctype html>\n${renderToString(<Report {...props} />)}\n`;
}
