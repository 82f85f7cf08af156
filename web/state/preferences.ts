// User preferences, the only data that the page writes to browser storage.
import { type Signal, signal } from '@preact/signals';

function createPreference<Value extends string>(name: string, choices: Value[], defaultValue: Value): Signal<Value> {
  const key = `bellwether.${name}`;
  const preference = signal(defaultValue);
  try {
    preference.value = choices.find((choice) => choice === localStorage.getItem(key)) ?? defaultValue;
    preference.subscribe((value) =>
      value === defaultValue ? localStorage.removeItem(key) : localStorage.setItem(key, value),
    );
  } catch {
    // Storage may be blocked; the preference then lasts only until the page is closed.
  }
  return preference;
}

export const language = createPreference('language', ['en', 'zh'], navigator.language.startsWith('zh') ? 'zh' : 'en');
export const theme = createPreference(
  'theme',
  ['light', 'dark'],
  matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
);
