import { signal } from '@preact/signals';

export interface Notification {
  /** Called while rendering, so that the text follows the language. */
  getText(): string;
  kind: 'success' | 'error';
}

const durationMs = { success: 6000, error: 12_000 };
let timeoutId: ReturnType<typeof setTimeout> | undefined;

/** The message that is fixed to the bottom of the viewport, if any. */
export const notification = signal<Notification | null>(null);

/** Reports the outcome of a user action, replacing the previous notification. */
export function showNotification(getText: () => string, kind: Notification['kind'] = 'success'): void {
  notification.value = { getText, kind };
  clearTimeout(timeoutId);
  timeoutId = setTimeout(clearNotification, durationMs[kind]);
}

export function clearNotification(): void {
  notification.value = null;
}
