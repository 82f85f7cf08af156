import { InputError } from '../messages';
import { collectBytes, decodeChunks, hasSignature, limitSize, type PeekedStream, peekStream } from './bytes';
import { findChatFormat, parseChatLog } from './chat-logs';
import { Transcoder } from './encoding';
import type { DecodeContext, RawFile, TableInput } from './input';
import { parseJsonStream } from './json-stream';
import { createTooLargeError, maxParsedBytes, maxStreamedBytes } from './limits';
import { createNestedInput, createRecordInput, hasNestedLines } from './nested-documents';

/** `nestedLines` is JSON Lines in which a line holds several comments. */
type TextFormat = 'csv' | 'jsonl' | 'nestedLines' | 'json' | 'xml';

function detectJsonFormat(text: PeekedStream, opensWithBrace: boolean): TextFormat {
  const lines = new TextDecoder()
    .decode(text.head)
    .split(/[\r\n]+/, 100)
    .map((line) => line.trim())
    .filter(Boolean);
  const objects = lines.filter((line) => line.startsWith('{') && /\},?$/.test(line.slice(-2)));
  if (lines[0] === '{' || lines.length === 1 || objects.length * 2 < lines.length)
    return opensWithBrace ? 'json' : 'csv';
  return hasNestedLines(objects) ? 'nestedLines' : 'jsonl';
}

function detectFormat(text: PeekedStream): TextFormat {
  const prefix = new TextDecoder().decode(text.head.subarray(0, 2 ** 12));
  const start = prefix.trimStart();
  if (!start && text.isComplete) throw new InputError('empty_file');
  if (prefix.replace(/[^\0-\b]/g, '').length > 2 + prefix.length / 50) throw new InputError('binary_file');
  if (/^(<\?xml[^>]*>\s*)?<(!doctype html|html)/i.test(start)) throw new InputError('web_page');
  if (/^<(\?xml|!--|!DOCTYPE|[\w:.-]+(\s+[\w:.-]+=|\s*>\s*<))/.test(start)) return 'xml';
  if (/^\[\s*([[{"\]]|$)/.test(start)) return 'json';
  return /^\{\s*("|\}|$)/m.test(start) ? detectJsonFormat(text, start[0] === '{') : 'csv';
}

/** Decodes a text file into a table. The format is detected from its content, never from its name. */
export async function createTextInput(
  { name: file, size = 0, chunks }: RawFile,
  { options, ledger }: DecodeContext,
  encoding = options.encoding,
): Promise<TableInput> {
  const transcoder = new Transcoder(encoding);
  const text = await peekStream(limitSize(maxStreamedBytes, transcoder.transcode(chunks)));
  const format = detectFormat(text);
  const chatFormat = format === 'csv' && findChatFormat(new TextDecoder().decode(text.head.subarray(0, 2 ** 12)));
  if (chatFormat) {
    const log = new TextDecoder().decode(await collectBytes(limitSize(maxParsedBytes, text.blocks)));
    const { recipe, records } = parseChatLog(log, chatFormat);
    return { ...(await createRecordInput(file, 'chat', recipe, records)), transcoder };
  }
  if (format === 'csv' || format === 'jsonl') return { file, format, text, transcoder };
  // A text that starts with a brace may be many documents, to each of which the limit applies separately.
  const isSingleDocument = format === 'xml' || (format === 'json' && !hasSignature(text.head, '{"'));
  if (isSingleDocument && size > maxParsedBytes) throw createTooLargeError(maxParsedBytes);
  const texts = decodeChunks(isSingleDocument ? limitSize(maxParsedBytes, text.blocks) : text.blocks);
  const documents = format === 'xml' ? [await (await import('./xml')).parseXml(texts)] : parseJsonStream(texts);
  return {
    ...(await createNestedInput(file, format === 'nestedLines' ? 'jsonl' : format, documents, ledger)),
    transcoder,
  };
}
