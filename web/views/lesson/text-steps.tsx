// The lesson steps that process each comment independently: tokenization and sentiment.
import type { JSX } from 'preact';
import type { Lesson } from '../../../wasm/protocol/lesson';
import { formatSigned, SentimentBadge } from '../../toolkit';
import { t } from './strings';

export const TokenList = ({ comments }: Lesson): JSX.Element => (
  <ol class="comment-steps">
    {comments.map(({ tokens }, index) => (
      <li key={index}>
        <span class="number">{index + 1}</span>
        <div>
          {tokens.map(({ text, isContent }, position) => (
            <bdi key={position} class={isContent ? 'word content' : 'word'}>
              {text}
            </bdi>
          ))}
        </div>
      </li>
    ))}
  </ol>
);

export function SentimentList({ comments }: Lesson): JSX.Element {
  const digits = comments.every(({ cues }) => cues.every(({ value }) => Number.isInteger(value))) ? 0 : 1;
  return (
    <ol class="comment-steps">
      {comments.map(({ cues, sentiment }, index) => (
        <li key={index}>
          <span class="number">{index + 1}</span>
          <div>
            {cues.length === 0 && <span class="muted">{t.noCues}</span>}
            {cues.map(({ text, value, negators }, position) => (
              <span key={position} class={`word ${value > 0 ? 'positive' : 'negative'}`}>
                <bdi>{text}</bdi> {negators.length > 0 && `${formatSigned(value * (-1) ** negators.length, digits)} `}
                {negators.map((negator, negatorIndex) => (
                  <span key={negatorIndex}>
                    × <bdi class="negator">{negator}</bdi> ({formatSigned(-1, 0)}){' '}
                  </span>
                ))}
                {negators.length > 0 && '= '}
                <b>{formatSigned(value, digits)}</b>
              </span>
            ))}
          </div>
          <b class="numeric">
            ={' '}
            {formatSigned(
              cues.reduce((sum, { value }) => sum + value, 0),
              digits,
            )}
          </b>
          <SentimentBadge sentiment={sentiment} />
        </li>
      ))}
    </ol>
  );
}
