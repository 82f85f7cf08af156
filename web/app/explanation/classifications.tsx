// A comment's text with its sentiment and agreement cues highlighted, and controls to correct both labels.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { agreements, sentiments } from '../../../wasm/protocol/common';
import type { CommentContext, Cue } from '../../../wasm/protocol/score-breakdown';
import { SegmentedControl, Switch } from '../../components/controls';
import { commonStrings } from '../../i18n/common';
import { formatSigned, truncateText } from '../../i18n/format';
import { correctComment } from '../../state/actions';
import { settings } from '../../state/store';
import { AgreementProbabilities } from './agreement-probabilities';
import { correctLink, getLinkOverrides } from './link-corrections';
import { OpinionControls } from './opinion-controls';
import { t } from './strings';

const initialCharacterCount = 1500;
const maxCueCount = 12;

type RuleCue = Cue & { rule?: string };

/** Returns, for each segment of text, the sum of the values of the cues that cover it. */
function sumCuesBySegment(segments: string[], cues: Cue[]): number[] {
  const values = segments.map(() => 0);
  for (const { from, to, value } of cues) for (let segment = from; segment < to; segment++) values[segment] += value;
  return values;
}

export function HighlightedText({ data: { segments, sentiment, link } }: { data: CommentContext }): JSX.Element {
  const [isExpanded, setExpanded] = useState(false);
  const segmentSentiments = sumCuesBySegment(segments, sentiment.cues);
  const segmentAgreements = sumCuesBySegment(segments, link?.reasons ?? []);
  const spans: (JSX.Element | string)[] = [];
  let remainingLength = isExpanded ? Infinity : initialCharacterCount;
  for (let i = 0; i < segments.length && remainingLength >= 0; i++) {
    const text = segments[i].slice(0, remainingLength).replace(/[\ud800-\udbff]$/, '');
    remainingLength -= segments[i].length;
    const classNames = [
      segmentSentiments[i] && (segmentSentiments[i] > 0 ? 'positive' : 'negative'),
      segmentAgreements[i] && (segmentAgreements[i] > 0 ? 'agree' : 'disagree'),
    ];
    const className = classNames.filter(Boolean).join(' ');
    spans.push(className ? <mark class={className}>{text}</mark> : text);
  }
  return (
    <>
      <blockquote class="highlighted-text" dir="auto">
        {spans}
        {remainingLength < 0 && (
          <>
            …{' '}
            <button type="button" class="small" onClick={() => setExpanded(true)}>
              {t.showFullText}
            </button>
          </>
        )}
      </blockquote>
      {segments.length > 1 && <p class="muted small">{t.highlightLegend}</p>}
    </>
  );
}

function CueList({
  segments,
  cues,
  emptyText,
}: {
  segments: string[];
  cues: RuleCue[];
  emptyText: string;
}): JSX.Element {
  if (cues.length === 0) return <p class="muted small">{emptyText}</p>;
  const strongest = cues.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value)).slice(0, maxCueCount);
  return (
    <ul class="cues">
      {strongest.map(({ from, to, value, rule }, index) => (
        <li key={index}>
          {from < to && <bdi>“{truncateText(segments.slice(from, to).join(''), 40)}” </bdi>}
          {rule && <span class="muted">{t.rules[rule] ?? rule.replaceAll('_', ' ')} </span>}
          <span class={`badge ${value > 0 ? 'positive' : value < 0 ? 'negative' : 'neutral'}`}>
            {formatSigned(value, 1)}
          </span>
        </li>
      ))}
      {cues.length > maxCueCount && <li class="muted">{t.remainingCount(cues.length - maxCueCount)}</li>}
    </ul>
  );
}

const CorrectionNotice = ({ onRevert }: { onRevert(): void }): JSX.Element => (
  <p class="small">
    {t.corrected}{' '}
    <button type="button" class="small" onClick={onRevert}>
      {t.revert}
    </button>
  </p>
);

export function Classifications({ data }: { data: CommentContext }): JSX.Element {
  const { comment: details, segments, sentiment, link, links } = data;
  const { corrections, model, preset } = settings.value;
  const comment = details.index;
  const correction = corrections.find((entry) => entry.comment === comment);
  const selectedLink = links.find(({ target }) => target.index === link?.target.index);
  const linkOverrides = selectedLink && getLinkOverrides(comment, selectedLink);
  return (
    <div class="classifications">
      <div>
        <SegmentedControl
          label={t.sentiment}
          value={correction?.tone ?? sentiment.uncorrected}
          options={sentiments.map((value) => ({ value, label: commonStrings.sentiment[value] }))}
          onChange={(newSentiment) =>
            correctComment({ comment, tone: newSentiment === sentiment.uncorrected ? undefined : newSentiment })
          }
        />
        {correction?.tone && <CorrectionNotice onRevert={() => correctComment({ comment, tone: undefined })} />}
        {model && <p class="muted small">{t.classifiedByModel}</p>}
        <CueList segments={segments} cues={sentiment.cues} emptyText={t.noSentimentCues} />
      </div>
      {link && selectedLink && (
        <div>
          <SegmentedControl
            label={t.agreement}
            value={linkOverrides?.agreement ?? link.agreement}
            options={agreements.map((value) => ({ value, label: commonStrings.agreement[value] }))}
            onChange={(agreement) => correctLink(comment, selectedLink, { agreement })}
          />
          {linkOverrides?.agreement && (
            <CorrectionNotice onRevert={() => correctLink(comment, selectedLink, { agreement: undefined })} />
          )}
          {link.probabilities && <AgreementProbabilities probabilities={link.probabilities} />}
          <CueList
            segments={segments}
            cues={link.reasons}
            emptyText={preset === 'paper' ? t.paperAgreementRule : t.noAgreementCues}
          />
        </div>
      )}
      {link && selectedLink && preset !== 'paper' && (
        <div>
          <Switch
            checked={linkOverrides?.concedes ?? link.concedes}
            onChange={(concedes) => correctLink(comment, selectedLink, { concedes })}
          >
            {t.concedes}
          </Switch>
          {linkOverrides?.concedes !== undefined && (
            <CorrectionNotice onRevert={() => correctLink(comment, selectedLink, { concedes: undefined })} />
          )}
          {link.concessionCue && (
            <p class="muted small">
              {t.concessionEvidence(segments.slice(link.concessionCue.from, link.concessionCue.to).join(''))}
            </p>
          )}
        </div>
      )}
      <OpinionControls data={data} />
    </div>
  );
}
