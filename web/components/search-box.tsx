import type { JSX } from 'preact';
import { defineStrings } from '../i18n/strings';

const t = defineStrings({ en: { search: 'Search' }, zh: { search: '搜索' } });

interface SearchBoxProps {
  value: string;
  placeholder: string;
  onChange(value: string): void;
  onFocus?(): void;
}

export const SearchBox = ({ value, placeholder, onChange, onFocus }: SearchBoxProps): JSX.Element => (
  <input
    type="search"
    class="search-box"
    aria-label={t.search}
    autocomplete="off"
    {...{ value, placeholder, onFocus }}
    onInput={({ currentTarget }) => onChange(currentTarget.value)}
  />
);
