// Reads an mbox file (RFC 4155) or a single message. postal-mime decodes each message.
import type { Email } from 'postal-mime';
import { InputError } from '../messages';
import { hasSignature } from './bytes';
import type { TreeNode } from './document-tree';
import { libraries } from './libraries';
import { convertHtmlToText } from './markup';
import type { Recipe } from './recipes';

export const mailRecipe: Recipe = {
  name: 'Mailbox',
  exactParents: true,
  columns: {
    text: 'text',
    id: 'id',
    parent: 'parent',
    thread: 'thread',
    author: 'author',
    authorId: 'author_id',
    time: 'time',
  },
};

/** A separator line has a sender and a time. A header must follow, since writers do not always escape a body's "From ". */
const separatorPattern = /^From [^\n]*\d\d:\d\d[^\n]*\n[\w-]+:/;

function* splitMessages(bytes: Uint8Array): Generator<Uint8Array> {
  let start = hasSignature(bytes, '\xef\xbb\xbf') ? 3 : 0;
  for (let offset = start; offset < bytes.length;) {
    const nextLine = bytes.indexOf(10, offset) + 1 || bytes.length;
    if (bytes[offset] === 70 && separatorPattern.test(String.fromCharCode(...bytes.subarray(offset, offset + 600)))) {
      if (offset > start) yield bytes.subarray(start, offset);
      start = nextLine;
    }
    offset = nextLine;
  }
  yield bytes.subarray(start);
}

/** Returns the 64-bit FNV-1a hash of `address`. Addresses and message ids, which may hold one, are not imported. */
function hashAddress(address: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < address.length; index++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(address.charCodeAt(index))) * 0x100000001b3n);
  return `m${hash.toString(36)}`;
}

/** Marks the start of a signature, a list's footer or an unquoted copy of the previous message. */
const trailerPattern =
  /^(-- |_{20,}|-{2,} ?(Original Message|原始邮件|next part) ?-{2,}|-{20,}\nTo unsubscribe.*|From: .*\n(Sent|Date): .*)$/im;
/** Matches "On …, NAME wrote:", which may be wrapped over two lines, where a quotation follows. */
const attributionPattern =
  /^(?:(?:On|Am|Le|El) .{0,200}\n)?(?!>).{0,200}(?:wrote|writes|schrieb.{0,80}|écrit ?|escribió|写道|@[\w.-]+>)[:：]? *\n{1,3}(?=>)/gm;

/** Returns the sender's words, with the quotations that they answer inline but not the copy of the thread below. */
function extractBody({ text, html }: Email): string {
  const body = (text ?? convertHtmlToText(html ?? '')).replace(/\r\n?/g, '\n').replace(/^>(?=From )/gm, '');
  const lines = body.split(trailerPattern, 1)[0].replace(attributionPattern, '').split('\n');
  return lines.slice(0, lines.findLastIndex((line) => /^\s*[^>\s]/.test(line)) + 1).join('\n');
}

function parseSender({ from, headers }: Email): { author: string; author_id: string } {
  // Pipermail archives write "user at example.org (Name)".
  const header = headers.find(({ key }) => key === 'from')?.value ?? '';
  const [, user, host, comment] = /^(\S+) at (\S+) \((.*)\)$/.exec(header) ?? [];
  const address = (user ? `${user}@${host}` : (from?.address ?? '')).toLowerCase();
  const name = (user && !comment.includes('=?') ? comment : from?.name) || address;
  // A list that rewrites the sender as "Name via List" gives everyone its own address.
  const [author, list] = name.replace(/@[\w.-]+/g, '').split(' via ');
  return { author, author_id: address && hashAddress(list ? author : address) };
}

/** Returns a record per message. A thread is named by the subject of its first message. */
export async function readMailbox(bytes: Uint8Array, checkpoint: () => Promise<void>): Promise<TreeNode[]> {
  const PostalMime = await libraries.loadMail();
  const messages = [];
  for (const source of splitMessages(bytes)) {
    const email: Email = await PostalMime.parse(source).catch((error) => {
      throw new InputError('bad_mail', { row: String(messages.length + 1), reason: error.message });
    });
    const [id] = email.messageId?.match(/<[^<>]+>/) ?? [email.messageId];
    messages.push({
      id: id ? hashAddress(id) : `#${messages.length + 1}`,
      /** Nearest first. */
      ancestors: [
        ...(email.inReplyTo?.match(/<[^<>]+>/g) ?? []),
        ...(email.references?.match(/<[^<>]+>/g) ?? []).slice(-20).reverse(),
      ].map(hashAddress),
      thread: (email.subject ?? '')
        .replace(/^(\s*((re|aw|sv|fwd?|回复|答复)\s*[:：]|\[[^[\]]*\]))+/i, '')
        .replace(/\s+/g, ' ')
        .trim(),
      ...parseSender(email),
      time: email.date,
      text: extractBody(email),
    });
    await checkpoint();
  }
  const messageById = new Map(messages.map((message) => [message.id, message]));
  const parents = new Map(
    messages.map((message) => [message, messageById.get(message.ancestors.find((id) => messageById.has(id)) ?? '')]),
  );
  // A reply stays in its parent's thread even if its subject changed. Each chain is walked once.
  const resolved = new Set<unknown>();
  for (const message of messages) {
    const chain = [];
    for (
      let current: typeof message | undefined = message;
      current && !resolved.has(current);
      current = parents.get(current)
    ) {
      resolved.add(current);
      chain.push(current);
    }
    for (const current of chain.reverse())
      current.thread = parents.get(current)?.thread || current.thread || current.id;
  }
  return messages.map((message) => ({ ...message, parent: parents.get(message)?.id ?? message.ancestors[0] ?? '' }));
}
