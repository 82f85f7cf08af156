// The emotion word lists against people's labels of seven classes.
import { join } from 'node:path';
import { computeMacroF1, readCsv, runCli, writeCsv } from '../support.mjs';

export default function measureAccuracy(dataDirectory) {
  const rows = readCsv(join(dataDirectory, 'mood/en-dialogues.csv'));
  const file = writeCsv('unlabelled.csv', rows, ['id', 'parent', 'thread', 'author', 'time', 'text']);
  const { comments } = JSON.parse(runCli('mood', file, '--json', '--comments'));
  const result = new Map(comments.map((comment) => [comment.id, comment.emotion]));
  const expected = rows.map((row) => row.emotion);
  const predictions = {
    'word lists': rows.map(({ id }) => result.get(id)),
    'always neutral': rows.map(() => 'neutral'),
  };
  console.table(
    Object.entries(predictions).map(([method, predicted]) => ({
      method,
      macroF1: computeMacroF1(expected, predicted).toFixed(1),
    })),
  );
}
