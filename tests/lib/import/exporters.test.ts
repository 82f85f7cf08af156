import { readFileSync } from 'node:fs';
import { csvParseRows } from 'd3-dsv';
import { expect, test } from 'vitest';
import manifest from '../../fixtures/formats/manifest.json';
import { createFile, formatCsv, formatJsonLines, importAndAnalyze } from './support';

const readFixture = (name: string) => readFileSync(`tests/fixtures/formats/${name}`);
const readFixtureText = (name: string) => new TextDecoder().decode(readFixture(name));
const normalizeComment = ({ id, parent, author, time, text }) => [
  id,
  { parent, author, time: Date.parse(time.endsWith('Z') ? time : `${time}+08:00`), text: text.replace(/\s+/g, ' ') },
];
const indexById = (comments) => Object.fromEntries(comments.map(normalizeComment));

test.each(manifest)('$file is read exactly, whatever it is called', async ({ file: name, expected }) => {
  const { comments, report } = await importAndAnalyze([createFile(readFixture(name), 'download.txt')]);
  expect(indexById(comments)).toEqual(indexById(JSON.parse(readFixtureText(expected))));
  expect(report.tables[0].exporter).not.toBeNull();
});

test.each(manifest.filter(({ file }) => file.endsWith('.csv')))(
  '$file may have its columns reordered, renamed in case, added to or cut',
  async ({ file: name, expected }) => {
    const [header, ...rows] = csvParseRows(readFixtureText(name));
    const keptIndexes = header
      .map((_, index) => index)
      .filter((index) => !/avatar|like|score/i.test(header[index]))
      .reverse();
    const changed = [
      ['Checked by', ...keptIndexes.map((index) => ` ${header[index].toUpperCase()}`)],
      ...rows.map((row) => ['me', ...keptIndexes.map((index) => row[index])]),
    ];
    expect(indexById((await importAndAnalyze(formatCsv(changed))).comments)).toEqual(
      indexById(JSON.parse(readFixtureText(expected))),
    );
  },
);

test.each([
  ['reddit-thread.json', { unfetched_comments: 2 }],
  ['bluesky.json', { unfetched_comments: 1 }],
  ['discourse.json', { system_notices: 1 }],
  ['disqus.xml', { unpublished: 1 }],
  ['wordpress.xml', { system_notices: 1, unpublished: 1, private_columns: 2 }],
  ['telegram.json', { system_notices: 1 }],
  ['slack.zip', { system_notices: 1, replies_by_name: 2 }],
  ['reddit-dump-deleted.ndjson', { deleted_authors: 2, empty_texts: 2 }],
  ['yt-dlp-flat.info.json', { approximate_times: 8, ties_by_file_order: 2 }],
  ['mastodon.json', { missing_parents: 3 }],
])('the report on %s counts what was skipped', async (name, diagnosticCounts) => {
  expect((await importAndAnalyze(readFixture(name))).diagnosticCounts).toMatchObject(diagnosticCounts);
});

test.each(['Weibo', 'Tieba', 'Zhihu'])('MediaCrawler files from %s get their own recipe', async (platform) => {
  const { report } = await importAndAnalyze(readFixture(`mediacrawler-${platform.toLowerCase()}.csv`));
  expect(report.tables[0].exporter).toBe(`MediaCrawler (${platform})`);
});

test('addresses never reach the report', async () => {
  expect(JSON.stringify((await importAndAnalyze(readFixture('wordpress.xml'))).report)).not.toMatch(
    /@example\.com|192\.0\.2/,
  );
});

test('a crawl without its replies names the setting', async () => {
  const rows = csvParseRows(readFixtureText('mediacrawler-bilibili.csv')).filter(
    (row, index) => index === 0 || row[1] === '0',
  );
  expect((await importAndAnalyze(formatCsv(rows))).findDiagnostic('replies_not_collected')?.message).toContain(
    'ENABLE_GET_SUB_COMMENTS',
  );
  expect(
    (await importAndAnalyze(readFixture('mediacrawler-bilibili.csv'))).diagnosticCounts.replies_not_collected,
  ).toBeUndefined();
});

test("periods follow the exporter's zone, which an option changes without moving the times", async () => {
  const sample = readFixture('mediacrawler-tieba.csv');
  const [byDefault, london] = [
    await importAndAnalyze(sample),
    await importAndAnalyze(sample, { zone: 'Europe/London' }),
  ];
  expect([byDefault.report.zone, london.report.zone]).toEqual(['+08:00', 'Europe/London']);
  expect(london.comments).toEqual(byDefault.comments);
});

test('a file of posts gives the top-level comments their parent', async () => {
  const submission = {
    id: '1b7zzz0',
    author: 'town_desk',
    title: 'Open late?',
    selftext: 'Tell us.',
    created_utc: 1709625600,
  };
  const reddit = await importAndAnalyze([
    createFile(readFixture('reddit-dump.zst'), 'RC.zst'),
    createFile(formatJsonLines([submission]), 'RS.ndjson'),
  ]);
  expect(reddit.comments[0]).toMatchObject({ id: '1b7zzz0', text: 'Open late?\n\nTell us.' });
  expect(reddit.parentById).toMatchObject({ kt9aaa1: '1b7zzz0', kt9aaa2: 'kt9aaa1', kt9aaa8: '1b7zzz0' });

  const contents = formatCsv([
    ['video_id', 'title', 'desc', 'create_time', 'user_id', 'nickname', 'liked_count', 'last_modify_ts'],
    [1900000001, '图书馆', '该开到半夜吗？', 1709625600, 7, '小镇', 20, 1709661600000],
  ]);
  const bilibili = await importAndAnalyze([
    createFile(contents, 'contents.csv'),
    createFile(readFixture('mediacrawler-bilibili.csv')),
  ]);
  expect(bilibili.parentById).toMatchObject({ 209900000101: '1900000001', 209900000102: '209900000101' });
});

test('Zeeschuimer and NodeXL, which have no samples', async () => {
  const createTweet = (id: string, parent: string | undefined, name: string) => ({
    source_platform: 'twitter.com',
    data: {
      id: 1,
      rest_id: id,
      core: { user_results: { result: { core: { screen_name: name } } } },
      legacy: {
        full_text: 'a &amp; b',
        created_at: 'Tue Mar 05 09:00:00 +0000 2024',
        conversation_id_str: '1',
        in_reply_to_status_id_str: parent,
      },
    },
  });
  const { comments } = await importAndAnalyze(
    formatJsonLines([createTweet('1', undefined, 'ann'), createTweet('2', '1', 'bo')]),
  );
  expect(comments[1]).toEqual({
    id: '2',
    parent: '1',
    thread: '1',
    author: 'bo',
    time: '2024-03-05T09:00:00Z',
    text: 'a & b',
  });

  const edges = await importAndAnalyze(
    formatCsv([
      ['', '', 'Visual Properties', '', '', ''],
      ['Vertex 1', 'Vertex 2', 'Relationship Date (UTC)', 'Tweet', 'Imported ID', 'In-Reply-To Tweet ID'],
      ['ann', 'ann', '2024-03-05 09:00', 'Open late?', 11, ''],
      ['bo', 'ann', '2024-03-05 10:00', '@ann @cy Yes', 12, 11],
      ['bo', 'cy', '2024-03-05 10:00', '@ann @cy Yes', 12, 11],
    ]),
  );
  expect(edges.parentById).toEqual({ 11: null, 12: '11' });
});
