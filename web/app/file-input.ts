// File sources: the file picker, drag and drop, the clipboard and the bundled samples.
import { signal } from '@preact/signals';
import en from '../../samples/en.csv?raw';
import zh from '../../samples/zh.csv?raw';
import { loadFiles } from '../state/loading';
import { hasUnsavedChanges } from '../state/unsaved-changes';
import { t } from './strings';

export const isDraggingFiles = signal(false);

export const openFiles = (files: File[], isSample = false): Promise<boolean> => loadFiles(files, {}, isSample);

export const openSample = (name: 'en' | 'zh'): Promise<boolean> =>
  openFiles([new File([{ en, zh }[name]], `${name}.csv`)], true);

export function registerFileListeners(): void {
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDraggingFiles.value = true;
  });
  addEventListener('dragleave', (event) => (isDraggingFiles.value &&= event.relatedTarget !== null));
  addEventListener('drop', (event) => {
    isDraggingFiles.value = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    void openFiles(files);
  });
  addEventListener('paste', ({ clipboardData, target }) => {
    if (!clipboardData || (target as Element).closest?.('input:not([type=file]), textarea')) return;
    // Spreadsheets put both text and an image on the clipboard, so text takes priority. A single line that is not JSON
    // or XML is treated as an accidental paste.
    const text = clipboardData.getData('text/plain');
    if (/\n|^[[{<]/.test(text.trim())) void openFiles([new File([text], t.pastedFileName)]);
    else if (clipboardData.files.length > 0) void openFiles([...clipboardData.files]);
  });
  addEventListener('beforeunload', (event) => hasUnsavedChanges.peek() && event.preventDefault());
}
