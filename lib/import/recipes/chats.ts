import { getNodes, getText, getValue, indexNodes, isTreeNode, sumValues, type TreeNode } from '../document-tree';
import type { Recipe } from './recipe';

const isTelegramMessage = (message: unknown): unknown =>
  isTreeNode(message) &&
  (message.text_entities || message.date_unixtime || (message.type && (message.from_id || message.actor_id)));

const findTelegramChats = (document: unknown): TreeNode[] =>
  ['', 'chats.list', 'left_chats.list']
    .flatMap((path) => getNodes(document, path))
    .filter(({ messages }) => Array.isArray(messages) && messages.some(isTelegramMessage));

/** Returns a fragment of a Telegram text. A block quotation becomes `>` lines. */
function formatTelegramFragment(fragment: unknown): string {
  const text = typeof fragment === 'string' ? fragment : getText(fragment, 'text');
  return getValue(fragment, 'type') === 'blockquote' ? `\n${text.trim().replace(/^/gm, '> ')}\n` : text;
}

/** A full export is merged into `{users, channels: [{name, messages}]}`; a single day's file is a list of messages. */
const findSlackChannels = (document: unknown): TreeNode[] =>
  (Array.isArray(document) ? [{ messages: document }] : getNodes(document, 'channels')).filter(
    ({ messages }) =>
      Array.isArray(messages) && getValue(messages[0], 'ts') && getValue(messages[0], 'type') === 'message',
  );

/** The texts that DiscordChatExporter writes for system messages. Its CSV has no type column. */
const discordNotices = [
  'Joined the server.',
  'Pinned a message.',
  'Started a thread.',
  'Changed the channel icon.',
  'Changed the channel name.',
  'Added a recipient.',
  'Removed a recipient.',
  'Left the group.',
];

export const chatRecipes: Recipe[] = [
  {
    name: 'DiscordChatExporter',
    matchesDocument: (document) => getValue(document, 'guild') && getValue(document, 'messages'),
    extractRecords: (document) =>
      getNodes(document, 'messages').map((message) => ({
        ...message,
        channel: getValue(document, 'channel.id'),
        replyTo: message.type === 'Reply' ? getValue(message, 'reference.messageId') : null,
        reactions: sumValues(getNodes(message, 'reactions'), 'count'),
      })),
    exactParents: true,
    // Types 20 and 23 are bots' responses to commands.
    skip: [{ column: 'type', except: ['Default', 'Reply', '20', '23'], code: 'system_notices' }],
    columns: {
      text: 'content',
      id: 'id',
      parent: 'replyTo',
      thread: 'channel',
      author: 'author.name',
      authorId: 'author.id',
      automated: 'author.isBot',
      time: 'timestamp',
      likes: 'reactions',
    },
  },
  {
    name: 'DiscordChatExporter (CSV)',
    signatureColumns: ['AuthorID', 'Attachments Reactions'],
    replySetting: { countColumn: 'AuthorID', setting: '--format Json' },
    skip: [{ column: 'Content', only: discordNotices, code: 'system_notices' }],
    columns: { text: 'Content', author: 'Author', authorId: 'AuthorID', time: 'Date' },
  },
  {
    name: 'Telegram',
    matchesDocument: (document) => findTelegramChats(document).length,
    *extractRecords(document): Generator<TreeNode> {
      for (const chat of findTelegramChats(document)) {
        const messages = getNodes(chat, 'messages');
        const topics = new Set(messages.filter(({ action }) => action === 'topic_created').map(({ id }) => id));
        for (const message of messages) {
          const isExternalReply = message.reply_to_peer_id || topics.has(message.reply_to_message_id);
          yield {
            ...message,
            chat: chat.id,
            from: message.from === null ? 'Deleted Account' : message.from,
            text: [message.text].flat().map(formatTelegramFragment).join(''),
            reply_to_message_id: isExternalReply ? null : (message.reply_to_message_id ?? null),
            reactions: sumValues(getNodes(message, 'reactions'), 'count'),
          };
        }
      }
    },
    exactParents: true,
    skip: [{ column: 'type', except: ['message'], code: 'system_notices' }],
    columns: {
      text: 'text',
      id: 'id',
      parent: 'reply_to_message_id',
      thread: 'chat',
      author: 'from',
      authorId: 'from_id',
      time: 'date_unixtime|date',
      likes: 'reactions',
    },
  },
  {
    name: 'Slack',
    matchesDocument: (document) => findSlackChannels(document).length,
    *extractRecords(document): Generator<TreeNode> {
      const users = indexNodes(getNodes(document, 'users'), 'id');
      const getUserName = (id: string): string => getText(users.get(id), 'name');
      const formatLink = (_: string, target: string, label?: string): string =>
        target[0] === '@'
          ? `@${getUserName(target.slice(1)) || (label ?? target.slice(1))}`
          : (label ?? target.replace(/^!/, '@'));
      for (const channel of findSlackChannels(document))
        for (const message of getNodes(channel, 'messages'))
          yield {
            ...message,
            channel: channel.name,
            name: getUserName(getText(message, 'user')) || getText(message, 'user_profile.name') || message.username,
            // An app that posts for a user adds its `bot_id`, so the list of users decides.
            bot: Boolean(users.get(getText(message, 'user'))?.is_bot ?? message.bot_id),
            text: getText(message, 'text').replace(/<([^<>|]+)(?:\|([^<>]*))?>/g, formatLink),
            thread_ts: message.thread_ts === message.ts ? null : (message.thread_ts ?? null),
            reactions: sumValues(getNodes(message, 'reactions'), 'count'),
          };
    },
    markup: 'entities',
    skip: [{ column: 'subtype', except: ['thread_broadcast', 'file_share', 'me_message'], code: 'system_notices' }],
    columns: {
      text: 'text',
      id: 'ts',
      parent: 'thread_ts',
      thread: 'channel',
      author: 'name',
      authorId: 'user',
      automated: 'bot',
      time: 'ts',
      replyCount: 'reply_count',
      likes: 'reactions',
    },
  },
];
