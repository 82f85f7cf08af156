// Defects that users have reported against similar tools.
import { expect, test } from 'vitest';
import { createPlainRows, engine, formatCsv, importAndAnalyze, importDiscussion } from './support';

const createTable = (...lines: string[]) => ['id,parent,author,time,text', ...lines].join('\n');
const getTime = (hour: number) => `2024-03-05T${10 + hour}:00:00Z`;

test('ids of 18 digits, or like 713752e1, stay text', async () => {
  const ids = ['734280000000000101', '734280000000000102', '713752e1', '007'];
  const expected = Object.fromEntries(ids.map((id, index) => [id, ids[index - 1] ?? null]));
  expect(
    (
      await importAndAnalyze(
        createTable(
          ...ids.map((id, index) => `${id},${ids[index - 1] ?? ''},u${index},${getTime(index)},Point ${index}`),
        ),
      )
    ).parentById,
  ).toEqual(expected);
  const objects = [`{"id":${ids[0]},"text":"a"}`, `{"id":${ids[1]},"parent":${ids[0]},"text":"b"}`];
  for (const text of [objects.join('\n'), `[${objects}]`])
    expect((await importAndAnalyze(text)).parentById).toEqual({ [ids[0]]: null, [ids[1]]: ids[0] });
});

test.each(['5.2412E+15', '5241200000000000'])(
  'ids that Excel saved as %s merge nothing, and the report says why',
  async (id) => {
    const { comments, findDiagnostic } = await importAndAnalyze(
      createTable(
        `${id},,ann,${getTime(0)},Same`,
        `${id},${id},bo,${getTime(1)},Same`,
        `${id},${id},ann,${getTime(2)},Same`,
      ),
    );
    expect(comments.map(({ parent }) => parent)).toEqual([null, null, null]);
    expect(new Set(comments.map(({ id }) => id)).size).toBe(3);
    expect(findDiagnostic('damaged_ids')?.message).toMatch(/spreadsheet.*links are lost/);
  },
);

test('a BOM, or spaces around a header, do not hide the column', async () => {
  expect((await importAndAnalyze('\ufeff"id", Text \n7,Hello')).comments).toMatchObject([{ id: '7', text: 'Hello' }]);
});

test('the same row twice, and the header again, are counted once and reported', async () => {
  const [header, ...body] = createPlainRows();
  const { comments, findDiagnostic } = await importAndAnalyze(
    `${formatCsv([header, ...body.slice(0, 2)])}\n\ufeff${formatCsv([header, ...body])}`,
  );
  expect(comments).toHaveLength(8);
  expect(findDiagnostic('repeated_headers')).toMatchObject({ count: 1, rows: [4] });
  expect(findDiagnostic('duplicates')).toMatchObject({ count: 2, rows: [5, 6] });
});

test('without ids, only the same author, time and text make a duplicate', async () => {
  const { report } = await importAndAnalyze(
    `author,time,text\nann,${getTime(0)},Agreed\nann,${getTime(0)},Agreed\nbo,${getTime(0)},Agreed\nann,${getTime(1)},Agreed`,
  );
  expect(report.commentCount).toBe(3);
});

test('a parent that is absent, or the row itself, leaves the comment without a link', async () => {
  const { parentById, findDiagnostic } = await importAndAnalyze(
    createTable(`1,1,ann,${getTime(0)},One`, `2,9,bo,${getTime(1)},Two`, `3,2,cy,${getTime(2)},Three`),
  );
  expect(parentById).toEqual({ 1: null, 2: null, 3: '2' });
  expect([findDiagnostic('own_parents')?.rows, findDiagnostic('missing_parents')?.rows]).toEqual([[2], [3]]);
});

test('with no replies at all, the report says what the ranking rests on, and no author is an outlier', async () => {
  const { findDiagnostic } = await importAndAnalyze(
    createTable(`1,,ann,${getTime(0)},Buses stop at nine`, `2,,bo,${getTime(1)},My shift ends late`),
  );
  expect(findDiagnostic('no_replies')?.message).toContain('rests on');
  const { authors } = await engine.sendRequest('getLeaders', { period: null, limit: 10 });
  expect(authors.filter(({ score, isOutlier }) => score > 0 || isOutlier)).toEqual([]);
});

test('relative times are approximate, and among ties file order only resolves names', async () => {
  const { comments, summary, diagnosticCounts } = await importAndAnalyze(
    createTable(
      'c3,,ann,2 years ago,First',
      'c2,c3,bo,2 years ago,Second',
      'c1,c3,cy,2 years ago,@bo Third',
      'c0,,di,2 years ago,Fourth',
      'c9,,ed,5分钟前,Fifth',
    ),
  );
  expect(comments.map(({ id, parent }) => `${id}<${parent}`)).toEqual([
    'c0<null',
    'c3<null',
    'c2<c3',
    'c1<c2',
    'c9<null',
  ]);
  expect(comments[4].time).toBe('2024-03-10T11:55:00Z');
  expect(summary.hasApproximateTimes).toBe(true);
  expect(diagnosticCounts).toMatchObject({ approximate_times: 5, ties_by_file_order: 1 });
});

test.each(['crawl_time', '爬取时间', 'retrieved_on', 'last_modify_ts', 'updated_at'])(
  'the comment time is chosen over %s',
  async (name) => {
    expect((await importAndAnalyze(`${name},text,date\n${getTime(9)},Hello,2024-03-01`)).comments[0].time).toBe(
      '2024-03-01T00:00:00Z',
    );
  },
);

test('relative times count back from the crawl time', async () => {
  expect((await importAndAnalyze(`crawl_time,text,time\n${getTime(9)},Hello,3 hours ago`)).comments[0].time).toBe(
    getTime(6),
  );
});

test('an empty text is kept for its links', async () => {
  const { parentById, diagnosticCounts } = await importAndAnalyze(
    createTable(`1,,ann,${getTime(0)},`, `2,1,bo,${getTime(1)},Yes`),
  );
  expect([parentById, diagnosticCounts]).toEqual([{ 1: null, 2: '1' }, { empty_texts: 1 }]);
});

test('emoticon codes, links, handles and odd names pass through unchanged', async () => {
  const [author, text] = ['a\u0007b😊', '[捂脸] https://example.com/a?b=1&c=2 @john_doe'];
  expect(
    (
      await importAndAnalyze(
        formatCsv([
          ['author', 'text'],
          [author, text],
        ]),
      )
    ).comments,
  ).toMatchObject([{ author, text }]);
});

test('a missing text column is named, with the columns found', async () => {
  await expect(importDiscussion(`id,author,time\n1,Ann Lee,${getTime(0)}`)).rejects.toThrow(
    'There is no text column. The columns found are: id, author, time.',
  );
});

test('deleted authors are not counted, namesakes are distinguished, and bots do not lead', async () => {
  const { report, diagnosticCounts } = await importAndAnalyze(
    formatCsv([
      ['id', 'parent', 'user_id', 'author', 'text'],
      [1, '', 1, 'AutoModerator', 'Mind the rules'],
      [2, '', 2, '[deleted]', 'Gone'],
      [3, 1, 3, 'Sam', 'Fine by me'],
      [4, 1, 4, 'Sam', 'Which ones?'],
      [5, 3, 5, 'Kim', 'Not by me'],
    ]),
  );
  expect([report.authorCount, diagnosticCounts.deleted_authors, diagnosticCounts.automated_authors]).toEqual([4, 1, 1]);
  const { authors } = await engine.sendRequest('getLeaders', { period: null, limit: 10 });
  expect(authors[0].author).toMatchObject({ key: '3', name: 'Sam' });
});

test('e-mail and IP columns are not read, by name or by value', async () => {
  const text =
    'text,Email Address,contact,author_ip,x\nHello,a@example.com,b@example.com,192.0.2.1,2001:db8:0:0:0:0:0:1';
  const { report, diagnosticCounts } = await importAndAnalyze(text);
  expect([report.tables[0].columns, diagnosticCounts.private_columns]).toEqual([['text'], 4]);
  await expect(importDiscussion(text, { columns: { author: 'contact' } })).rejects.toMatchObject({
    code: 'missing_column',
  });
});
