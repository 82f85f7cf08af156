// Replaces lib/import/libraries.ts in the worker's bundle. That module is embedded separately, and run on first use.
import type { libraries as bundledLibraries } from '../../lib/import/libraries';
import type { LibraryBundle, LibraryRequest } from './messages';

type Libraries = typeof bundledLibraries;

declare function importScripts(url: string): void;
/** The global that the bundle defines; see vite.config.ts. */
declare const embeddedLibraries: { libraries: Libraries };

let resolveBundle: (bundle: LibraryBundle) => void;
const receivedBundle = new Promise<LibraryBundle>((resolve) => (resolveBundle = resolve));
let loadedLibraries: Promise<Libraries> | undefined;

/** Receives the page's reply to a `LibraryRequest`. */
export const setLibraryBundle = (bundle: LibraryBundle): void => resolveBundle(bundle);

async function runBundle(): Promise<Libraries> {
  self.postMessage({ libraryRequest: true } satisfies LibraryRequest);
  const { script, pageUrl } = await receivedBundle;
  // On file://, a worker may import a blob URL only if it created it (Chromium), or only if the page did (WebKit).
  try {
    importScripts(URL.createObjectURL(script));
  } catch {
    importScripts(pageUrl);
  }
  return embeddedLibraries.libraries;
}

export const libraries = new Proxy({} as Libraries, {
  get: (_, name: keyof Libraries) => async () => {
    loadedLibraries ??= runBundle();
    return (await loadedLibraries)[name]();
  },
});
