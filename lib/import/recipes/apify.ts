// The scrapers of the Apify store. Their CSV names a nested field `a/b`, which matches `a.b` after normalization.
import type { Recipe } from './recipe';

export const apifyRecipes: Recipe[] = [
  {
    // A reply's `commentId` is that of its top-level comment.
    name: 'Apify (Facebook)',
    signatureColumns: ['text', 'profileName', 'facebookUrl facebookId threadingDepth commentUrl'],
    columns: {
      text: 'text',
      id: 'id|commentUrl',
      parent: 'replyToCommentId|parentComment.id',
      thread: 'facebookUrl|facebookId',
      author: 'profileName',
      authorId: 'profileId',
      time: 'date',
      likes: 'likesCount',
      replyCount: 'commentsCount',
    },
  },
  {
    name: 'Apify (TikTok)',
    signatureColumns: ['text', 'uniqueId', 'diggCount createTimeISO videoWebUrl replyCommentTotal'],
    columns: {
      text: 'text',
      id: 'cid',
      parent: 'repliesToId',
      thread: 'videoWebUrl',
      author: 'uniqueId',
      authorId: 'uid',
      time: 'createTimeISO|createTime',
      likes: 'diggCount',
      replyCount: 'replyCommentTotal',
    },
  },
  {
    name: 'Apify (Instagram)',
    signatureColumns: ['text', 'ownerUsername', 'postUrl ownerProfilePicUrl likesCount repliesCount'],
    columns: {
      text: 'text',
      id: 'id',
      author: 'ownerUsername',
      time: 'timestamp',
      likes: 'likesCount',
      replyCount: 'repliesCount',
    },
  },
  {
    name: 'Apify (YouTube)',
    signatureColumns: ['comment', 'voteCount replyToCid hasCreatorHeart authorIsChannelOwner'],
    columns: {
      text: 'comment',
      id: 'cid',
      parent: 'replyToCid',
      thread: 'videoId|pageUrl',
      author: 'author',
      time: 'publishedTimeText|date',
      likes: 'voteCount',
      replyCount: 'replyCount',
    },
  },
  {
    name: 'Apify (X)',
    signatureColumns: ['author.userName', 'twitterUrl inReplyToId conversationId inReplyToUsername', 'likeCount'],
    markup: 'entities',
    exactParents: true,
    columns: {
      text: 'fullText|text',
      id: 'id',
      parent: 'inReplyToId',
      thread: 'conversationId',
      author: 'author.userName',
      authorId: 'author.id',
      time: 'createdAt',
      likes: 'likeCount',
      replyCount: 'replyCount',
    },
  },
];
