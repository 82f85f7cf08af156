import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

export interface Column<Row> {
  title: string;
  renderCell(row: Row): ComponentChildren;
  numeric?: boolean;
  /** Returns the sort key of `row`. A column without it is not sortable. */
  getSortKey?(row: Row): number | string;
}

interface TableProps<Row> {
  /** Accessible name of the table. */
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}

/** Renders `title`, as a button if `onSort` is given. */
export const ColumnTitle = ({ title, onSort }: { title: string; onSort?(): void }): ComponentChildren =>
  onSort ? (
    <button type="button" onClick={onSort}>
      {title}
    </button>
  ) : (
    title
  );

/** Renders a sortable table of up to a few hundred rows, with horizontal scrolling on narrow screens. */
export function Table<Row>({ label, columns, rows }: TableProps<Row>): JSX.Element {
  const [order, setOrder] = useState({ column: -1, descending: false });
  const getKey = columns[order.column]?.getSortKey;
  const direction = order.descending ? -1 : 1;
  const sortedRows = getKey
    ? rows.toSorted((a, b) => direction * (Number(getKey(a) > getKey(b)) - Number(getKey(a) < getKey(b))))
    : rows;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="table-scroll" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ title, numeric = false, getSortKey }, column) => {
              const isSorted = order.column === column;
              const toggleSort = (): void => setOrder({ column, descending: isSorted ? !order.descending : numeric });
              return (
                <th
                  key={column}
                  scope="col"
                  class={numeric ? 'numeric' : undefined}
                  aria-sort={isSorted ? (order.descending ? 'descending' : 'ascending') : undefined}
                >
                  <ColumnTitle title={title} onSort={getSortKey && toggleSort} />
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {sortedRows.map((row, rowIndex) => (
            <tr key={rowIndex}>
              {columns.map(({ renderCell, numeric }, column) => (
                <td key={column} class={numeric ? 'numeric' : undefined}>
                  {renderCell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
