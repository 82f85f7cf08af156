import { InputError } from '../messages';
import { createJsonError } from './errors';
import { createTooLargeError, maxNestingDepth, maxParsedBytes } from './limits';

const isLiteralCharacter = (code: number): boolean =>
  (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122) || code === 43 || code === 45 || code === 46;

/** Quotes a number that `JSON.parse` would round, such as a long id, and replaces Python's NaN and Infinity by null. */
function sanitizeLiteral(token: string): string {
  if (/^(NaN|-?Infinity)$/.test(token)) return 'null';
  return token.length > 15 && /^-?\d/.test(token) ? `"${token}"` : token;
}

/** Incrementally parses a sequence of top-level JSON objects or arrays, whether newline-delimited or concatenated. */
export class JsonStreamParser {
  private fragments: string[] = [];
  private size = 0;
  private depth = 0;
  private inString = false;
  private isEscaped = false;
  private token = '';
  private lineNumber = 1;
  private firstLineNumber = 1;

  *push(text: string): Generator<unknown> {
    let copiedEnd = 0;
    const copyUpTo = (end: number): void => {
      if (end > copiedEnd) this.fragments.push(text.slice(copiedEnd, end));
      copiedEnd = end;
    };
    for (let index = 0; index < text.length; index++) {
      if (this.inString) {
        index = this.findStringEnd(text, index);
        continue;
      }
      const code = text.charCodeAt(index);
      if (this.token || isLiteralCharacter(code)) {
        if (this.depth === 0) throw createJsonError(this.lineNumber);
        let end = index;
        while (end < text.length && isLiteralCharacter(text.charCodeAt(end))) end++;
        if (this.token || end === text.length || end - index > 15 || code === 78 || text.charCodeAt(end - 1) === 121) {
          copyUpTo(index);
          this.token += text.slice(index, end);
          copiedEnd = end;
          if (end < text.length) this.fragments.push(sanitizeLiteral(this.token));
          if (end < text.length) this.token = '';
        }
        index = end - 1;
      } else if (code === 34) {
        if (this.depth === 0) throw createJsonError(this.lineNumber);
        this.inString = true;
      } else if (code === 123 || code === 91) {
        if (this.depth === 0) [copiedEnd, this.firstLineNumber] = [index, this.lineNumber];
        if (++this.depth > maxNestingDepth) throw new InputError('too_deep');
      } else if (code === 125 || code === 93) {
        if (--this.depth < 0) throw createJsonError(this.lineNumber);
        if (this.depth > 0) continue;
        copyUpTo(index + 1);
        yield this.parseDocument();
      } else if (code === 10) {
        this.lineNumber++;
      }
    }
    if (this.depth === 0) return;
    copyUpTo(text.length);
    this.size += text.length;
    if (this.size > maxParsedBytes) throw createTooLargeError(maxParsedBytes);
  }

  end(): void {
    if (this.depth > 0) throw new InputError('cut_short');
  }

  /** Returns the index of the closing quote, or one at or past the end of `text` if there is none. */
  private findStringEnd(text: string, from: number): number {
    let index = this.isEscaped ? from + 1 : from;
    for (let code = text.charCodeAt(index); index < text.length && code !== 34; code = text.charCodeAt(index))
      index += code === 92 ? 2 : 1;
    this.isEscaped = index > text.length;
    this.inString = index >= text.length;
    return index;
  }

  private parseDocument(): unknown {
    const text = this.fragments.splice(0).join('');
    this.size = 0;
    try {
      return JSON.parse(text);
    } catch (error) {
      throw createJsonError(this.firstLineNumber, (error as Error).message.replace(/, (\.\.\.)?".*/s, ''));
    }
  }
}

export async function* parseJsonStream(texts: AsyncIterable<string>): AsyncGenerator<unknown> {
  const parser = new JsonStreamParser();
  for await (const text of texts) yield* parser.push(text);
  parser.end();
}
