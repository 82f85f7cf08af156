import './explanation.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Selection, setSelection } from '../../state/store';
import { Panel } from '../panel';
import { AuthorExplanation } from './author-explanation';
import { CommentExplanation } from './comment-explanation';
import { t } from './strings';

/** Explains the score of the selected author or comment, with a history of earlier selections. */
export function ExplanationPanel({ selection }: { selection: Selection }): JSX.Element {
  const contentKey = JSON.stringify(selection);
  const history = useRef<Selection[]>([]).current;
  const previousSelection = JSON.stringify(history.at(-1)) === contentKey ? history.at(-2) : history.at(-1);
  useLayoutEffect(() => {
    if (JSON.stringify(history.at(-1)) !== contentKey) history.push(selection);
  }, [contentKey]);

  function goBack(): void {
    history.pop();
    setSelection(previousSelection ?? null);
  }

  const backButton = previousSelection && (
    <button type="button" class="quiet small" onClick={goBack}>
      {t.back}
    </button>
  );
  return (
    <Panel title={t.title} contentKey={contentKey} actions={backButton} onClose={() => setSelection(null)}>
      <div class="explanation" key={contentKey}>
        {'author' in selection ? (
          <AuthorExplanation author={selection.author} />
        ) : (
          <CommentExplanation comment={selection.comment} target={selection.target} />
        )}
      </div>
    </Panel>
  );
}
