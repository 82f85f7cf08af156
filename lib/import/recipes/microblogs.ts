import {
  getFirstText,
  getNodes,
  getText,
  getValue,
  indexNodes,
  isTreeNode,
  type TreeNode,
  traverseNodes,
} from '../document-tree';
import type { Recipe } from './recipe';

const tweetColumns: Recipe['columns'] = {
  text: 'text',
  id: 'id',
  parent: 'referenced_tweets.replied_to.id',
  thread: 'conversation_id',
  author: 'author.username',
  authorId: 'author_id',
  time: 'created_at',
  likes: 'public_metrics.like_count',
  replyCount: 'public_metrics.reply_count',
};

const findTweets = (document: unknown): TreeNode[] =>
  [...getNodes(document, 'data'), ...getNodes(document)].filter(
    (tweet) => tweet.author_id && (tweet.public_metrics || tweet.referenced_tweets || tweet.edit_history_tweet_ids),
  );

const findWebTweets = (document: unknown): TreeNode[] =>
  getNodes(document)
    .map((item) => (isTreeNode(item.data) ? item.data : item))
    .map((item) => (isTreeNode(item.tweet) ? item.tweet : item))
    .filter((tweet) => tweet.rest_id && getFirstText(tweet, 'details.full_text', 'legacy.full_text'));

export const microblogRecipes: Recipe[] = [
  {
    name: 'twarc2',
    matchesDocument: (document) => findTweets(document).length,
    extractRecords(document) {
      const users = indexNodes(getNodes(document, 'includes.users'), 'id');
      const tweets = findTweets(document);
      const ids = new Set(tweets.map(({ id }) => id));
      const conversationIds = new Set(tweets.map((tweet) => tweet.conversation_id));
      // A search for a conversation omits its opening post, which is then only among the referenced tweets.
      const referencedTweets = getNodes(document, 'includes.tweets').filter(
        (tweet) => !ids.has(tweet.id) && tweet.conversation_id && conversationIds.has(tweet.conversation_id),
      );
      return [...referencedTweets, ...tweets].map((tweet) => ({
        author: users.get(getText(tweet, 'author_id')),
        ...tweet,
        'referenced_tweets.replied_to.id': getNodes(tweet, 'referenced_tweets').find(
          ({ type }) => type === 'replied_to',
        )?.id,
      }));
    },
    markup: 'entities',
    exactParents: true,
    columns: tweetColumns,
  },
  {
    name: 'twarc-csv',
    signatureColumns: ['referenced_tweets.replied_to.id author.username public_metrics.like_count __twarc.version'],
    markup: 'entitiesAndEscapes',
    exactParents: true,
    columns: tweetColumns,
  },
  {
    // The objects of X's web client, as Zeeschuimer saves them. Their fields moved out of `legacy` in November 2026.
    name: 'Zeeschuimer (X)',
    matchesDocument: (document) => findWebTweets(document).length,
    extractRecords: (document) =>
      findWebTweets(document).map((tweet) => ({
        rest_id: tweet.rest_id,
        full_text: getFirstText(
          tweet,
          'note_tweet.note_tweet_results.result.text',
          'details.full_text',
          'legacy.full_text',
        ),
        reply_to: getFirstText(tweet, 'reply_to_results.rest_id', 'legacy.in_reply_to_status_id_str'),
        conversation_id: getText(tweet, 'legacy.conversation_id_str'),
        screen_name: getFirstText(
          getValue(tweet, 'core.user_results.result'),
          'core.screen_name',
          'legacy.screen_name',
        ),
        user_id: getFirstText(tweet, 'core.user_results.result.rest_id', 'legacy.user_id_str'),
        created_at: getFirstText(tweet, 'details.created_at_ms', 'legacy.created_at'),
        favorite_count: getFirstText(tweet, 'counts.favorite_count', 'legacy.favorite_count'),
        reply_count: getFirstText(tweet, 'counts.reply_count', 'legacy.reply_count'),
        lang: getText(tweet, 'legacy.lang'),
      })),
    markup: 'entities',
    exactParents: true,
    columns: {
      text: 'full_text',
      id: 'rest_id',
      parent: 'reply_to',
      thread: 'conversation_id',
      author: 'screen_name',
      authorId: 'user_id',
      time: 'created_at',
      likes: 'favorite_count',
      replyCount: 'reply_count',
    },
  },
  {
    name: 'Bluesky',
    matchesDocument: (document) => getNodes(document, 'thread.post.record').length,
    *extractRecords(document, ledger): Generator<TreeNode> {
      for (const { post, uri } of traverseNodes(getNodes(document, 'thread'), 'parent', 'replies')) {
        if (!isTreeNode(post)) {
          ledger.expectComments(String(uri), 1);
          continue;
        }
        ledger.addComment(getText(post, 'uri'), post.uri);
        ledger.addComment(`replies to ${getText(post, 'record.reply.parent.uri')}`, post.uri);
        yield { ...post, root: getValue(post, 'record.reply.root.uri') ?? post.uri };
      }
      // At the depth limit, and above the requested post, a node counts its replies but has no list of them.
      for (const { post, replies } of traverseNodes(getNodes(document, 'thread'), 'parent', 'replies'))
        if (!replies) ledger.expectComments(`replies to ${getText(post, 'uri')}`, Number(getText(post, 'replyCount')));
    },
    exactParents: true,
    columns: {
      text: 'record.text',
      id: 'uri',
      parent: 'record.reply.parent.uri',
      thread: 'root',
      author: 'author.handle',
      authorId: 'author.did',
      time: 'record.createdAt|indexedAt',
      likes: 'likeCount',
      replyCount: 'replyCount',
    },
  },
  {
    name: 'Mastodon',
    signatureColumns: ['account.acct in_reply_to_account_id favourites_count'],
    matchesDocument: (document) => getNodes(document).some((node) => node.ancestors && node.descendants),
    extractRecords: (document) =>
      getNodes(document).flatMap((node) =>
        node.account ? [node] : [...getNodes(node, 'ancestors'), ...getNodes(node, 'descendants')],
      ),
    markup: 'html',
    exactParents: true,
    columns: {
      text: 'content',
      id: 'id',
      parent: 'in_reply_to_id',
      author: 'account.acct',
      authorId: 'account.id',
      automated: 'account.bot',
      time: 'created_at',
      likes: 'favourites_count',
      replyCount: 'replies_count',
    },
  },
  {
    name: 'NodeXL',
    signatureColumns: ['Vertex1 Vertex2'],
    zone: 'UTC',
    markup: 'entities',
    // A row is an edge, so a post with three mentions occurs three times. The importer removes the duplicates.
    columns: {
      text: 'Tweet|Comment|Text',
      id: 'ImportedID',
      parent: 'InReplyToTweetID',
      author: 'Vertex1',
      time: 'TweetDate(UTC)|RelationshipDate(UTC)',
      likes: 'FavoriteCount',
    },
  },
  {
    name: 'Netlytic',
    signatureColumns: ['pubdate', 'author', 'description', 'guid|tweetid|to'],
    yearFirst: true,
    columns: {
      text: 'description',
      id: 'guid|tweetid|id',
      author: 'author',
      repliedTo: 'to|in_reply_to_screen_name',
      time: 'pubdate',
      likes: 'favorite_count',
    },
  },
];
