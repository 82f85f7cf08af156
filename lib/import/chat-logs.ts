// Reads the text logs of chat programs. Each message begins with a header line, and runs until the next one.
// Dates stay text, so that the engine settles their order and zone as it does for any table.
import type { TreeNode } from './document-tree';
import type { Recipe } from './recipes';

interface ChatMessage extends TreeNode {
  author: string;
  text: string;
}

interface ChatFormat {
  name: string;
  /** Matches a header line. Its named groups become fields, and `text` begins the body. */
  headerPattern: RegExp;
  /** Whether the body is on the lines below the header. */
  hasSeparateBody?: boolean;
  zone?: string;
  /** Completes the messages, which have the named groups of `headerPattern`, an `id` and the whole `text`. */
  finish(messages: ChatMessage[]): void;
}

const meridiem = String.raw`(?:[ap]\.?\s?m\.?|[上下中]午|凌晨|清晨|早上|晚上|傍晚)`;
const clock = String.raw`(?:${meridiem}\s?)?\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?${meridiem})?`;
const anyDate = String.raw`\d{1,4}[-/.]\s?\d{1,2}[-/.]\s?\d{1,4}`;
const chineseTime = String.raw`(?<time>\d{4}[-/年]\d{1,2}[-/月]\d{1,2}日? +${clock})`;

function finishWhatsApp(messages: ChatMessage[]): void {
  for (const message of messages) {
    message.time = `${message.date} ${String(message.clock).replace(/(?<=\d)\.(?=\d)/g, ':')}`
      .replace(/([ap])\.?\s?m\.?/i, '$1m')
      .replace(/\s/g, ' ');
    const [prefix, author] = /^([^\n"“]{1,80}?):(?:\s|$)/.exec(message.text) ?? [];
    const text = message.text.slice(prefix?.length);
    // iOS puts a left-to-right mark before any text that the app wrote, attachments included.
    const isPlaceholder =
      /^\u200e?(<[^<>\n]{1,80}>|null|.{0,80}\b(omitted|\(file attached\))|(This message was|You) deleted( this message)?\.?)$/.test(
        text,
      );
    message.is_notice = !prefix || (text.startsWith('\u200e') && !isPlaceholder);
    message.author = (author ?? '').replace(/^~\s|[\u200e\u202a-\u202e]/g, '');
    message.text = isPlaceholder ? '' : text.replace(/[\u200e\u2068\u2069]|<This message was edited>$/g, '');
  }
}

/** Zoom refers to a message by its first characters; this many of them are compared. */
const zoomPrefixLength = 15;

function finishZoom(messages: ChatMessage[]): void {
  const getKey = (text: string): string =>
    text
      .replace(/(\.\.\.|…)$/, '')
      .replace(/\s+/g, '')
      .slice(0, zoomPrefixLength);
  // Maps every prefix to the latest message with it, since a quotation may hold fewer characters.
  const messageByPrefix = new Map<string, ChatMessage>();
  for (const message of messages) {
    const [, sender, recipient] =
      /^(.+)\s(?:to|至|对|到|发给)\s+(everyone|all .+|.*(?:panelists|attendees)|所有人|.+\(.+\))$/i.exec(
        message.author,
      ) ?? [];
    message.author = (sender ?? message.author).trim();
    message.is_private = /\((direct message|privately|私信|私聊)\)$/i.test(recipient ?? '');
    message.time = message.date && `${message.date} ${message.clock}`;
    message.text = message.text.replace(/^[\t ]+/gm, '');
    const [, reactedText] = /^Reacted to "([\s\S]*)" with \S+$/.exec(message.text) ?? [];
    const [, unreactedText] = /^Removed an? \S+ reaction from "([\s\S]*)"$/.exec(message.text) ?? [];
    const [quotation, repliedText] = /^Replying to "([\s\S]{0,200}?)":?(?:\n+|$)/.exec(message.text) ?? [];
    const target = messageByPrefix.get(getKey(reactedText ?? unreactedText ?? repliedText ?? ''));
    message.is_notice = (reactedText ?? unreactedText) !== undefined;
    if (message.is_notice && target) target.likes = Math.max(0, Number(target.likes ?? 0) + (reactedText ? 1 : -1));
    if (message.is_notice || message.is_private) continue;
    message.parent = target?.id;
    message.text = message.text.slice(quotation?.length);
    const key = getKey(message.text);
    for (let length = 1; length <= key.length; length++) messageByPrefix.set(key.slice(0, length), message);
  }
}

function finishChineseLog(messages: ChatMessage[]): void {
  let thread: unknown;
  for (const message of messages) {
    // A QQ export of several chats puts a banner before each.
    thread = message.thread ?? thread;
    const [text, banner = ''] = message.text.split(/^={20,}\n消息分组/m, 2);
    const nextThread = banner && /^消息对象[:：](.+)/m.exec(message.text)?.[1];
    const [suffix, number, address] = /\((\d{5,})\)$|<([^<>]+)@[^<>]+>$/.exec(message.author) ?? [];
    const name = message.author.slice(0, suffix ? -suffix.length : undefined).replace(/^【[^】]*】/, '');
    Object.assign(message, {
      thread,
      author: name.trim() || (number ?? address),
      author_id: number ?? address,
      text: text.trim(),
      is_notice:
        ['10000', '1000000'].includes(number) ||
        /^(系统消息|系统通知)$/.test(name) ||
        /^.{0,60}(撤回了一条消息|加入了群聊|拍了拍.{0,40})$/.test(text.trim()),
    });
    thread = nextThread || thread;
  }
}

const chineseLog = { hasSeparateBody: true, zone: '+08:00', finish: finishChineseLog };
const qqPreamblePattern = /^消息记录（此消息记录为文本格式/;

const chatFormats: ChatFormat[] = [
  {
    name: 'WhatsApp',
    headerPattern: RegExp(
      String.raw`^[\u200e\u200f]?\[?(?<date>${anyDate})[,.]?\s(?:[aà]s? )?(?<clock>${clock})(?:\]|\s[-–])\s(?<text>.*)`,
      'i',
    ),
    finish: finishWhatsApp,
  },
  {
    name: 'Zoom',
    headerPattern:
      /^(?:(?<date>\d{4}-\d\d-\d\d) )?(?<clock>\d\d:\d\d:\d\d)\s{1,4}(?:From|从|来自)\s{1,4}(?<author>.{1,300}?)(?: : | ?[:：]\s*$)(?<text>.*)/,
    finish: finishZoom,
  },
  {
    // The chat of a cloud recording.
    name: 'Zoom',
    headerPattern: /^(?<clock>\d\d:\d\d:\d\d)\t(?<author>[^\t]+):\t(?<text>.*)/,
    finish: finishZoom,
  },
  { ...chineseLog, name: 'QQ, WeChat', headerPattern: RegExp(String.raw`^${chineseTime} (?<author>[^\t]{1,100})$`) },
  { ...chineseLog, name: 'WeChat', headerPattern: RegExp(String.raw`^(?<author>[^\t,]{1,60}?):? +${chineseTime}$`) },
  {
    ...chineseLog,
    name: 'WeChat',
    hasSeparateBody: false,
    headerPattern: RegExp(String.raw`^(?<author>[^\t,]{1,60}?) ?\(${chineseTime}\)[:：](?<text>.*)`),
  },
];

/** Returns the format whose header is the first line of `start`, the beginning of a text. */
export function findChatFormat(start: string): ChatFormat | undefined {
  const lines = start.split(/[\r\n]+/, 40).filter((line) => line.trim());
  return chatFormats.find(({ headerPattern, hasSeparateBody }) => {
    const headerCount = lines.filter((line) => headerPattern.test(line)).length;
    if (qqPreamblePattern.test(start)) return hasSeparateBody && headerCount > 0;
    // A table without a header row may also begin every line with a time.
    return headerPattern.test(lines[0] ?? '') && (!hasSeparateBody || headerCount <= lines.length * 0.75);
  });
}

/** Parses `text`, a log in `format`. The recipe maps only the fields that some message has. */
export function parseChatLog(text: string, format: ChatFormat): { recipe: Recipe; records: TreeNode[] } {
  const messages: ChatMessage[] = [];
  let firstThread: string | undefined;
  for (const line of text.split(/\r\n?|\n/)) {
    const fields = format.headerPattern.exec(line)?.groups;
    const previous = messages.at(-1);
    if (fields) messages.push({ ...fields, id: messages.length + 1, author: fields.author, text: fields.text ?? '' });
    else if (previous) previous.text += `\n${line}`;
    else firstThread ??= /^消息对象[:：](.+)/.exec(line)?.[1];
  }
  if (messages.length > 0) messages[0].thread = firstThread;
  for (const message of messages) message.text = message.text.trim();
  format.finish(messages);

  const fields = {
    text: 'text',
    id: 'id',
    parent: 'parent',
    thread: 'thread',
    author: 'author',
    authorId: 'author_id',
    time: 'time',
    likes: 'likes',
  };
  const columns = Object.entries(fields).filter(
    ([, name]) => name === 'text' || messages.some((message) => message[name]),
  );
  const names = [...columns.map(([, name]) => name), 'is_notice', 'is_private'];
  return {
    recipe: {
      name: format.name,
      zone: format.zone,
      columns: Object.fromEntries(columns),
      skip: [
        { column: 'is_notice', code: 'system_notices' },
        { column: 'is_private', code: 'private_replies' },
      ],
    },
    records: messages.map((message) => Object.fromEntries(names.map((name) => [name, message[name] ?? '']))),
  };
}
