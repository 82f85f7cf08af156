import type { JSX } from 'preact';
import {
  type ComparisonRow,
  type ComparisonTable,
  type Measure,
  measures,
  type RankedScore,
} from '../../../wasm/protocol/compare';
import { AuthorChip, CommentChip, commonStrings, formatNumber } from '../../toolkit';
import { t } from './strings';

const getRankClass = (rank: number): string | undefined =>
  rank === 1 ? 'first' : rank <= 3 ? 'top-three' : rank <= 10 ? 'top-ten' : undefined;

const RankCell = ({ ranked }: { ranked?: RankedScore | null }): JSX.Element => (
  <td class={`rank-cell ${(ranked && getRankClass(ranked.rank)) ?? 'muted'}`}>
    {ranked ? `${ranked.tied ? '=' : ''}${formatNumber(ranked.rank)}` : '–'}
  </td>
);

/** Returns the measures that give a score to anything in `table`. */
export const getAvailableMeasures = ({ topRows }: ComparisonTable): Measure[] =>
  measures.filter((measure) => topRows[measure].length > 0);

/** Lists the top rows by the default measure, then the rows that are in the top three only by another measure. */
export function RankTable({ table }: { table: ComparisonTable }): JSX.Element {
  const { rows, topRows } = table;
  const columns = [...getAvailableMeasures(table), ...(topRows.likes ? (['likes'] as const) : [])];
  const otherRows = new Set(columns.flatMap((column) => topRows[column]?.slice(0, 3) ?? []));
  for (const rowIndex of topRows.default) otherRows.delete(rowIndex);
  const renderRow = ({ author, comment, ranks }: ComparisonRow): JSX.Element => (
    <tr key={(comment ?? author)?.index}>
      <th scope="row">{comment ? <CommentChip comment={comment} maxLength={70} /> : <AuthorChip author={author} />}</th>
      {columns.map((column) => (
        <RankCell key={column} ranked={ranks[column]} />
      ))}
    </tr>
  );
  return (
    <section class="table-scroll ranks" aria-label={t.ranks}>
      <table>
        <thead>
          <tr>
            <th scope="col">{rows[0].comment ? commonStrings.comment : commonStrings.author}</th>
            {columns.map((column) => (
              <th key={column} scope="col" class="rank-cell">
                {t.names[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{topRows.default.map((rowIndex) => renderRow(rows[rowIndex]))}</tbody>
        {otherRows.size > 0 && (
          <tbody>
            <tr>
              <th scope="rowgroup" colSpan={columns.length + 1} class="group">
                {t.otherTopRows}
              </th>
            </tr>
            {[...otherRows].map((rowIndex) => renderRow(rows[rowIndex]))}
          </tbody>
        )}
      </table>
    </section>
  );
}
