import { defineStrings } from '../i18n/strings';
import { showNotification } from '../state/notifications';

const t = defineStrings({
  en: { saved: (name: string) => `Saved ${name}.` },
  zh: { saved: (name) => `已保存 ${name}。` },
});

/** Starts a browser download of `content` with the file name `name`. */
export function downloadFile(
  name: string,
  content: Blob | string | Uint8Array,
  type = 'application/octet-stream',
): void {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  showNotification(() => t.saved(name));
}
