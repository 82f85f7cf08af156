import { signal } from '@preact/signals';

const readViewNameFromUrl = (): string => location.hash.slice(1) || 'start';

/** Directory name of the current view. It is mirrored in the URL fragment so that browser history works. */
export const currentViewName = signal(readViewNameFromUrl());
addEventListener('hashchange', () => (currentViewName.value = readViewNameFromUrl()));

export function showView(viewName: string): void {
  currentViewName.value = viewName;
  if (readViewNameFromUrl() !== viewName) location.hash = viewName;
}

const initialViewName = 'leaders';

/** Shows the first view of a newly opened discussion. If `isFirstDiscussion`, Back then stays within the page. */
export function showInitialView(isFirstDiscussion: boolean): void {
  // After a reload, the URL can name this view while the landing screen is shown.
  if (isFirstDiscussion && readViewNameFromUrl() === initialViewName) history.replaceState(null, '', '#start');
  showView(initialViewName);
}
