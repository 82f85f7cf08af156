import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { convertHtmlToText } from '../../../lib/import/markup';
import { createFile, formatJsonLines, importAndAnalyze } from './support';

const importJson = (document: unknown) => importAndAnalyze(JSON.stringify(document));
const createComment = (id: number, fields = {}) => ({
  id: `c${id}`,
  author: `user${id % 3}`,
  text: `Point ${id}.`,
  ...fields,
});

test('every comment of any tree is read under its parent, whatever the lists are called and however it is paged', async () => {
  const listKey = fc.constantFrom('replies', 'children', 'items', 'thread', 'follow_ups', 'sub_comments');
  const nodes = fc.array(fc.tuple(fc.option(fc.nat()), listKey), { minLength: 2, maxLength: 25 });
  await fc.assert(
    fc.asyncProperty(nodes, fc.boolean(), async (specs, isPaged) => {
      const comments: Record<string, unknown>[] = specs.map((_, index) => createComment(index));
      const roots: unknown[] = [];
      const expectedParents: Record<string, string | null> = {};
      for (const [index, [choice, key]] of specs.entries()) {
        const parent = choice === null || index === 0 ? undefined : comments[choice % index];
        if (parent) parent[key] = [...((parent[key] as unknown[]) ?? []), comments[index]];
        else roots.push(comments[index]);
        expectedParents[`c${index}`] = (parent?.id as string) ?? null;
      }
      const documents = isPaged
        ? roots.map((root) => ({ data: [root] }))
        : [{ pinned: roots.slice(0, 1), data: roots.slice(1) }];
      expect((await importAndAnalyze(formatJsonLines(documents))).parentById).toEqual(expectedParents);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a list that is not read is counted and named', async () => {
  const { report, findDiagnostic } = await importJson({
    guild: {},
    messages: [{ id: '1', type: 'Default', content: 'Hi', author: { name: 'mira' } }],
    archived: [createComment(1), createComment(2)],
  });
  expect(report.commentCount).toBe(1);
  expect(findDiagnostic('skipped_records')).toMatchObject({ count: 2, values: { names: 'archived' } });
});

test('a header line before the pages is counted, not read as a comment', async () => {
  const lines = [{ query: 'hours', title: 'Search' }, { data: [createComment(1), createComment(2)] }];
  const { report, diagnosticCounts } = await importAndAnalyze(formatJsonLines(lines));
  expect([report.commentCount, diagnosticCounts.skipped_records]).toEqual([2, 1]);
});

test('replies that are only texts are read, and earlier versions are not', async () => {
  const { comments } = await importJson([
    createComment(1, { replies: ['I agree.'], history: [createComment(9)] }),
    createComment(2, { replies: [{ text: 'I do not.' }], children: ['c7', 'c8'] }),
  ]);
  expect(comments.map(({ parent, text }) => [parent, text])).toEqual([
    [null, 'Point 1.'],
    ['c1', 'I agree.'],
    [null, 'Point 2.'],
    ['c2', 'I do not.'],
  ]);
});

test.each([
  ['a list of one', { comments: [{ text: 'Hi', authors: [{ name: 'Mira' }] }] }],
  ['a list of users', { comments: [{ text: 'Hi', user_id: 7 }], users: [{ id: 7, name: 'Mira' }] }],
  ['users by id', { comments: [{ text: 'Hi', author_id: 'u7' }], users: { u7: { name: 'Mira' } } }],
])('the author is found in %s', async (_, document) => {
  expect((await importJson(document)).comments).toMatchObject([{ author: 'Mira', text: 'Hi' }]);
});

const spans = [
  { type: 'text', text: 'Open ' },
  { type: 'text', text: 'late.' },
];
const paragraphs = [
  { type: 'paragraph', content: spans },
  { type: 'paragraph', content: [{ type: 'text', text: 'Yes.' }] },
];

test.each([
  ['ProseMirror', { type: 'doc', content: paragraphs }],
  [
    'Lexical',
    { root: { type: 'root', children: paragraphs.map(({ type, content }) => ({ type, children: content })) } },
  ],
  ['Slate', paragraphs.map(({ type, content }) => ({ type, children: content }))],
  ['Draft.js', { blocks: ['Open late.', 'Yes.'].map((text) => ({ type: 'unstyled', text })), entityMap: {} }],
  ['Quill', { ops: [{ insert: 'Open ' }, { insert: 'late.\nYes.\n' }] }],
])('%s rich text becomes plain text, in JSON and JSON Lines', async (_, content) => {
  const records = ['mira', 'tobin'].map((author) => ({ author, content }));
  for (const file of [JSON.stringify(records), formatJsonLines(records)])
    expect((await importAndAnalyze(file)).comments).toMatchObject(
      records.map(({ author }) => ({ author, text: 'Open late.\nYes.' })),
    );
});

test("link previews and block quotations are not the author's words", async () => {
  const preview = '<aside class="onebox" data-onebox-src="https://example.org/a"><h3>A terrible plan</h3></aside>';
  expect(convertHtmlToText(`<p>See</p>${preview}`).trim().split(/\s+/)).toEqual(['See', 'https://example.org/a']);
  const text = [{ type: 'blockquote', text: 'Great\nplan' }, 'No.'];
  const { comments } = await importJson({
    messages: [{ id: 1, type: 'message', from: 'mira', from_id: 'user1', text }],
  });
  expect(comments[0].text).toBe('> Great\n> plan\nNo.');
});

test('comments that another file holds are not reported as unfetched', async () => {
  const createPage = (id: number) => {
    const posts = [{ id, post_number: id, topic_id: 4, username: 'mira', cooked: `Point ${id}.` }];
    return createFile(JSON.stringify({ post_stream: { posts, stream: [1, 2, 3] } }), `${id}.json`);
  };
  expect((await importAndAnalyze([createPage(1), createPage(2)])).diagnosticCounts.unfetched_comments).toBe(1);
});

test("replies beyond Bluesky's depth limit and Reddit's continuation stubs are reported", async () => {
  const post = { uri: 'at://1', author: { handle: 'mira' }, record: { text: 'Hi' }, replyCount: 3 };
  expect((await importJson({ thread: { post } })).diagnosticCounts.unfetched_comments).toBe(3);
  const children = [
    { kind: 't1', data: { id: 'a', author: 'mira', body: 'Hi' } },
    { kind: 'more', data: { id: '_', count: 0, parent_id: 't1_a', children: [] } },
  ];
  expect((await importJson({ kind: 'Listing', data: { children } })).diagnosticCounts.unfetched_comments).toBe(1);
});

test('Zeeschuimer: TikTok and Xiaohongshu comments, never the browser', async () => {
  const formatCaptures = (items: unknown[]) =>
    formatJsonLines(items.map((data) => ({ source_platform: 'example.org', user_agent: 'Mozilla/5.0', data })));
  const tiktok = ['mira', 'tobin'].map((nickname, index) => ({
    cid: `${index + 1}`,
    aweme_id: '9',
    reply_id: `${index}`,
    reply_to_reply_id: '0',
    text: nickname,
    user: { nickname },
  }));
  const createNote = (id: string, nickname: string) => ({
    id,
    note_id: '9',
    content: `${nickname} agrees.`,
    user_info: { nickname },
  });
  const xiaohongshu = [{ ...createNote('1', 'mira'), sub_comments: [createNote('2', 'tobin')] }];
  for (const items of [tiktok, xiaohongshu])
    expect((await importAndAnalyze(formatCaptures(items))).comments).toMatchObject([
      { author: 'mira', parent: null },
      { author: 'tobin', parent: '1' },
    ]);
});

test.each([
  ['Instagram', 'id,text,ownerUsername,likesCount,repliesCount\n1,Hi,mira,2,5'],
  ['YouTube', 'cid,comment,author,voteCount,replyToCid,replyCount\n1,Hi,mira,2,,5'],
  ['X', 'id,text,author/userName,conversationId,inReplyToId,likeCount,replyCount\n1,Hi,mira,1,,2,5'],
])('Apify (%s) has its author and its count of replies', async (platform, csv) => {
  const { report, comments, mapping } = await importAndAnalyze(csv);
  expect([report.tables[0].exporter, comments[0].author]).toEqual([`Apify (${platform})`, 'mira']);
  expect(mapping.replyCount).toMatch(/^repl/);
});
