import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importAndAnalyze } from './support';

async function readLog(text: string) {
  const { comments, ...result } = await importAndAnalyze(text);
  return { ...result, comments, rows: comments.map(({ author, time, text }) => [author, time, text]) };
}

test.each([
  ['[15/03/2024, 21:00:00] Mira: Open late: yes?\nPlease.', '[15/03/2024, 21:01:00] Club: \u200eTobin left'],
  [
    '3/15/24, 9:00\u202fPM - Mira: Open late: yes?\nPlease.',
    '3/15/24, 9:01\u202fPM - Tobin changed the subject to "a: b"',
  ],
  ['15.03.2024, 21.00 - Mira: Open late: yes?\r\nPlease.', '15.03.2024, 21.01 - Tobin left'],
  ['2024/3/15 下午9:00 - Mira: Open late: yes?\nPlease.', '2024/3/15 下午9:01 - Tobin已退出'],
])('WhatsApp: %s', async (message, notice) => {
  const { rows, diagnosticCounts } = await readLog(`${message}\n${notice}\n`);
  expect(rows).toEqual([['Mira', '2024-03-15T21:00:00Z', 'Open late: yes?\nPlease.']]);
  expect(diagnosticCounts.system_notices).toBe(1);
});

test('WhatsApp dates of unknown order are not guessed', async () => {
  await expect(readLog('05/03/2024, 09:00 - Mira: Hi')).rejects.toMatchObject({ code: 'ambiguous_dates' });
});

test('Zoom: replies are linked, and reactions and direct messages are left out', async () => {
  const { comments, diagnosticCounts } = await readLog(`09:00:10 From Mira to Everyone:
\tThe library should stay open late.
09:01:00 From Tobin to Everyone:
\tReacted to "The library should s..." with 👍
09:02:00 From Lena to Mira(Direct Message):
\tA secret
09:03:00 From Back to School Club to Everyone:
\tReplying to "The library should s..."
\t
\tAgreed : truly
`);
  expect(comments.map(({ id, parent, author, text }) => [id, parent, author, text])).toEqual([
    ['1', null, 'Mira', 'The library should stay open late.'],
    ['4', '1', 'Back to School Club', 'Agreed : truly'],
  ]);
  expect(diagnosticCounts).toMatchObject({ system_notices: 1, private_replies: 1 });
});

test('QQ: authors are told apart by number, and each chat is a thread', async () => {
  const formatBanner = (name: string) =>
    ['', '消息分组:我的群聊', `消息对象:${name}`, ''].join(`\n${'='.repeat(64)}\n`);
  const { comments, report } = await readLog(`消息记录（此消息记录为文本格式，不支持重新导入）
${formatBanner('读书会')}
2024-03-15 9:00:00 【管理员】青禾(123456)
图书馆应该晚点关门

2024-03-15 9:01:00 系统消息(10000)
晚舟加入本群
${formatBanner('业主群')}
2024-03-15 9:02:00 青禾(654321)
太吵了
`);
  expect(comments.map(({ thread, time, text }) => [thread, time, text])).toEqual([
    ['读书会', '2024-03-15T01:00:00Z', '图书馆应该晚点关门'],
    ['业主群', '2024-03-15T01:02:00Z', '太吵了'],
  ]);
  expect(report.authorCount).toBe(2);
});

test.each(['2024-03-15 09:00:00 青禾\n同意\n', '青禾 2024/3/15 9:00\n同意\n', '青禾 (2024-03-15 09:00:00):同意'])(
  'WeChat: %s',
  async (text) => expect((await readLog(text)).rows).toEqual([['青禾', '2024-03-15T01:00:00Z', '同意']]),
);

test('a table whose lines begin with a time is not a log', async () => {
  const { report } = await readLog('2024-03-15 09:00:00 The plan is good.\n2024-03-15 09:01:00 The plan is bad.');
  expect(report.tables[0].format).toBe('csv');
});

test('mbox: bodies are decoded, copies of the thread removed, and no address is imported', async () => {
  const { comments, rows, report } = await readLog(
    `From mira@example.org Fri Mar 15 09:00:00 2024
Message-ID: <1@example.org>
Date: Fri, 15 Mar 2024 04:00:00 -0500
From: mira at example.org (Mira Vale)
Subject: [town] Hours
Content-Type: text/plain; charset=iso-8859-1
Content-Transfer-Encoding: quoted-printable

Keep the caf=E9 open.

From what I hear, it pays.
--${' '}
Mira

From tobin@example.org Fri Mar 15 10:00:00 2024
Message-ID: <2@example.org>
Date: Fri, 15 Mar 2024 10:00:00 +0000
From: tobin@example.org
Subject: Costs (was: Hours)
References: <1@example.org> <absent@example.org>

Too costly.

On Fri, Mar 15, 2024, Mira Vale <mira@example.org>
wrote:
> Keep the cafe open.
`.replace('--\x20\n', '--=20\n'),
  );
  expect(rows).toEqual([
    ['Mira Vale', '2024-03-15T09:00:00Z', 'Keep the café open.\n\nFrom what I hear, it pays.'],
    ['tobin', '2024-03-15T10:00:00Z', 'Too costly.'],
  ]);
  expect(comments[1]).toMatchObject({ parent: comments[0].id, thread: 'Hours' });
  expect(JSON.stringify(report)).not.toContain('example.org');
});

test('mbox: Windows line ends and a byte order mark change nothing', async () => {
  const text = readFileSync('tests/fixtures/regressions/mailing-list.mbox', 'utf8');
  expect((await readLog(`\ufeff${text.replaceAll('\n', '\r\n')}`)).comments).toEqual((await readLog(text)).comments);
});
