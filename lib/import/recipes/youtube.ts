import { getNodes, getText, getValue, type TreeNode, traverseNodes } from '../document-tree';
import type { Recipe } from './recipe';

const ytDlpRecipe: Recipe = {
  name: 'yt-dlp',
  signatureColumns: ['author_is_uploader _time_text is_favorited author_thumbnail'],
  matchesDocument: (document) => getNodes(document).some(({ extractor, id }) => extractor && id),
  // A playlist has its videos in `entries`, and a channel its playlists.
  extractRecords: (document) =>
    [...traverseNodes(getNodes(document), 'entries')].flatMap((video) =>
      getNodes(video, 'comments').map((comment) => ({ ...comment, video_id: video.id })),
    ),
  approximateTimes: true,
  columns: {
    text: 'text',
    id: 'id',
    parent: 'parent',
    thread: 'video_id',
    author: 'author',
    authorId: 'author_id',
    time: 'timestamp',
    likes: 'like_count',
  },
};

/** Returns the items of `commentThreads.list`, and those of `comments.list`, which pages through replies. */
const findApiItems = (document: unknown): TreeNode[] =>
  [...getNodes(document, 'items'), ...getNodes(document)].filter(
    (item) => getValue(item, 'snippet.topLevelComment') ?? getValue(item, 'snippet.textDisplay'),
  );

export const youtubeRecipes: Recipe[] = [
  ytDlpRecipe,
  {
    name: 'youtube-comment-downloader',
    signatureColumns: ['cid', 'votes heart time_parsed photo'],
    pathSeparator: '.',
    approximateTimes: true,
    columns: {
      text: 'text',
      id: 'cid',
      author: 'author',
      authorId: 'channel',
      time: 'time_parsed|time',
      likes: 'votes',
      replyCount: 'replies',
    },
  },
  {
    name: 'YouTube Data Tools',
    signatureColumns: ['isReplyTo isReplyToName isReply authorName', 'isReplyTo|isReplyToName'],
    zone: 'UTC',
    columns: {
      text: 'text',
      id: 'id',
      parent: 'isReplyTo',
      thread: 'videoId',
      author: 'authorName',
      authorId: 'authorChannelId',
      time: 'publishedAt',
      likes: 'likeCount',
      replyCount: 'replyCount',
    },
  },
  {
    name: 'YouTube Data API',
    matchesDocument: (document) => findApiItems(document).length,
    *extractRecords(document, ledger): Generator<TreeNode> {
      for (const item of findApiItems(document)) {
        const [topLevelComment] = getNodes(item, 'snippet.topLevelComment');
        const replyCount = getValue(item, 'snippet.totalReplyCount');
        if (topLevelComment) {
          ledger.expectComments(`replies to ${topLevelComment.id}`, Number(replyCount));
          ledger.threadById.set(getText(topLevelComment, 'id'), getValue(item, 'snippet.videoId'));
        }
        for (const comment of [topLevelComment ?? item, ...getNodes(item, 'replies.comments')]) {
          const parentId = getText(comment, 'snippet.parentId');
          if (parentId) ledger.addComment(`replies to ${parentId}`, comment.id);
          // Escapes the plain text to HTML, since one file may mix both forms.
          const original = getText(comment, 'snippet.textOriginal').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
          yield {
            ...getNodes(comment, 'snippet')[0],
            id: comment.id,
            videoId: getValue(item, 'snippet.videoId') ?? ledger.threadById.get(parentId),
            totalReplyCount: comment === topLevelComment ? replyCount : null,
            text: original || getValue(comment, 'snippet.textDisplay'),
          };
        }
      }
    },
    markup: 'html',
    columns: {
      text: 'text',
      id: 'id',
      parent: 'parentId',
      thread: 'videoId',
      author: 'authorDisplayName',
      authorId: 'authorChannelId.value',
      time: 'publishedAt',
      likes: 'likeCount',
      replyCount: 'totalReplyCount',
    },
  },
];
