import { getNodes, getText, type TreeNode, traverseNodes } from '../document-tree';
import type { Recipe } from './recipe';

const commentRecipe: Recipe = {
  name: 'Reddit',
  signatureColumns: ['body', 'parent_id link_id created_utc subreddit', 'link_id|created_utc|subreddit'],
  markup: 'entities',
  exactParents: true,
  columns: {
    text: 'body',
    id: 'id|comment_id',
    parent: 'parent_id',
    thread: 'link_id',
    author: 'author',
    time: 'created_utc',
    likes: 'score|ups',
  },
};

export const redditRecipes: Recipe[] = [
  commentRecipe,
  {
    ...commentRecipe,
    name: 'Reddit (posts)',
    signatureColumns: ['selftext', 'title created_utc num_comments subreddit'],
    columns: {
      text: 'selftext',
      title: 'title',
      id: 'id',
      thread: 'id',
      author: 'author',
      time: 'created_utc',
      likes: 'score',
      replyCount: 'num_comments',
    },
  },
  {
    ...commentRecipe,
    name: 'Reddit (thread)',
    signatureColumns: undefined,
    columns: { ...commentRecipe.columns, title: 'title', replyCount: 'num_comments' },
    matchesDocument: (document) => getNodes(document)[0]?.kind === 'Listing',
    *extractRecords(document, ledger): Generator<TreeNode> {
      for (const thing of traverseNodes(getNodes(document, 'data.children'), 'data.replies.data.children')) {
        const [data = {}] = getNodes(thing, 'data');
        const replyGroup = `replies to ${data.parent_id}`;
        if (thing.kind === 'more') {
          // `count` includes descendants that `children` omits. A "continue this thread" stub has neither.
          const childIds = Array.isArray(data.children) ? data.children : [];
          for (const id of childIds) ledger.expectComments(`comment ${id}`, 1);
          if (!data.count && childIds.length === 0) ledger.expectComments(replyGroup, 1);
          else ledger.expectComments(`descendants of ${data.id}`, Number(data.count) - childIds.length);
        } else if (thing.kind === 't3') {
          yield { ...data, body: data.selftext, link_id: getText(data, 'id') };
        } else {
          ledger.addComment(`comment ${data.id}`, data.id);
          ledger.addComment(replyGroup, data.id);
          yield { ...data, replies: undefined };
        }
      }
    },
  },
  {
    name: 'RedditExtractoR',
    signatureColumns: ['comment', 'comment_id', 'golds upvotes downvotes', 'url'],
    markup: 'entities',
    pathSeparator: '_',
    exactParents: true,
    columns: {
      text: 'comment',
      id: 'comment_id',
      thread: 'url',
      author: 'author',
      time: 'timestamp|date',
      likes: 'score',
    },
  },
];
