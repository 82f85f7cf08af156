import type { JSX } from 'preact';
import { formatReplyCoverage } from '../../../lib/findings/coverage';
import type { AnalysisSummary } from '../../../wasm/protocol/analysis';
import { changeScope, changeSettings, formatDiagnostic, formatPercent, language } from '../../toolkit';
import { t } from './strings';

const minOtherLanguageShare = 0.1;

/** Lists the settings and data limitations that affect how the ranking should be interpreted. */
export function Caveats({ summary }: { summary: AnalysisSummary }): JSX.Element {
  const { settings, hasSeparateAudiences, hasTimes, languageCounts, diagnostics } = summary;
  const otherShare =
    languageCounts.other / Math.max(1, languageCounts.english + languageCounts.chinese + languageCounts.other);
  const replyCaveat = formatReplyCoverage(summary.coverage, language.value);
  const accountBursts = diagnostics.find(({ code }) => code === 'account_bursts');
  return (
    <ul class="caveats">
      {hasSeparateAudiences && !settings.sinceThreadBegan && settings.thread === null && (
        <li>
          {t.pooledThreadsNote}{' '}
          {hasTimes && (
            <button type="button" class="chip" onClick={() => changeScope({ thread: null, sinceThreadBegan: true })}>
              {t.alignThreads}
            </button>
          )}
        </li>
      )}
      {(settings.from !== null || settings.to !== null) && (
        <li>
          {t.dateFilterNote}{' '}
          <button type="button" class="chip" onClick={() => changeSettings({ from: null, to: null })}>
            {t.allDates}
          </button>
        </li>
      )}
      {settings.preset === 'paper' && <li>{t.paperPresetNote}</li>}
      {settings.corrections.length > 0 && <li>{t.correctionCount(settings.corrections.length)}</li>}
      {settings.excluded.length > 0 && <li>{t.excludedCount(settings.excluded.length)}</li>}
      {replyCaveat && <li>{replyCaveat}</li>}
      {accountBursts && <li>{formatDiagnostic(accountBursts)}</li>}
      {!hasTimes && <li>{t.noTimes}</li>}
      {summary.hasApproximateTimes && <li>{t.approximateTimes}</li>}
      {otherShare >= minOtherLanguageShare && <li>{t.otherLanguages(formatPercent(otherShare))}</li>}
      {diagnostics.length > 0 && (
        <li>
          <a class="chip" href="#import">
            {t.diagnostics(diagnostics.length)}
          </a>
        </li>
      )}
    </ul>
  );
}
