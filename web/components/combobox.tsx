import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { RequestOptions } from '../../wasm/engine';
import { useAction, useJob } from '../state/hooks';
import { JobStatus } from './job-status';
import { useScrollIntoView } from './scroll-into-view';

export interface ComboboxOption<Value> {
  value: Value;
  label: string;
  detail: string;
  /** Enter selects this option even if there are others. */
  isExact?: boolean;
}

interface ComboboxProps<Value> {
  label: string;
  placeholder: string;
  noMatchesText: string;
  searchOptions(text: string, requestOptions: RequestOptions): Promise<ComboboxOption<Value>[]>;
  onSelect(value: Value): void;
}

/** Renders a search box that suggests options. Enter selects the highlighted one, else the only exact or partial match. */
export function Combobox<Value>(props: ComboboxProps<Value>): JSX.Element {
  const { label, placeholder, noMatchesText, searchOptions, onSelect } = props;
  const id = useId();
  const [text, setText] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [activeIndex, setActiveIndex] = useState(-1);
  const suggestions = useJob(isOpen ? (options) => searchOptions(text.trim(), options) : null, [text]);
  const submission = useAction<ComboboxOption<Value>[]>();
  const options = suggestions.data ?? [];
  const activeElement = useScrollIntoView<HTMLDivElement>(options[activeIndex]);

  function update(nextText: string, shouldOpen: boolean): void {
    setText(nextText);
    setOpen(shouldOpen);
    setActiveIndex(-1);
  }
  function select(option: ComboboxOption<Value>): void {
    update('', false);
    onSelect(option.value);
  }
  /** Searches again, because the displayed suggestions may belong to an earlier text. */
  async function selectUniqueMatch(currentText: string): Promise<void> {
    const matches = (await submission.run((requestOptions) => searchOptions(currentText, requestOptions))) ?? [];
    const candidates = matches.length === 1 ? matches : matches.filter(({ isExact }) => isExact);
    if (candidates.length === 1) select(candidates[0]);
    else setOpen(true);
  }
  function handleKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const currentText = (event.currentTarget as HTMLInputElement).value.trim();
    if (step) {
      setOpen(true);
      setActiveIndex(Math.min(Math.max(activeIndex + step, 0), options.length - 1));
    } else if (event.key === 'Enter' && options[activeIndex]) select(options[activeIndex]);
    else if (event.key === 'Enter' && currentText) void selectUniqueMatch(currentText);
    else if (event.key === 'Escape' && isOpen) update(text, false);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div class="combobox">
      <input
        type="text"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={id}
        aria-activedescendant={options[activeIndex] && `${id}-${activeIndex}`}
        autocomplete="off"
        spellcheck={false}
        placeholder={placeholder}
        data-committed={text === '' && !isOpen ? '' : undefined}
        value={text}
        onInput={({ currentTarget }) => update(currentTarget.value, true)}
        onClick={() => setOpen(true)}
        onBlur={() => update(text, false)}
        onKeyDown={handleKeyDown}
      />
      <div class="combobox-popup" hidden={!isOpen}>
        <div id={id} role="listbox" aria-label={placeholder} hidden={options.length === 0}>
          {options.map((option, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the input handles the keys
            <div
              key={index}
              id={`${id}-${index}`}
              ref={index === activeIndex ? activeElement : undefined}
              role="option"
              tabIndex={-1}
              aria-selected={index === activeIndex}
              // Keeps the focus in the input, whose blur would close the list before the click.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => select(option)}
            >
              <bdi>{option.label}</bdi> <span class="muted small">{option.detail}</span>
            </div>
          ))}
        </div>
        {suggestions.data?.length === 0 && <p role="status">{noMatchesText}</p>}
        {suggestions.error ? <JobStatus job={suggestions} /> : null}
      </div>
    </div>
  );
}
