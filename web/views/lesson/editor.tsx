import type { JSX } from 'preact';
import type { LessonComment } from '../../../wasm/protocol/lesson';
import { formatDuration, minuteMs, Select } from '../../toolkit';
import { t } from './strings';

interface CommentEditorProps {
  comments: LessonComment[];
  onChange(comments: LessonComment[]): void;
}

export function CommentEditor({ comments, onChange }: CommentEditorProps): JSX.Element {
  return (
    <>
      {comments.map(({ author, text, parent, minutesLater }, index) => {
        const updateComment = (change: Partial<LessonComment>): void =>
          onChange(comments.with(index, { ...comments[index], ...change }));
        const parentOptions = [null, ...comments.slice(0, index).keys()];
        const delay = `+${formatDuration(minutesLater * minuteMs)}`;
        return (
          <fieldset key={index} class="comment-fields" aria-label={t.comment(index + 1)}>
            <div>
              <span class="number">{index + 1}</span>
              <input
                aria-label={t.author}
                maxLength={20}
                autocomplete="off"
                value={author}
                onInput={({ currentTarget }) => updateComment({ author: currentTarget.value })}
              />
              {index > 0 && (
                <>
                  <Select
                    hideLabel
                    label={t.parentInput}
                    value={parent}
                    options={parentOptions.map((value) => ({
                      value,
                      label: t.replyTo(value === null ? null : value + 1),
                    }))}
                    onChange={(parent) => updateComment({ parent })}
                  />
                  <input
                    type="range"
                    aria-label={t.delayInput}
                    aria-valuetext={delay}
                    title={t.delayInput}
                    max={720}
                    step={30}
                    value={minutesLater}
                    onInput={({ currentTarget }) => updateComment({ minutesLater: currentTarget.valueAsNumber })}
                  />
                  <span class="muted numeric delay">{delay}</span>
                </>
              )}
            </div>
            <textarea
              aria-label={t.text}
              rows={2}
              maxLength={400}
              spellcheck={false}
              value={text}
              onInput={({ currentTarget }) => updateComment({ text: currentTarget.value })}
            />
          </fieldset>
        );
      })}
    </>
  );
}
