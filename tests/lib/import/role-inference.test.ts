import { describe, expect, test } from 'vitest';
import { analyzeRows, exportTable } from '../export/support';
import {
  createDiscussion,
  createFile,
  createPlainRows,
  engine,
  formatCsv,
  formatJsonLines,
  getExpectedStructure,
  getStructure,
  importAndAnalyze,
  importDiscussion,
} from './support';

const rows = createDiscussion();
const getId = (index: number) => (index < 0 ? '' : String(5008600000000101 + index));
const getUserId = (index: number) => String(7100000000 + rows.findIndex(({ author }) => author === rows[index].author));
/** Chinese tables are read in China's time. */
const getLocalTime = (index: number, offsetHours = 0) =>
  new Date(Date.parse(rows[index].time) + offsetHours * 3_600_000).toISOString().slice(0, 19).replace('T', ' ');

/** For each kind of column, a function that returns its cell in row `index`. */
const createCellGenerators = (
  localizedRows: typeof rows,
  offsetHours: number,
): Record<string, (index: number) => unknown> => ({
  id: getId,
  serial: (index) => index + 1,
  zeroBased: (index) => index,
  parent: (index) => getId(rows[index].parent),
  parent0: (index) => getId(rows[index].parent) || 0,
  parentFloat: (index) => (rows[index].parent < 0 ? '' : `${getId(rows[index].parent)}.0`),
  parentSerial: (index) => rows[index].parent + 1,
  parentZeroBased: (index) => (rows[index].parent < 0 ? '' : rows[index].parent),
  parentText: (index) => localizedRows[rows[index].parent]?.text,
  parentName: (index) => localizedRows[rows[index].parent]?.author,
  parentOrOwner: (index) => localizedRows[rows[index].parent]?.author ?? 'up主',
  parentUser: (index) => (rows[index].parent < 0 ? '' : getUserId(rows[index].parent)),
  deepParent: (index) => (rows[index].depth > 1 ? getId(rows[index].parent) : 0),
  reddit: (index) => (rows[index].parent < 0 ? 't3_1b7zzz0' : `t1_${getId(rows[index].parent)}`),
  root: (index) => getId(rows[index].root) || 0,
  rootOrOwn: (index) => getId(rows[index].root) || getId(index),
  replyOnly: (index) => (rows[index].root < 0 ? '' : getId(index)),
  path: (index) => ['1', '1.1', '1.1.1', '1.1.1.1', '1.2', '2', '2.1', '3'][index],
  depth: (index) => rows[index].depth,
  level: (index) => (rows[index].depth ? '二级评论' : '一级评论'),
  isReply: (index) => (rows[index].depth ? 'True' : 'False'),
  name: (index) => localizedRows[index].author,
  user: getUserId,
  profile: (index) => `https://example.com/u/${getUserId(index)}`,
  text: (index) => localizedRows[index].text,
  time: (index) => getLocalTime(index, offsetHours),
  shortYear: (index) => getLocalTime(index, offsetHours).slice(2),
  iso: (index) => rows[index].time,
  unix: (index) => Date.parse(rows[index].time) / 1000,
  date: (index) => getLocalTime(index, offsetHours).slice(0, 10),
  hour: (index) => getLocalTime(index, offsetHours).slice(11, 16),
  later: () => '2024-03-09 08:00:00',
  count: (index) => [12, 3, 5, 4, 1, 2, 0, 0][index],
  rank: (index) => [5, 3, 6, 5, 2, 4, 3, 2][index],
  post: () => '1b7zzz0',
  link: () => 'https://example.com/p/1',
  ownLink: (index) => `https://example.com/p/1#${index}`,
  owner: () => 'Town Desk',
  story: () => 'Should the library stay open until midnight? The council would like to hear from everyone in town.',
  sex: (index) => '男女'[index % 2],
  place: (index) => ['浙江', '上海', '广东', '四川', '北京'][index % 5],
  bio: (index) => `I have been reading books about the number ${index} for a very long time, and I love them all.`,
  mail: (index) => `user${index}@example.com`,
  blank: () => '',
});

// Each table is its header, with the kind of each column after a colon.
const tables = [
  '序号:serial|上级评论ID:parent0|评论ID:id|用户ID:user|用户名:name|用户等级:rank|性别:sex|评论内容:text|评论时间:time|回复数:count|点赞数:count|个性签名:bio|IP属地:place',
  '序号:serial|评论标识号:id|上级评论:parent|用户标识符:user|时间:shortYear|用户名:name|性别:sex|评论内容:text|评论点赞数:count|评论IP:place|用户简介:bio|微博注册日期:later',
  '视频ID:post|评论ID:id|父评论ID:parentFloat|昵称:name|内容:text|发布时间:unix|采集时间:later|点赞:count',
  '微博链接:link|微博内容:story|微博发布时间:later|博主昵称:owner|评论人id:user|评论者昵称:name|评论内容:text|评论时间:time|评论编号:id|父级评论:parent',
  '评论ID:id|父评论ID:root|回复目标评论ID:deepParent|评论层级:level|评论者ID:user|评论者昵称:name|被回复用户昵称:parentName|评论内容:text|评论时间:time',
  '用户昵称:name|性别:sex|评论内容:text|被回复用户:parentName|评论层级:level|用户当前等级:rank|点赞数量:count|回复时间:time',
  '编号:serial|隶属关系:level|被评论者昵称:parentOrOwner|昵称:name|用户ID:user|评论内容:text|发布时间:time|点赞数:count',
  '楼层:serial|回复楼层:parentSerial|作者:name|正文:text|发表时间:time',
  '楼层:serial|评论ID:id|回复楼层:parentSerial|层主:name|回帖内容:text|时间:time',
  '用户:name|评论:text|上级评论:parentText|日期:date|时间:hour',
  '评论人:name|回复对象:parentName|评论文本:text|评论日期:time|地区:place',
  '评论ID:id|评论内容:text|评论时间:time|用户昵称:name|ip归属:place|回复的评论ID:parent0|回复给用户:parentName',
  '留言編號:id|回覆對象:parent|暱稱:name|留言內容:text|發佈時間:time|按讚數:count',
  '评论id:id|根评论id:root|回复用户id:parentUser|用户id:user|评论作者:name|评论内容:text|评论时间:time|评论页码:rank',
  'bvid:post|upname:owner|uname:name|sex:sex|content:text|rpid:id|oid:post|mid:user|parent:parent0|fans_grade:rank|ctime:unix|like:count|level:rank',
  'mid:post|review_id:id|sup_comment:parent|created_at:time|text_raw:text|source:place|like_counts:count|user_id:user|user_name:name',
  'cid:id|aweme_id:post|reply_id:root|reply_to_reply_id:deepParent|nickname:name|text:text|create_time:unix|digg_count:count',
  'commentID:id|parentID:parent|userID:user|userDisplayName:name|commentBody:text|createDate:unix|updateDate:later|recommendations:count',
  'COMMENTID:id|PARENTID:parent0|USERNAME:name|COMMENTTEXT:text|CREATEDAT:iso',
  ':zeroBased|post_id:post|post_title:story|post_author:owner|post_created_utc:later|comment_id:id|comment_parent_id:reddit|comment_author:name|comment_body:text|comment_created_utc:unix|comment_score:count',
  'id:id|body:text|author:name|created_utc:unix|parent_id:reddit|score:count|permalink:ownLink',
  'index:zeroBased|reply_to:parentZeroBased|speaker:name|utterance:text|timestamp:iso',
  'Comment ID:id|In Reply To:parent|Posted By:name|Posted On:time|Message:text|Up Votes:count|E-mail:mail|Last Edited:later',
  'From:name|To:parentName|Date:date|Time:hour|Message:text',
  'Student:name|Replying to:parentName|Date posted:time|Post:text|Word count:count',
  'tweet_id:id|in_reply_to_status_id:parent|in_reply_to_screen_name:parentName|user_screen_name:name|user_description:bio|user_created_at:later|created_at:iso|full_text:text|favorite_count:count',
  'post_id:id|parent_post_id:parent0|thread_id:post|thread_title:story|poster:name|post_date:time|post_text:text',
  'message_id:id|reply_to_msg_id:parentFloat|sender:name|sender_id:user|date:iso|message:text|views:count',
  'video_id:post|channel_name:owner|comment_id:id|parent_id:parent|author_display_name:name|author_channel_url:profile|text_original:text|published_at:iso|updated_at:later|is_reply:isReply',
  'comment_id:rootOrOwn|reply_id:replyOnly|replied_to_user:parentName|author:name|comment:text|published:iso',
  'number:path|name:name|comment:text|date:time',
  'depth:depth|user:name|text:text|scraped_at:later|time:time|url:link',
  'id:id|by:name|parent:parent|text:text|time:unix|type:post|kids:blank',
  'Id:serial|PostId:post|ParentId:parentSerial|Score:count|Text:text|CreationDate:iso|UserDisplayName:name',
  'id:serial|pid:parentSerial|article_id:post|nick:name|content:text|add_time:unix|status:rank|email:mail',
  'Nummer:id|Antwort auf:parent|Verfasser:name|Zeitpunkt:time|Beitrag:text',
  'a:id|b:parent0|c:name|d:unix|e:text|f:sex|g:count',
];

function buildTable(table: string) {
  const language = /[一-鿿]/.test(table) ? 'zh' : 'en';
  const columns = table.split('|').map((column) => column.split(':'));
  const cells = rows.map((_, index) =>
    columns.map(([, kind]) => createCellGenerators(createDiscussion(language), language === 'zh' ? 8 : 0)[kind](index)),
  );
  const expected = getExpectedStructure(language);
  // A name without a parent id resolves to that author's latest comment.
  if (/parentName/.test(table) && !/:(parent0?|root|rootOrOwn|level)\b/.test(table)) expected[4].parent = 3;
  return { header: columns.map(([name]) => name), cells, expected };
}

describe.each(tables)('%s', (table) => {
  const { header, cells, expected } = buildTable(table);

  test('as CSV', async () => {
    expect(getStructure((await importAndAnalyze(formatCsv([header, ...cells]))).comments)).toEqual(expected);
  });

  test('with its columns reversed, as JSON', async () => {
    const records = cells.map((row) =>
      Object.fromEntries(row.map((cell, index) => [header[index], cell ?? null]).reverse()),
    );
    for (const text of [formatJsonLines(records), JSON.stringify({ data: records }, null, 1)])
      expect(getStructure((await importAndAnalyze(text)).comments)).toEqual(expected);
  });
});

test('without a header, roles are inferred from the values', async () => {
  const { cells, expected } = buildTable('a:id|b:parent|c:name|d:time|e:text|f:sex');
  const { comments, diagnosticCounts } = await importAndAnalyze(formatCsv(cells));
  expect(getStructure(comments)).toEqual(expected);
  expect(diagnosticCounts).toMatchObject({ no_header: 1, guessed_columns: 5 });
});

test('a gender or a province is not inferred to be an author', async () => {
  const cells = Array.from({ length: 60 }, (_, index) => [
    '男女'[index % 2],
    getLocalTime(index % 8),
    ['浙江', '上海', '广东', '四川'][index % 4],
    `第${index}条评论，写得很好`,
    index,
  ]);
  expect((await importAndAnalyze(formatCsv(cells))).mapping).toEqual({ text: '#4', time: '#2' });
});

test.each([
  ['lines of prose', 'Great idea, I like it\n"No" is my answer, sorry\nWhen, then?\n'],
  ['one named column', 'Comment\n"Great idea, I like it"\n"""No"" is my answer, sorry"\nWhen, then?\n'],
  ['a data frame without names', ',0\n0,"Great idea, I like it"\n1,"""No"" is my answer, sorry"\n2,"When, then?"\n'],
  ['a list of strings', JSON.stringify(['Great idea, I like it', '"No" is my answer, sorry', 'When, then?'])],
])('only text is required: %s', async (_, text) => {
  const { comments, diagnosticCounts } = await importAndAnalyze(text);
  expect(comments.map(({ text }) => text)).toEqual([
    'Great idea, I like it',
    '"No" is my answer, sorry',
    'When, then?',
  ]);
  expect(diagnosticCounts).toMatchObject({ no_authors: 3, no_times: 3, no_replies: 3 });
});

test.each([
  ['一级评论用户', '一级评论内容', '一级评论时间', '二级评论用户', '二级评论内容', '二级评论时间'],
  ['Comment author', 'Comment', 'Date', 'Reply author', 'Reply', 'Reply date'],
])('a reply beside its comment: %s', async (...header) => {
  const [top, first, second, alone] = [0, 1, 4, 7].map((index) => [
    rows[index].author,
    rows[index].text,
    getLocalTime(index),
  ]);
  for (const repeatedCells of [top, ['', '', '']]) {
    const { comments } = await importAndAnalyze(
      formatCsv([header, [...top, ...first], [...repeatedCells, ...second], [...alone, '', '', '']]),
    );
    expect(getStructure(comments).map(({ parent, author }) => [parent, author])).toEqual([
      [-1, 'Mira Quill'],
      [0, 'Tobin Ash'],
      [0, 'Lena Moss'],
      [-1, 'Lena Moss'],
    ]);
  }
});

describe('nested documents that match no recipe', () => {
  const buildTree = (shape: (index: number, replies: unknown[]) => unknown, parent = -1): unknown[] =>
    rows.flatMap((row, index) => (row.parent === parent ? [shape(index, buildTree(shape, index))] : []));
  const simpleTree = buildTree((index, replies) => ({
    user: rows[index].author,
    comment: rows[index].text,
    date: rows[index].time,
    replies,
  }));
  const escapeText = (text: string) => text.replaceAll('<', '&lt;');

  test.each([
    ['a tree without ids', JSON.stringify(simpleTree)],
    ['a tree on each line', formatJsonLines(simpleTree)],
    ['a wrapper with a title', JSON.stringify({ video_id: 'v1', title: 'Library hours', comments: simpleTree })],
    [
      'pages of an API',
      formatJsonLines(
        buildTree((index, replies) => ({
          rpid: getId(index),
          mid: getUserId(index),
          ctime: Date.parse(rows[index].time) / 1000,
          member: { uname: rows[index].author, sign: 'Hello there' },
          content: { message: rows[index].text },
          replies,
        })).map((top) => ({ code: 0, message: 'ok', data: { replies: [top] } })),
      ),
    ],
    [
      'replies with other field names',
      JSON.stringify(
        buildTree((index, subComments) =>
          rows[index].depth
            ? {
                reply_user: rows[index].author,
                reply_content: rows[index].text,
                reply_time: rows[index].time,
                sub_comments: subComments,
              }
            : { 用户名: rows[index].author, 评论内容: rows[index].text, 时间: rows[index].time, 子评论: subComments },
        ),
      ),
    ],
    [
      'replies in a wrapper',
      JSON.stringify({
        data: buildTree((index, data) => ({
          id: getId(index),
          from: { name: rows[index].author, id: getUserId(index) },
          message: rows[index].text,
          created_time: rows[index].time,
          comments: { data },
        })),
      }),
    ],
    [
      'comments keyed by id',
      JSON.stringify(
        Object.fromEntries(
          createPlainRows()
            .slice(1)
            .map(([id, parent, author, time, text]) => [id, { id, parent, author, time, text }]),
        ),
      ),
    ],
    [
      'a data frame by column',
      JSON.stringify(
        Object.fromEntries(
          createPlainRows()[0].map((name, columnIndex) => [
            name,
            {
              ...createPlainRows()
                .slice(1)
                .map((row) => row[columnIndex]),
            },
          ]),
        ),
      ),
    ],
    ['rows as arrays', JSON.stringify(createPlainRows())],
    [
      'XML elements',
      `<comments>${buildTree((index, replies) => `<comment id="${index}"><author>${rows[index].author}</author><date>${rows[index].time}</date><body>${escapeText(rows[index].text)}</body><replies>${replies.join('')}</replies></comment>`).join('')}</comments>`,
    ],
    [
      'XML attributes',
      `<?xml version="1.0"?><rows>${rows.map((row, index) => `<row Id="${index + 1}" ParentId="${row.parent + 1}" User="${row.author}" CreationDate="${row.time}" Text='${escapeText(row.text)}' />`).join('')}</rows>`,
    ],
  ])('%s', async (_, text) => {
    expect(getStructure((await importAndAnalyze(text)).comments)).toEqual(getExpectedStructure());
  });

  test('posts that hold their comments open their threads', async () => {
    const createPost = (post_id: number) => ({
      post_id,
      author: 'Town Desk',
      content: `Question ${post_id}?`,
      time: '2024-03-05T08:00:00Z',
      comments: simpleTree,
    });
    const { report, comments } = await importAndAnalyze(JSON.stringify([createPost(1), createPost(2)]));
    expect(report).toMatchObject({ commentCount: 18, threadCount: 2, replyCount: 16 });
    expect(comments.filter(({ parent }) => parent === null).map(({ text }) => text)).toEqual([
      'Question 1?',
      'Question 2?',
    ]);
  });

  test('a comment whose text and author are gone still holds its replies', async () => {
    const { report } = await importAndAnalyze(
      JSON.stringify([{ user: null, comment: null, replies: simpleTree }, ...simpleTree]),
    );
    expect(report).toMatchObject({ commentCount: 17, replyCount: 13 });
  });

  test('a field that first appears after the sample is found', async () => {
    const records = Array.from({ length: 3000 }, (_, index) => ({
      id: index + 1,
      text: `Point ${index}`,
      ...(index > 2990 && { parent_id: 7 }),
    }));
    expect(await importDiscussion(formatJsonLines(records))).toMatchObject({
      replyCount: 9,
      tables: [{ mapping: { parent: 'parent_id' } }],
    });
  });
});

describe('several files', () => {
  const [header, ...body] = createPlainRows();

  test('overlapping runs are counted once', async () => {
    const { comments, diagnosticCounts } = await importAndAnalyze([
      createFile(formatCsv([header, ...body.slice(3)]), 'b.csv'),
      createFile(formatCsv([header, ...body.slice(0, 5)]), 'a.csv'),
    ]);
    expect(getStructure(comments)).toEqual(getExpectedStructure());
    expect(diagnosticCounts.duplicates).toBe(2);
  });

  test('files that number different comments alike are different threads', async () => {
    const other = body.map((row) => [...row.slice(0, 4), `${row[4]} Again.`]);
    const { report } = await importAndAnalyze([
      createFile(formatCsv([header, ...body]), 'a.csv'),
      createFile(formatCsv([header, ...other]), 'b.csv'),
    ]);
    expect(report).toMatchObject({ commentCount: 16, threadCount: 2, replyCount: 10, diagnostics: [] });
  });

  test('replies in a file of their own join the thread of their parents', async () => {
    const topLevelRows = [[...header, 'video_id'], ...body.filter((row) => !row[1]).map((row) => [...row, 'v1'])];
    const { comments, report } = await importAndAnalyze([
      createFile(formatCsv([header, ...body.filter((row) => row[1])]), 'replies.csv'),
      createFile(formatCsv(topLevelRows)),
    ]);
    expect(getStructure(comments)).toEqual(getExpectedStructure());
    expect(report.threadCount).toBe(1);
  });

  test.each(['id', '微博id'])('posts under %s, with comments that are also numbered from 1', async (key) => {
    const posts = formatCsv([
      [key, '作者', '微博正文', '发布时间'],
      [1, '小镇', '图书馆该开到半夜吗？', '2024-03-05 08:00'],
      [2, '小镇', '没有人回答的问题', '2024-03-05 08:30'],
    ]);
    const comments = formatCsv([
      ['评论id', '微博id', '父评论id', '用户名', '评论内容', '评论时间'],
      [1, 1, 0, '甲', '好主意', getLocalTime(0, 8)],
      [2, 1, 1, '乙', '不同意', getLocalTime(1, 8)],
    ]);
    const shape = getStructure(
      (await importAndAnalyze([createFile(posts, 'posts.csv'), createFile(comments)])).comments,
    );
    expect(shape.map(({ parent }) => parent)).toEqual([-1, -1, 0, 2]);
  });

  test('a file of users is skipped, and the report says so', async () => {
    const users = formatCsv([
      ['user_id', 'name', 'description'],
      [1, 'Mira Quill', 'I read a lot of books.'],
    ]);
    const { report, findDiagnostic } = await importAndAnalyze([
      createFile(users, 'users.csv'),
      createFile(formatCsv(createPlainRows())),
    ]);
    expect(report.commentCount).toBe(8);
    expect(findDiagnostic('skipped_tables')?.message).toContain('users.csv');
  });
});

test('the mapping can be corrected role by role', async () => {
  const text = formatCsv([
    ['id', 'parent', 'name', 'text', 'translation'],
    [1, '', 'ann', '好', 'Good'],
    [2, 1, 'bo', '差', 'Bad'],
  ]);
  const { comments } = await importAndAnalyze(text, { columns: { text: 'Translation', parent: null } });
  expect(comments.map(({ text, parent }) => [text, parent])).toEqual([
    ['Good', null],
    ['Bad', null],
  ]);
  await expect(importDiscussion(text, { columns: { time: 'when' } })).rejects.toThrow('There is no "when" column');
});

test('markup is removed only where the texts are markup', async () => {
  const readTexts = async (...cells: string[]) =>
    (await importAndAnalyze(formatCsv([['text'], ...cells.map((cell) => [cell])]))).comments.map(({ text }) => text);
  expect(await readTexts('好<span class="i"><img alt="[捂脸]" src="a.png"></span>', 'a<br>b &amp; c')).toEqual([
    '好[捂脸]',
    'a\nb & c',
  ]);
  expect(await readTexts('<blockquote><p>Too late</p></blockquote><p>No.</p>')).toEqual(['> Too late\n\nNo.']);
  expect(await readTexts('1 &lt; 2 &amp;amp; see ?a=1&copy=2')).toEqual(['1 < 2 &amp; see ?a=1&copy=2']);
  expect(await readTexts('&gt; Too late', 'Q&amp;A', 'x < 2')).toEqual(['> Too late', 'Q&A', 'x < 2']);
  expect(await readTexts('Write &amp; for & when x < 2')).toEqual(['Write &amp; for & when x < 2']);
});

test('likes and moods reach the analysis', async () => {
  const { summary } = await importAndAnalyze('text,点赞数,情绪\n好,1.2万,开心\n差,赞,愤怒\n');
  expect(summary).toMatchObject({ hasLikes: true, hasLabels: true });
});

test.each([
  ['1.2E+01', '5E+00'],
  ['１２', '５'],
])('a column of likes such as %s is recognized and read', async (twelve, five) => {
  const context = await analyzeRows(engine, `text,likes\nOpen late,${twelve}\nToo noisy,${five}\n`);
  expect((await exportTable(engine, context, 'comments')).map(({ likes }) => likes)).toEqual(['12', '5']);
});

test('a column of times in full-width digits is recognized and read', async () => {
  const { comments } = await importAndAnalyze('text,time\nOpen late,２０２４年３月５日 １７：００\n');
  expect(comments).toEqual((await importAndAnalyze('text,time\nOpen late,2024-03-05 17:00\n')).comments);
});
