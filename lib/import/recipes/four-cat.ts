import type { Recipe } from './recipe';

const sharedColumns: Recipe['columns'] = {
  text: 'body',
  id: 'id',
  parent: 'parent_id|parent|reply_to',
  thread: 'thread_id',
  author: 'author',
  authorId: 'author_id',
  repliedTo: 'replied_author',
  time: 'unix_timestamp|timestamp',
  likes: 'like_count|likes|num_likes|score',
  replyCount: 'reply_count|replies|num_comments',
};

export const fourCatRecipes: Recipe[] = [
  {
    name: '4CAT',
    signatureColumns: [
      'thread_id unix_timestamp collected_from_url replied_author',
      'unix_timestamp|replied_author',
      'body',
    ],
    markup: 'entities',
    columns: sharedColumns,
  },
  {
    // `thread_id` is the video for a top-level comment, and that comment for a reply.
    name: '4CAT (TikTok comments)',
    signatureColumns: ['thread_id', 'body', 'post_id', 'is_comment_on_comment is_liked_by_post_author comment_url'],
    columns: { ...sharedColumns, parent: 'thread_id', thread: 'post_id' },
  },
  {
    name: '4CAT (Telegram)',
    signatureColumns: ['thread_id', 'body', 'chat author_username author_is_bot'],
    exactParents: true,
    columns: {
      ...sharedColumns,
      author: 'author_name|author_username|author',
      authorId: 'author',
      alias: 'author_username',
      automated: 'author_is_bot',
    },
  },
];
