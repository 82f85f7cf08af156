import { type Comparison, type ComparisonRow, type ComparisonTable, measures } from '../../wasm/protocol/compare';
import type { CompareResult, EntryOutput, TableOutput } from './results/compare';

/** The members of `best`, in output order. `likes` is present only if the file has likes. */
const outputColumns = [
  'authority',
  'earliest',
  'leaderRank',
  'likes',
  'default',
  'pageRank',
  'paper',
  'replies',
] as const;
type Column = (typeof outputColumns)[number];

function serializeEntry({ author, comment, ranks }: ComparisonRow, column: Column): EntryOutput {
  const subject = comment
    ? { id: comment.id, author: author?.name ?? null, text: comment.text }
    : { key: author?.key, author: author?.name };
  const ranked = ranks[column];
  return { ...subject, rank: ranked?.rank, score: ranked?.score, tied: ranked?.tied };
}

const serializeTable = ({ rows, topRows, ndcg }: ComparisonTable): TableOutput => ({
  best: Object.fromEntries(
    outputColumns.map((column) => [column, topRows[column]?.map((row) => serializeEntry(rows[row], column))]),
  ),
  ndcg: ndcg && Object.fromEntries(measures.map((measure) => [measure, ndcg[measure]])),
});

export const serializeComparison = ({ authors, comments }: Comparison): CompareResult => ({
  people: serializeTable(authors),
  comments: serializeTable(comments),
});
