import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import {
  Finding,
  formatNumber,
  formatPercent,
  JobStatus,
  Note,
  settings,
  summary,
  Table,
  useRequest,
  type View,
} from '../../toolkit';
import { AddWordForm, CustomWordTable, WordListControls } from './custom-words';
import { t } from './strings';
import { TextScorer } from './text-scorer';
import { createWordColumns } from './weights';
import './words.css';

function Body(): JSX.Element {
  const job = useRequest('getSentimentWords', { limit: 25 });
  const form = useRef<HTMLFormElement>(null);
  if (!job.data) return <JobStatus job={job} />;
  const { sentimentCounts, polarWords, customWords, unlistedWords } = job.data;
  const { positive, neutral, negative } = sentimentCounts;
  const occurringCount = customWords.filter(({ commentCount }) => commentCount > 0).length;
  const { model } = settings.value;
  const { other: otherLanguageCount } = summary.value.languageCounts;
  const formatShare = (count: number): string => formatPercent(count / (positive + neutral + negative));

  function prefillForm(text: string): void {
    if (!form.current) return;
    form.current.word.value = text;
    form.current.weight.focus();
    form.current.weight.select();
  }

  return (
    <>
      <Finding detail={customWords.length > 0 ? t.inUse(customWords.length, occurringCount) : t.invitation}>
        {t.sentimentShares(formatShare(positive), formatShare(negative))}
      </Finding>
      {model && <Note>{t.underModel}</Note>}
      {otherLanguageCount > 0 && <Note>{t.otherLanguage(otherLanguageCount)}</Note>}
      <div class="panels">
        <div class="card">
          <h3>{t.customWords}</h3>
          <AddWordForm form={form} />
          <WordListControls />
        </div>
        <TextScorer />
      </div>
      <CustomWordTable words={customWords} />
      {polarWords.length > 0 && (
        <div>
          <h3>{t.polarWords}</h3>
          <p class="muted">{t.polarWordsHelp}</p>
          <Table label={t.polarWords} rows={polarWords} columns={createWordColumns()} />
        </div>
      )}
      {unlistedWords.length > 0 && (
        <div>
          <h3>{t.unlistedWords}</h3>
          <p class="muted">{t.unlistedWordsHelp}</p>
          <div class="word-cloud">
            {unlistedWords.map(({ text, commentCount }) => (
              <button key={text} type="button" class="small" onClick={() => prefillForm(text)}>
                <bdi>{text}</bdi> <span class="muted">{formatNumber(commentCount)}</span>
              </button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.hint, Body } satisfies View;
