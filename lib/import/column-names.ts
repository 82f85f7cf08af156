import type { AnyRole } from './types';

// Parses a column name into a set of concepts, so that `父评论ID`, `parentCommentId` and `comment.parent_id` are equal.
// A word with several concepts is listed under each.
const conceptWords = {
  comment: `comment comments comentario comentarios komentar kommentar commentaire cmt comm commenter review reviews reviewer answer response utterance remark danmaku rpid cid
    评论 評論 评价 評價 留言 短评 影评 弹幕 跟帖 回帖 发言 發言 回答 点评 评`,
  message: 'message messages msg 消息 訊息',
  reply: 'reply replies replied replying responds responding replier answers 回复 回覆 回復 回应',
  post: 'post posts status tweet weibo blog entry 帖子 贴子 帖 貼文 微博 博文 动态 推文',
  thread: `thread topic discussion conversation conv dialogue dialog video vid note article story submission question aweme
    bv bvid av aid oid tid news movie product song issue chat room episode
    视频 視頻 影片 笔记 文章 话题 話題 主题 主題 问题 新闻 作品 电影 商品 歌曲 事件 讨论 討論 主帖 原帖 会话`,
  id: 'id ids identifier key pk uuid guid no nr number hash rpid cid uid pid aid oid tid vid bvid 编号 編號 号 號 标识 标识符 識別碼',
  serial: 'index idx floor seq row position 序号 序號 楼层 樓層 楼',
  mid: 'mid',
  user: `user usr autor auteur usuario author commenter poster speaker sender creator owner writer reviewer replier member account from by person
    student participant who uid uname profile channel
    用户 用戶 使用者 作者 人 者 博主 网友 網友 账号 帐号 帳號 账户 学生 會員 会员 层主`,
  name: 'name names nickname nick uname screen handle login alias 昵称 暱稱 名 名称 名稱 姓名 名字 网名',
  parent: 'parent parents father pid sup super 父 父级 父級 上级 上級 上一级 上层 上一条',
  to: 'to target recipient addressee 对象 對象 目标 被 给 谁',
  root: 'root top main 根 一级 一級 主 顶级 顶层',
  sub: 'sub child 子 二级 二級',
  text: 'text txt content contents body selftext 内容 內容 正文 文本 文字 详情',
  summary: 'desc description caption summary feedback opinion sentence 描述 文案 意见',
  title: 'title subject headline 标题 標題',
  time: 'time date datetime timestamp ts dt ctime when 时间 時間 日期 时间戳',
  made: 'created create creation published publish pub posted posting sent written commented submitted 发布 發布 發佈 发表 發表 创建 发送',
  like: `like likes liked upvote upvotes ups up digg favorite favorites favourite favourites fav praise thumbs thumb agree
    voteup attitudes hearts kudos helpful useful zan 点赞 點讚 按讚 赞 讚 赞同 获赞 有用 支持 喜欢`,
  vote: 'vote votes score points karma reactions reaction 投票',
  count: 'count counts cnt num total sum 数 數 数量 數量 数目 量',
  level: 'level depth layer tier nesting indent 隶属关系 层级 層級 级别 层次',
  is: 'is 是否',
  kind: 'type kind 类型 類型',
  url: 'url link permalink href homepage 链接 連結 网址 主页',
  crawl:
    'crawl crawled scrape scraped fetch fetched retrieved collected collect collection downloaded exported 爬取 抓取 采集 导出',
  mood: 'mood emotion feeling 情绪 情緒 心情',
  label: 'label sentiment polarity category 情感 标签 倾向 类别 极性',
  private: 'email mail ip ipv4 ipv6 邮箱 郵箱 邮件 电子邮件',
  other: `update updated edit edited modify modified last deleted avatar image img picture photo pic location region city province
    country gender sex sign signature bio length len words followers fans following verified vip lang language source rating
    star stars dislike dislikes down downvotes downs retweet retweeted repost reposts share shares view views quote quoted
    flair page has can keyword registered age subreddit forum color agent device cursor
    更新 修改 编辑 头像 图片 属地 归属地 地区 地址 位置 城市 省份 性别 签名 简介 长度 字数 粉丝 关注 认证 等级 来源 评分 星级
    转发 分享 播放 阅读 收藏 关键词 注册 生日 年龄 页码 踩`,
  filler: `at on in of the e utc gmt unix epoch iso local ms str raw original plain display full clean cleaned parsed info data snippet
    value public metrics meta attributes fields record legacy rendered 的 所属 所在 信息 当前 具体 原始`,
};

export type Concept = keyof typeof conceptWords;

let lexicon: Map<string, Concept[]> | undefined;

function lookUpWord(word: string): Concept[] | undefined {
  if (!lexicon) {
    lexicon = new Map();
    for (const [concept, words] of Object.entries(conceptWords))
      for (const entry of words.split(/\s+/)) lexicon.set(entry, [...(lexicon.get(entry) ?? []), concept as Concept]);
  }
  return lexicon.get(word);
}

/** Segments `run` into known words, longest first, with backtracking. Returns undefined if that is impossible. */
function segmentRun(run: string, failedRuns = new Set<string>()): Concept[] | undefined {
  if (!run) return [];
  for (let length = failedRuns.has(run) ? 0 : Math.min(run.length, 12); length > 0; length--) {
    const first = lookUpWord(run.slice(0, length));
    const rest = first && segmentRun(run.slice(length), failedRuns);
    if (rest) return [...first, ...rest];
  }
  failedRuns.add(run);
  return undefined;
}

/** Finds the known words in a Chinese `run` that also has unknown ones. A single character counts only at either end. */
function findEmbeddedConcepts(run: string): Concept[] {
  const found: Concept[] = [];
  for (let offset = 0; offset < run.length; offset++) {
    const word = [4, 3, 2]
      .map((length) => run.slice(offset, offset + length))
      .find((candidate) => candidate.length > 1 && lookUpWord(candidate));
    const isAtEdge = offset === run.length - 1 || offset === 0;
    found.push(...(lookUpWord(word ?? (isAtEdge ? run[offset] : '')) ?? []));
    offset += (word?.length ?? 1) - 1;
  }
  return found;
}

export interface ParsedColumnName {
  concepts: Set<Concept>;
  /** The number of its words that are not in the lexicon. */
  unknownCount: number;
}

/** Matches the name of a flattened list item, capturing the list, the index and the field: `replies/0/text`. */
export const listItemPattern = /^([^/.[]+)[/.[](\d+)\]?[/.](.+)$/;

export function parseColumnName(name: string): ParsedColumnName {
  const parsedName: ParsedColumnName = { concepts: new Set(), unknownCount: 0 };
  const spaced = name
    .slice(0, 100)
    .normalize('NFKC')
    .replace(/(?<=.)\(.*\)/, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/top.?level/, 'top');
  for (const run of spaced.match(/[a-z\xe0-\xff]+|[\u0370-\u1fff\u3040-\ud7ff]+/g) ?? []) {
    const found = segmentRun(run);
    if (!found) parsedName.unknownCount++;
    for (const concept of found ?? (run > '\u3040' ? findEmbeddedConcepts(run) : [])) parsedName.concepts.add(concept);
  }
  // `comments/0/text` is a field of a list item, not of the row.
  if (listItemPattern.test(name)) parsedName.unknownCount += 2;
  parsedName.concepts.delete('filler');
  return parsedName;
}

// For each role: "required concepts | optional concepts", and the score of a name that matches.
const commentConcepts = 'comment message reply made sub root';
const patterns: Partial<Record<AnyRole, Record<string, number>>> = {
  text: {
    'text comment | user made root sub reply': 95,
    'text | message user made': 90,
    'message | comment user': 85,
    'comment | user root': 85,
    'text reply | sub': 75,
    'text post | made': 70,
    'post |': 60,
    'reply |': 55,
    'summary | comment text': 50,
    'text thread | post': 40,
    'summary thread |': 38,
    'title | post thread comment': 35,
  },
  id: {
    'id comment | sub': 95,
    'id message |': 92,
    'id |': 90,
    'id reply | sub comment': 75,
    'id sub |': 70,
    'id post |': 65,
    'id text |': 60,
    'mid | comment post': 55,
    'id comment root |': 50,
    'serial | comment id': 45,
  },
  parent: {
    'parent | id comment post message reply serial to mid': 95,
    'reply to | id comment post message serial': 90,
    'to id | comment post message': 80,
    'to comment |': 70,
    'reply | id comment serial post message': 45,
    'parent text | comment reply': 40,
    'to text | comment reply': 40,
  },
  root: { 'root | id comment post message parent': 80 },
  thread: {
    'thread id | post comment parent': 90,
    'thread |': 78,
    'post id | root parent comment': 80,
    'url id |': 80,
    'thread url | post': 70,
    'post url |': 65,
    'thread title | post': 60,
    'thread name |': 60,
    'post title |': 60,
    'text id |': 55,
    'post | text': 50,
    'mid | post': 48,
    'thread text |': 45,
    'parent id |': 42,
    'title |': 40,
    'url |': 35,
  },
  author: {
    [`user name | ${commentConcepts}`]: 92,
    [`user | ${commentConcepts}`]: 88,
    'name | comment message': 75,
    'user | post thread name made': 50,
  },
  authorId: {
    [`user id | ${commentConcepts}`]: 90,
    [`user url | ${commentConcepts}`]: 50,
    'mid | user': 52,
    'user id | post made': 40,
  },
  repliedTo: {
    'to | reply user name id comment message': 85,
    'parent user | name id comment reply': 80,
    'parent name | comment': 80,
    'parent | comment': 40,
    'reply | user name id': 45,
  },
  time: {
    [`time | ${commentConcepts}`]: 85,
    'made | comment message': 82,
    'time post | made': 65,
    'time thread | made post': 35,
  },
  likes: {
    'like | count comment reply message id to user vote': 90,
    'vote | count comment': 75,
    'like | post thread count id': 45,
    'vote post | count': 40,
  },
  replyCount: {
    'reply count | comment sub thread post': 90,
    'sub count | comment': 90,
    'comment count | post': 60,
    'reply |': 40,
  },
  title: { 'title | post thread': 80 },
  label: { 'mood | label kind comment': 90, 'label | kind comment': 70 },
  level: {
    'level | comment reply': 85,
    'is reply | comment': 80,
    'is sub | comment reply': 80,
    'kind | comment reply': 50,
  },
  collected: { 'crawl | time comment': 80 },
};

const rules = Object.entries(patterns).flatMap(([role, scores]) =>
  Object.entries(scores).map(([pattern, score]) => {
    const [required, optional] = pattern.split('|').map((words) => words.split(' ').filter(Boolean) as Concept[]);
    return { role, score, required, allowed: new Set([...required, ...optional]) };
  }),
);

/** For these roles, a name that mentions a reply may denote the addressee instead, as in 回复用户. */
const authorRoles: unknown[] = ['author', 'authorId'];

/** Returns how strongly a name suggests `role`, in [0, 100]. Without `role`, returns the best score of any role. */
export function scoreColumnName({ concepts, unknownCount }: ParsedColumnName, role?: AnyRole): number {
  let best = 0;
  for (const rule of rules) {
    if ((role && rule.role !== role) || rule.score <= best || !rule.required.every((concept) => concepts.has(concept)))
      continue;
    if ([...concepts].every((concept) => rule.allowed.has(concept))) best = rule.score;
  }
  return (
    best &&
    Math.max(
      0,
      best +
        (concepts.has('comment') ? 3 : 0) -
        (concepts.has('reply') && authorRoles.includes(role) ? 8 : 0) -
        30 * unknownCount,
    )
  );
}

/** Removes differences of letter case, character width, spaces and punctuation from `name`. */
export const normalizeColumnName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s!-/:-@[-`{-~]+/g, '');

/** Returns a function that finds the first of the alternatives `a|b` in `names`, exactly or after normalization. */
export function createColumnFinder(names: string[]): (alternatives: string) => string | undefined {
  const byNormalizedName = new Map(names.toReversed().map((name) => [normalizeColumnName(name), name]));
  const findName = (name: string): string | undefined =>
    names.includes(name) ? name : byNormalizedName.get(normalizeColumnName(name));
  return (alternatives) => alternatives.split('|').map(findName).find(Boolean);
}
