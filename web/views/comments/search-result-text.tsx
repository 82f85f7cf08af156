import type { JSX } from 'preact';
import type { Comment } from '../../../wasm/protocol/common';
import { CommentChip, truncateText } from '../../toolkit';

/** Number of characters kept before the first match, so that the match is visible in a two-line row. */
const contextLength = 20;
const maxLength = 240;

/** Returns a pattern that matches any word or quoted phrase of `search`, or null if it has none. */
export function buildSearchPattern(search: string): RegExp | null {
  const terms = search
    .split('"')
    .flatMap((part, index) => (index % 2 ? part : part.split(/\s+/)))
    .filter((term) => term.trim())
    .map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return terms.length > 0 ? new RegExp(`(${terms.join('|')})`, 'iu') : null;
}

/** Renders a comment chip whose text starts near the first match of `pattern`, with the matches highlighted. */
export function SearchResultText({ comment, pattern }: { comment: Comment; pattern: RegExp | null }): JSX.Element {
  const prefix = [...comment.text.slice(0, Math.max(0, pattern ? comment.text.search(pattern) : 0))];
  const skippedLength = prefix.length > 2 * contextLength ? prefix.slice(0, -contextLength).join('').length : 0;
  const remainder = comment.text.slice(skippedLength);
  const text = truncateText(skippedLength ? `…${remainder.replace(/^[a-z]{1,12} /i, '')}` : remainder, maxLength);
  const parts = pattern && text ? text.split(pattern) : null;
  return (
    <CommentChip comment={comment} maxLength={maxLength}>
      {parts?.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))}
    </CommentChip>
  );
}
