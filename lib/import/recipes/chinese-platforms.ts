import type { Recipe } from './recipe';

const beijingZone = '+08:00';
const postIdColumns = 'note_id|video_id|aweme_id|content_id';

function createMediaCrawlerRecipe(
  platform: string,
  signatureColumns: string[],
  overrides: Partial<Recipe> = {},
): Recipe {
  return {
    name: `MediaCrawler (${platform})`,
    signatureColumns,
    zone: beijingZone,
    replySetting: { countColumn: 'sub_comment_count', setting: 'ENABLE_GET_SUB_COMMENTS' },
    columns: {
      text: 'content',
      id: 'comment_id',
      parent: 'parent_comment_id',
      // Masked nicknames collide and were hidden on purpose, so they serve only to match names in the text.
      author: 'creator_hash|nickname|user_nickname',
      alias: 'nickname|user_nickname',
      authorId: 'creator_hash|user_id|user_link',
      time: 'create_date_time|create_time|publish_time',
      collected: 'last_modify_ts',
      likes: 'like_count|comment_like_count',
      replyCount: 'sub_comment_count',
      thread: postIdColumns,
    },
    ...overrides,
  };
}

export const chinesePlatformRecipes: Recipe[] = [
  createMediaCrawlerRecipe('comments', ['comment_id', 'last_modify_ts sub_comment_count creator_hash']),
  createMediaCrawlerRecipe(
    'Weibo',
    ['comment_id', 'create_date_time comment_like_count last_modify_ts', 'create_date_time|comment_like_count'],
    { markup: 'entities' },
  ),
  createMediaCrawlerRecipe('Tieba', ['comment_id', 'tieba_id tieba_name tieba_link'], { markup: 'entities' }),
  createMediaCrawlerRecipe('Zhihu', ['comment_id', 'content_id', 'content_type dislike_count last_modify_ts'], {
    markup: 'entities',
    exactParents: true,
  }),
  {
    name: 'MediaCrawler (posts)',
    signatureColumns: [postIdColumns, 'last_modify_ts source_keyword liked_count voteup_count total_replay_num'],
    zone: beijingZone,
    columns: {
      text: 'content|content_text|desc|title',
      title: 'title',
      id: postIdColumns,
      thread: postIdColumns,
      author: 'creator_hash|nickname|user_nickname',
      authorId: 'creator_hash|user_id|user_link',
      time: 'create_date_time|create_time|time|created_time|publish_time',
      likes: 'liked_count|voteup_count',
      replyCount: 'comment_count|comments_count|video_comment|total_replay_num',
    },
  },
  {
    name: 'weibo-crawler',
    signatureColumns: ['weibo_id user_screen_name pic_url'],
    zone: beijingZone,
    markup: 'html',
    columns: {
      text: 'text',
      id: 'id',
      root: 'root_id',
      thread: 'weibo_id',
      author: 'user_screen_name',
      authorId: 'user_id',
      time: 'created_at',
      likes: 'like_count',
    },
  },
  {
    name: 'WeiboSpider',
    signatureColumns: ['comment_user._id comment_user.nick_name like_counts'],
    zone: beijingZone,
    columns: {
      text: 'content',
      id: '_id',
      parent: 'reply_comment._id',
      author: 'comment_user.nick_name',
      authorId: 'comment_user._id',
      time: 'created_at',
      collected: 'crawl_time',
      likes: 'like_counts',
    },
  },
];
