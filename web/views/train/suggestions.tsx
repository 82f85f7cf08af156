import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { orientationMeasures, type WordSuggestion } from '../../../wasm/protocol/train';
import {
  bindAnnotation,
  CommentChip,
  changeSettings,
  formatNumber,
  JobStatus,
  Note,
  SentimentBadge,
  settings,
  showNotification,
  useRequest,
} from '../../toolkit';
import { t } from './strings';

const pageSize = 6;
const measureLabels = { association: 'SO-A', pmiAnd: 'PMI AND', pmiNear: 'PMI NEAR', lsa: 'LSA' };
const rejectedKeys = bindAnnotation('rejectedWords');

function Suggestion({ word }: { word: WordSuggestion }): JSX.Element {
  const { text, key, weight } = word;
  // The next word takes this one's position at once, so the second click of a double click is ignored.
  async function acceptWord({ detail: clickCount }: MouseEvent): Promise<void> {
    if (clickCount > 1) return;
    if (await changeSettings({ words: [...settings.value.words, { text, weight }] }))
      showNotification(() => t.accepted);
  }
  function rejectWord({ detail: clickCount }: MouseEvent): void {
    if (clickCount <= 1) rejectedKeys.value = [...rejectedKeys.value, key];
  }
  return (
    <li class="card suggestion">
      <div class="byline">
        <h4>
          <bdi>{text}</bdi>
        </h4>
        <SentimentBadge sentiment={weight > 0 ? 'positive' : 'negative'} />
        <span>{t.inComments(word.commentCount)}</span>
      </div>
      <ul class="examples">
        {word.examples.map((comment) => (
          <li key={comment.index}>
            <CommentChip comment={comment} maxLength={110} />
          </li>
        ))}
      </ul>
      <p class="muted small">
        {orientationMeasures
          .map((measure) => `${measureLabels[measure]} ${formatNumber(word.zScores[measure], 1)}`)
          .join(' · ')}
      </p>
      <div>
        <button type="button" class="small" aria-label={`${t.accept}: ${text}`} onClick={acceptWord}>
          {t.accept}
        </button>{' '}
        <button type="button" class="small quiet" aria-label={`${t.reject}: ${text}`} onClick={rejectWord}>
          {t.reject}
        </button>
      </div>
    </li>
  );
}

export function Suggestions(): JSX.Element {
  const job = useRequest('suggestWords', {});
  const [visibleCount, setVisibleCount] = useState(pageSize);
  if (!job.data) return <JobStatus job={job} />;
  if (job.data.seedCount === 0) return <Note>{t.noSeeds}</Note>;
  const acceptedTexts = new Set(settings.value.words.map(({ text }) => text));
  const words = job.data.words.filter(({ text, key }) => !acceptedTexts.has(text) && !rejectedKeys.value.includes(key));
  const restoreRejected = (): void => {
    rejectedKeys.value = [];
  };
  return (
    <>
      <p class="muted">{words.length > 0 ? t.suggestionsHelp : t.noSuggestions}</p>
      {/* Keyed by index, so that the button keeps the focus when the next word takes its position. */}
      <ul class="grid suggestions">
        {words.slice(0, visibleCount).map((word, index) => (
          <Suggestion key={index} word={word} />
        ))}
      </ul>
      <div class="toolbar">
        {words.length > visibleCount && (
          <button type="button" onClick={() => setVisibleCount(visibleCount + 2 * pageSize)}>
            {t.more}
          </button>
        )}
        {rejectedKeys.value.length > 0 && (
          <button type="button" class="quiet" onClick={restoreRejected}>
            {t.restoreRejected(rejectedKeys.value.length)}
          </button>
        )}
      </div>
    </>
  );
}
