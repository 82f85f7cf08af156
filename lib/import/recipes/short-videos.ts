import { getFirstText, getNodes, getText, type TreeNode, traverseNodes } from '../document-tree';
import type { Recipe } from './recipe';

/** Returns the comments of TikTok's or Douyin's web API: pages of them, or single ones as Zeeschuimer saves them. */
const findComments = (document: unknown): TreeNode[] =>
  [...getNodes(document, 'comments'), ...getNodes(document)].filter(
    (comment) => comment.cid && comment.aweme_id && typeof comment.user === 'object' && 'reply_id' in comment,
  );

export const shortVideoRecipes: Recipe[] = [
  {
    name: 'TikTok, Douyin (web API)',
    matchesDocument: (document) => findComments(document).length,
    *extractRecords(document): Generator<TreeNode> {
      for (const comment of traverseNodes(findComments(document), 'reply_comment')) {
        const targetId = getText(comment, 'reply_to_reply_id');
        yield {
          ...comment,
          parent: targetId && targetId !== '0' ? targetId : comment.reply_id,
          name: getFirstText(comment, 'user.nickname', 'user.unique_id'),
        };
      }
    },
    exactParents: true,
    columns: {
      text: 'text',
      id: 'cid',
      parent: 'parent',
      root: 'reply_id',
      thread: 'aweme_id',
      author: 'name',
      alias: 'user.unique_id',
      authorId: 'user.uid',
      time: 'create_time',
      likes: 'digg_count',
      replyCount: 'reply_comment_total',
    },
  },
];
