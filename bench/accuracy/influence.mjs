// Finds the 30 most-liked people of a question-and-answer site, with likes withheld from every method.
import { join } from 'node:path';
import { readCsv, runCli, writeCsv } from '../support.mjs';

export default function measureAccuracy(dataDirectory) {
  const rows = readCsv(join(dataDirectory, 'threads/en-stackexchange-ai.csv'));
  const likes = new Map();
  for (const row of rows) if (row.author) likes.set(row.author, (likes.get(row.author) ?? 0) + Number(row.likes));
  const known = [...likes.keys()].sort((a, b) => likes.get(b) - likes.get(a)).slice(0, 30);
  const file = writeCsv(
    'no-likes.csv',
    rows,
    rows.columns.filter((column) => column !== 'likes'),
  );
  const result = JSON.parse(runCli('influence', file, '--json', ...known.flatMap((name) => ['--known', name])));
  const { returns, responses, total, people, lookalikes } = result;
  console.table([
    { returns, responses, ...total, peopleBeyondChance: people.filter((entry) => entry.beyondChance).length },
  ]);

  const { tops, methods } = lookalikes;
  const byCount = people.toSorted((a, b) => b.count - a.count).filter(({ count }) => count > 0);
  const countHits = (top) => byCount.slice(0, top).filter(({ person }) => known.includes(person.name)).length;
  const replies = { method: 'influential replies', recall: tops.map((top) => countHits(top) / known.length) };
  console.table(
    [...methods, replies].map(({ method, recall }) => ({
      method,
      ...Object.fromEntries(tops.map((top, index) => [`top ${top}`, recall[index].toFixed(2)])),
    })),
  );
}
