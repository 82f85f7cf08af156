import type { ThreadMatch } from '../../wasm/protocol/document';

const genericPathSegments = /^(comments?|watch|index|view(topic|thread)?|threads?|posts?|status|video|t|p)(\.\w+)?$/i;

/** Returns the part of `url` that identifies a page: its slug as words, or else its host and last id. */
function summarizeUrl(url: URL): string {
  const segments = url.pathname
    .split('/')
    .filter((segment) => segment && !genericPathSegments.test(segment))
    .map((segment) => new URLSearchParams(`segment=${segment}`).get('segment') ?? segment);
  const slug = segments.findLast((segment) => /\p{L}{2}[-_ ]\p{L}+[-_ ]\p{L}|\p{Script=Han}/u.test(segment));
  if (slug) return slug.replace(/\.[a-z]{3,5}$/, '').replace(/[-_]+/g, ' ');
  const idParameter = [...url.searchParams].find(([name]) => /^(v|t|p|\w*id)$/i.test(name))?.[1];
  return `${idParameter ?? segments.at(-1) ?? url.search} (${url.hostname.replace(/^www\./, '')})`.trim();
}

/** Names a thread by the first that applies: a key that is a title, its post's first line, its URL, or its key. */
export function formatThreadName({ key, firstLine, startsWithPost }: ThreadMatch): string {
  const isUrl = /^https?:\/\//i.test(key) && URL.canParse(key);
  if (!isUrl && /\s|\p{Script=Han}/u.test(key)) return key;
  if (startsWithPost && firstLine) return firstLine;
  return isUrl ? summarizeUrl(new URL(key)) : key || firstLine;
}
