import { getNodes, getText, getValue, indexNodes, type TreeNode, traverseNodes } from '../document-tree';
import type { Recipe } from './recipe';

const findPiazzaPosts = (document: unknown): TreeNode[] =>
  [...getNodes(document, 'result'), ...getNodes(document)].filter(
    (post) => Array.isArray(post.history) && Array.isArray(post.children) && ('nr' in post || 'folders' in post),
  );

export const courseRecipes: Recipe[] = [
  {
    name: 'Piazza',
    matchesDocument: (document) => findPiazzaPosts(document).length,
    *extractRecords(document): Generator<TreeNode> {
      for (const post of findPiazzaPosts(document)) {
        const parentIds = new Map<TreeNode, unknown>();
        for (const entry of traverseNodes([post], 'children')) {
          for (const child of getNodes(entry, 'children')) parentIds.set(child, entry.id);
          // Questions and answers have revisions, newest first. A follow-up has its text in `subject`.
          const revisions = getNodes(entry, 'history');
          const original = revisions.at(-1) ?? entry;
          yield {
            id: entry.id,
            parent: parentIds.get(entry) ?? null,
            post: post.id,
            uid: original.uid ?? null,
            created: original.created ?? entry.created,
            title: entry === post ? getText(revisions[0], 'subject') : null,
            content: revisions[0]?.content ?? entry.subject,
            endorsements: getNodes(entry, 'tag_good').length + getNodes(entry, 'tag_endorse').length,
          };
        }
      }
    },
    markup: 'html',
    columns: {
      text: 'content',
      title: 'title',
      id: 'id',
      parent: 'parent',
      thread: 'post',
      author: 'uid',
      time: 'created',
      likes: 'endorsements',
    },
  },
  {
    name: 'Moodle',
    signatureColumns: ['userfullname messageformat messagetrust privatereplyto mailnow'],
    markup: 'html',
    // FORMAT_PLAIN and FORMAT_MARKDOWN.
    plainTextWhen: { column: 'messageformat', values: ['2', '4'] },
    exactParents: true,
    skip: [{ column: 'privatereplyto', code: 'private_replies' }],
    columns: {
      text: 'message',
      id: 'id',
      parent: 'parent',
      thread: 'discussion',
      author: 'userfullname',
      authorId: 'userid',
      time: 'created',
    },
  },
  {
    name: 'Canvas',
    matchesDocument: (document) => getValue(document, 'view') && getValue(document, 'participants'),
    *extractRecords(document): Generator<TreeNode> {
      const participants = indexNodes(getNodes(document, 'participants'), 'id');
      for (const entry of traverseNodes(
        [...getNodes(document, 'view'), ...getNodes(document, 'new_entries')],
        'replies',
      ))
        yield { ...entry, display_name: participants.get(getText(entry, 'user_id'))?.display_name };
    },
    markup: 'html',
    columns: {
      text: 'message',
      id: 'id',
      parent: 'parent_id',
      author: 'display_name',
      authorId: 'user_id',
      time: 'created_at',
      likes: 'rating_sum',
    },
  },
];
