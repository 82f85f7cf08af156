import { getNodes, getText, getValue, type TreeNode, traverseNodes } from '../document-tree';
import type { Recipe } from './recipe';

export const forumRecipes: Recipe[] = [
  {
    name: 'Hacker News',
    matchesDocument: (document) =>
      getNodes(document).some((item) => item.children && 'points' in item && 'author' in item),
    *extractRecords(document): Generator<TreeNode> {
      for (const root of getNodes(document))
        for (const item of traverseNodes([root], 'children')) yield { ...item, story_id: root.story_id ?? root.id };
    },
    markup: 'html',
    exactParents: true,
    columns: {
      text: 'text',
      title: 'title',
      id: 'id',
      parent: 'parent_id',
      thread: 'story_id',
      author: 'author',
      time: 'created_at|created_at_i',
      likes: 'points',
    },
  },
  {
    name: 'Hacker News (search)',
    signatureColumns: ['objectID comment_text'],
    markup: 'html',
    exactParents: true,
    columns: {
      text: 'comment_text',
      id: 'objectID',
      parent: 'parent_id',
      thread: 'story_id',
      author: 'author',
      time: 'created_at',
      likes: 'points',
    },
  },
  {
    name: 'Discourse',
    matchesDocument: (document) => getNodes(document, 'post_stream').length,
    *extractRecords(document, ledger): Generator<TreeNode> {
      for (const stream of getNodes(document, 'post_stream')) {
        const posts = getNodes(stream, 'posts');
        const topic = `topic ${posts[0]?.topic_id}`;
        if (Array.isArray(stream.stream)) ledger.expectComments(topic, stream.stream.length);
        for (const { id } of posts) ledger.addComment(topic, id);
        for (const post of posts)
          yield {
            ...post,
            reply_to_post_number: post.reply_to_post_number ?? (post.post_number === 1 ? null : 1),
            likes: getNodes(post, 'actions_summary').find(({ id }) => id === 2)?.count ?? 0,
          };
      }
    },
    markup: 'html',
    exactParents: true,
    // Type 2 is a post in staff color, 3 a small action such as closing the topic, and 4 a whisper.
    skip: [
      { column: 'post_type', except: ['1', '2', '4'], code: 'system_notices' },
      { column: 'post_type', except: ['1', '2'], code: 'private_replies' },
    ],
    columns: {
      text: 'cooked',
      id: 'id',
      parent: 'reply_to_post_number',
      key: 'post_number',
      thread: 'topic_id',
      author: 'username',
      authorId: 'user_id',
      time: 'created_at',
      likes: 'likes',
      replyCount: 'reply_count',
    },
  },
  {
    name: 'Disqus',
    matchesDocument: (document) => getValue(document, 'disqus'),
    extractRecords: (document) =>
      getNodes(document, 'disqus.post').map((post) => ({
        ...post,
        name: getText(post, 'author.username') || getText(post, 'author.name'),
        message: post.isDeleted === 'true' ? '' : post.message,
      })),
    markup: 'html',
    exactParents: true,
    skip: [{ column: 'isSpam', code: 'unpublished' }],
    columns: {
      text: 'message',
      id: 'dsq:id',
      parent: 'parent.dsq:id',
      thread: 'thread.dsq:id',
      author: 'name',
      time: 'createdAt',
    },
  },
  {
    name: 'WordPress',
    signatureColumns: ['comment_content', 'comment_approved comment_date_gmt comment_post_ID'],
    matchesDocument: (document) => getNodes(document, 'rss.channel.item.wp:comment').length,
    extractRecords: (document) =>
      getNodes(document, 'rss.channel.item').flatMap((item) =>
        getNodes(item, 'wp:comment').map((comment) => ({
          ...Object.fromEntries(Object.entries(comment).map(([name, value]) => [name.replace('wp:', ''), value])),
          comment_post_ID: item['wp:post_id'],
          unapproved: comment['wp:comment_approved'] === '0',
        })),
      ),
    markup: 'html',
    zone: 'UTC',
    skip: [
      { column: 'comment_type', except: ['comment', 'review'], code: 'system_notices' },
      { column: 'comment_approved', except: ['1'], code: 'unpublished' },
      { column: 'unapproved', code: 'unpublished' },
    ],
    columns: {
      text: 'comment_content',
      id: 'comment_id',
      parent: 'comment_parent',
      thread: 'comment_post_ID',
      author: 'comment_author',
      authorId: 'comment_user_id|user_id',
      time: 'comment_date_gmt',
    },
  },
  {
    name: 'ConvoKit',
    signatureColumns: ['reply-to', 'speaker|user', 'conversation_id|root'],
    exactParents: true,
    columns: {
      text: 'text',
      id: 'id',
      parent: 'reply-to',
      thread: 'conversation_id|root',
      author: 'speaker|user',
      time: 'timestamp',
      likes: 'meta.score',
    },
  },
  {
    name: 'Stack Exchange',
    matchesDocument: (document) => getNodes(document, 'posts.row')[0]?.PostTypeId,
    extractRecords: (document) =>
      getNodes(document, 'posts.row').map((post) => ({
        ...post,
        question: post.ParentId ?? post.Id,
        owner: post.OwnerUserId ?? post.OwnerDisplayName,
      })),
    markup: 'html',
    zone: 'UTC',
    exactParents: true,
    // The other types are tag wikis and election notices.
    skip: [{ column: 'PostTypeId', except: ['1', '2'], code: 'system_notices' }],
    columns: {
      text: 'Body',
      title: 'Title',
      id: 'Id',
      parent: 'ParentId',
      thread: 'question',
      author: 'owner',
      time: 'CreationDate',
      likes: 'Score',
      replyCount: 'AnswerCount',
    },
  },
];
