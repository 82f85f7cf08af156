// Shared renderings of authors, comments and labels. Clicking a chip sets the selection in every view.
import type { ComponentChildren, JSX } from 'preact';
import { type Agreement, type Author, agreements, type Comment, type Sentiment } from '../../wasm/protocol/common';
import { commonStrings } from '../i18n/common';
import { formatNumber, formatTime, truncateText } from '../i18n/format';
import { selectedAuthor, selectedComment, setSelection } from '../state/store';
import { polarityColors } from './colors';

export function AuthorChip({ author }: { author: Author | null }): JSX.Element {
  if (!author) return <span class="muted">{commonStrings.unknownAuthor}</span>;
  return (
    <button
      type="button"
      class="chip author"
      aria-current={selectedAuthor.value === author.index}
      onClick={() => setSelection({ author: author.index })}
    >
      <bdi>{truncateText(author.name.trim() || author.key, 60)}</bdi>
    </button>
  );
}

interface CommentChipProps {
  comment: Pick<Comment, 'index' | 'text'>;
  /** The comment that the link to explain leads to. */
  target?: number;
  /** Maximum number of characters shown. */
  maxLength?: number;
  /** Replaces the truncated text. */
  children?: ComponentChildren;
}

export function CommentChip({ comment, target, maxLength = 140, children }: CommentChipProps): JSX.Element {
  return (
    <button
      type="button"
      class="chip comment"
      aria-current={selectedComment.value === comment.index}
      onClick={() => setSelection({ comment: comment.index, target })}
    >
      <bdi>{children || truncateText(comment.text, maxLength) || commonStrings.noText}</bdi>
    </button>
  );
}

const glyphs: Record<Agreement | Sentiment, string> = {
  agree: '▲',
  positive: '+',
  neutral: '○',
  disagree: '▼',
  negative: '−',
  repost: '↻',
};

/** Renders an agreement or sentiment label with a glyph and text, so that it does not depend on color alone. */
function Badge({ value, children }: { value: Agreement | Sentiment; children: ComponentChildren }): JSX.Element {
  return (
    <span class={`badge ${value}`}>
      <span class="glyph" aria-hidden="true" data-glyph={glyphs[value]} />
      {children}
    </span>
  );
}

export const SentimentBadge = ({ sentiment }: { sentiment: Sentiment }): JSX.Element => (
  <Badge value={sentiment}>{commonStrings.sentiment[sentiment]}</Badge>
);

export const AgreementBadge = ({ agreement }: { agreement: Agreement }): JSX.Element => (
  <Badge value={agreement}>{commonStrings.agreement[agreement]}</Badge>
);

/** Renders a comment's text under a byline with its author, its time and `children`. */
export function CommentLine({
  comment,
  target,
  maxLength,
  children,
}: {
  comment: Comment;
  target?: number;
  maxLength?: number;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="comment-line">
      <div class="byline">
        <AuthorChip author={comment.author} />
        <span>{formatTime(comment.time)}</span>
        {children}
      </div>
      <CommentChip comment={comment} target={target} maxLength={maxLength} />
    </div>
  );
}

/** Renders the number of responders in each agreement class as a stacked bar with labels. */
export function ResponseBar({ responders }: { responders: Record<Agreement, number> }): JSX.Element {
  return (
    <div class="responses">
      <div class="response-bar" aria-hidden="true">
        {agreements.map(
          (agreement) =>
            responders[agreement] > 0 && (
              <span
                key={agreement}
                style={{ flexGrow: responders[agreement], background: polarityColors[agreement] }}
              />
            ),
        )}
      </div>
      <div class="byline">
        {agreements.map(
          (agreement) =>
            (agreement !== 'repost' || responders.repost > 0) && (
              <Badge key={agreement} value={agreement}>
                {formatNumber(responders[agreement])} {commonStrings.responderSuffix[agreement]}
              </Badge>
            ),
        )}
      </div>
    </div>
  );
}
