import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../state/connection';
import { useJob } from '../state/hooks';
import { summary } from '../state/store';
import { splitAtReplacements } from './pseudonym-edits';

interface LabelInputProps {
  label: string;
  placeholder: string;
  /** With real names, as is the argument of `onChange`. */
  value: string;
  onChange(value: string): void;
}

/** Edits a user-defined label. Under pseudonyms it displays them, and converts them back to the real names. */
export function LabelInput({ label, placeholder, value, onChange }: LabelInputProps): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const usesPseudonyms = summary.value.settings.pseudonymSecret !== null;
  const pseudonymized = useJob(
    usesPseudonyms && value !== ''
      ? async (options) => {
          const [displayed] = await engine.sendRequest('pseudonymizeTexts', { texts: [value] }, options);
          return { original: value, displayed };
        }
      : null,
    [value],
  );
  const { original = '', displayed = '' } = pseudonymized.data ?? {};

  async function restoreNames(edited: string): Promise<string> {
    const parts = splitAtReplacements(original, displayed, edited);
    const restoredParts = await engine.sendRequest('restoreNames', { texts: parts });
    return parts.map((part, index) => (index % 2 === 0 ? restoredParts[index] : part)).join('');
  }
  async function commit(edited: string): Promise<void> {
    onChange(usesPseudonyms ? await restoreNames(edited) : edited);
    setDraft(null);
  }

  return (
    <input
      type="text"
      class="label-input"
      aria-label={label}
      placeholder={placeholder}
      maxLength={120}
      autocomplete="off"
      spellcheck={false}
      // An edit before the stored label is displayed would overwrite it.
      readOnly={usesPseudonyms && original !== value}
      data-committed={draft === null ? '' : undefined}
      value={draft ?? (usesPseudonyms ? displayed : value)}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => commit(currentTarget.value.trim())}
    />
  );
}
