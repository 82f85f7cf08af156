import { decodeHTMLStrict } from 'entities/decode';
import { Parser } from 'htmlparser2';
import type { Markup } from './types';

const blockTagPattern = /^(br|p|div|li|ul|ol|h[1-6]|tr|pre|blockquote|hr|table|aside|section)$/;

/** Returns the visible text of `html`. Image emoticons become their `alt` text, and quotations become `>` lines. */
export function convertHtmlToText(html: string): string {
  let text = '';
  let [hiddenDepth, quoteDepth] = [0, 0];
  const appendText = (fragment: string): void => {
    if (hiddenDepth === 0) text += quoteDepth > 0 ? fragment.replaceAll('\n', '\n> ') : fragment;
  };
  const parser = new Parser({
    onopentag(name, { alt = '', class: classes = '', 'data-onebox-src': previewedUrl = '' }) {
      // Discourse's quote box repeats another post, and its link preview another page.
      const isEmbedded = name === 'aside' && /quote|onebox/.test(classes);
      if (isEmbedded) appendText(previewedUrl && `\n${previewedUrl}\n`);
      if (hiddenDepth > 0 || name === 'script' || name === 'style' || isEmbedded) hiddenDepth++;
      if (name === 'blockquote') quoteDepth++;
      if (blockTagPattern.test(name)) appendText('\n');
      if (name === 'img' && /^(\[.+\]|:.+:|\P{L}+)$/u.test(alt)) appendText(alt);
    },
    ontext: appendText,
    onclosetag(name) {
      if (name === 'blockquote') quoteDepth--;
      if (name === 'td' || name === 'th') appendText(' ');
      if (name !== 'br' && blockTagPattern.test(name)) appendText('\n');
      if (hiddenDepth > 0) hiddenDepth--;
    },
  });
  parser.end(html);
  const lines = text.split('\n').map((line) => line.trim().replace(/^>$/, ''));
  return lines.join('\n').replace(/\n{3,}/g, '\n\n');
}

/**
 * For each kind of markup, the characters that mark a text for conversion, and the conversion to plain text.
 * Entities are decoded strictly: `&copy=1` in a URL has no semicolon and is left unchanged.
 */
export const markupConverters: Record<Markup, { triggerCharacters: string; convert(text: string): string }> = {
  html: { triggerCharacters: '<&', convert: convertHtmlToText },
  entities: { triggerCharacters: '&', convert: decodeHTMLStrict },
  entitiesAndEscapes: { triggerCharacters: '&\\', convert: (text) => decodeHTMLStrict(text.replaceAll('\\n', '\n')) },
};
