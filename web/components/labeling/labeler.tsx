import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { JobStatus, showNotification } from '../../toolkit';
import { useLabelingQueue } from './queue';
import { t } from './strings';
import type { LabelingTask } from './task';

interface LabelerProps<Value, Item> {
  task: LabelingTask<Value, Item>;
  /** If set, only these indexes are shown and no new items are selected. */
  reviewIndexes?: number[];
  onStop(): void;
}

/** Shows one item at a time and labels it with a number key. The shortcuts apply while it contains the focus. */
export function Labeler<Value, Item>({ task, reviewIndexes, onStop }: LabelerProps<Value, Item>): JSX.Element {
  const { entries, position, isExhausted, job } = useLabelingQueue(task, reviewIndexes);
  const assignments = useRef<{ position: number; index: number; value: Value | undefined }[]>([]);
  const fieldset = useRef<HTMLFieldSetElement>(null);
  const itemRegion = useRef<HTMLElement>(null);
  const current = entries.value[position.value];
  const currentLabel = current && task.store.get(current.index);

  useLayoutEffect(() => fieldset.current?.focus(), []);
  useLayoutEffect(() => void itemRegion.current?.scrollTo(0, 0), [position.value]);
  // Returns to an item whose label was undone.
  useLayoutEffect(() => {
    const last = assignments.current.at(-1);
    if (!last || task.store.get(last.index) === last.value) return;
    assignments.current.pop();
    if (entries.peek()[last.position]?.index === last.index) position.value = last.position;
  }, [task.store.all]);

  function movePosition(step: number): void {
    position.value = Math.max(0, Math.min(entries.peek().length, position.peek() + step));
  }
  function assignLabel(value: Value | undefined): void {
    const entry = entries.peek()[position.peek()];
    if (!entry) {
      showNotification(() => (isExhausted ? t.finished : t.notLoaded), 'error');
      return;
    }
    assignments.current.push({ position: position.peek(), index: entry.index, value });
    task.store.set(entry.index, value);
    movePosition(1);
  }

  const choices = task.choices.map((value, i) => ({ key: String(i + 1), value, handler: () => assignLabel(value) }));
  const commands = [
    { key: 'ArrowLeft', keyLabel: '←', name: t.back, handler: () => movePosition(-1) },
    { key: 'ArrowRight', keyLabel: '→', name: t.skip, handler: () => movePosition(1) },
    { key: '0', keyLabel: '0', name: t.remove, handler: () => assignLabel(undefined) },
    { key: 'Escape', keyLabel: 'Esc', name: t.stop, handler: onStop },
  ];
  function onKeyDown(event: KeyboardEvent): void {
    // Also matches the physical key, because some layouts and input methods remap the number row.
    const binding = [...choices, ...commands].find(({ key }) => event.key === key || event.code === `Digit${key}`);
    if (!binding || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) binding.handler();
  }

  return (
    <fieldset class="labeler card" ref={fieldset} tabIndex={-1} onKeyDown={onKeyDown}>
      <legend>{task.getQuestion()}</legend>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section class="labeler-item" aria-label={task.getQuestion()} aria-live="polite" tabIndex={0} ref={itemRegion}>
        {current ? (
          <div data-index={current.index}>{task.renderItem(current.item)}</div>
        ) : (
          isExhausted && <p>{t.finished}</p>
        )}
        {!current && <JobStatus job={job} />}
      </section>
      <div class="labeler-keys">
        {choices.map(({ key, value, handler }) => (
          <button
            key={key}
            type="button"
            aria-pressed={currentLabel === value}
            aria-keyshortcuts={key}
            onClick={handler}
          >
            <kbd>{key}</kbd> {task.renderChoice(value)}
          </button>
        ))}
        {commands.map(({ key, keyLabel, name, handler }) => (
          <button key={key} type="button" class="quiet small" aria-keyshortcuts={key} onClick={handler}>
            <kbd>{keyLabel}</kbd> {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
