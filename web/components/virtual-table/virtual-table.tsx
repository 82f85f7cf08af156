import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Page, SortOrder } from '../../../wasm/protocol/tables';
import { ColumnTitle, defineStrings } from '../../toolkit';
import type { PagedJob } from './paged-request';
import { useViewport } from './viewport';
import './virtual-table.css';

const t = defineStrings({
  en: { noMatches: 'Nothing matches.' },
  zh: { noMatches: '没有符合条件的内容。' },
});

export interface VirtualColumn<Row, Sort> {
  title: string;
  renderCell(row: Row): ComponentChildren;
  /** Width in rem. Exactly one column omits it and takes the remaining space. */
  width?: number;
  numeric?: boolean;
  sort?: Sort;
}

interface VirtualTableProps<Row, Sort extends string> {
  label: string;
  columns: VirtualColumn<Row, Sort>[];
  job: PagedJob<Page<Row>>;
  order: SortOrder<Sort>;
  onOrderChange(order: SortOrder<Sort>): void;
  isSelected(row: Row): boolean;
  /** In rem. */
  rowHeight: number;
}

/** In rem. A table that is too narrow for all its columns scrolls horizontally. */
const minFlexibleColumnWidth = 12;

const getCellAttributes = ({ width, numeric }: VirtualColumn<never, string>) => ({
  class: numeric ? 'numeric' : undefined,
  style: { flex: width ? `0 0 ${width}rem` : '1 1 0' },
});

/** Renders a table of any length. The engine sorts the rows, and only the visible ones are fetched. */
export function VirtualTable<Row, Sort extends string>(props: VirtualTableProps<Row, Sort>): JSX.Element {
  const { label, columns, job, order, onOrderChange, isSelected } = props;
  const scrollContainer = useRef<HTMLDivElement>(null);
  const rowHeight = Math.round(props.rowHeight * Number.parseFloat(getComputedStyle(document.body).fontSize));
  const { total = 0, offset = 0, rows = [] } = job.data ?? {};
  const viewport = useViewport(scrollContainer, total, rowHeight);
  const minWidth = columns.reduce((sum, { width = minFlexibleColumnWidth }) => sum + width, 0);
  const firstVisibleRow = viewport.rows[0]?.index ?? 0;
  const [activeRow, setActiveRow] = useState(0);
  const isFocusPending = useRef(false);

  useLayoutEffect(() => job.setFirstVisibleRow(firstVisibleRow), [firstVisibleRow]);
  useLayoutEffect(() => {
    scrollContainer.current?.scrollTo({ top: 0 });
    job.setFirstVisibleRow(0);
    setActiveRow(0);
  }, [job.queryKey]);

  // Roving tabindex: only one row is in the tab order, so that Tab can leave the table.
  useLayoutEffect(() => {
    const renderedRows = [...(scrollContainer.current?.querySelectorAll('tbody tr:has(button)') ?? [])];
    const current = renderedRows.find((row) => row.ariaRowIndex === String(activeRow + 2));
    for (const row of renderedRows)
      for (const button of row.querySelectorAll('button'))
        button.tabIndex = row === (current ?? renderedRows[0]) ? 0 : -1;
    if (!isFocusPending.current || !current) return;
    isFocusPending.current = false;
    current.querySelector('button')?.focus({ preventScroll: true });
  });

  function handleKeyDown(event: KeyboardEvent): void {
    const delta = { ArrowUp: -1, ArrowDown: 1, PageUp: -8, PageDown: 8, Home: -total, End: total }[event.key];
    if (delta === undefined) return;
    event.preventDefault();
    const next = Math.min(Math.max(activeRow + delta, 0), total - 1);
    isFocusPending.current = next !== activeRow;
    setActiveRow(next);
    viewport.scrollToRow(next);
  }

  return (
    <div class="virtual-table" ref={scrollContainer}>
      <table aria-label={label} aria-rowcount={total + 1} style={{ minWidth: `${minWidth}rem` }}>
        <thead>
          <tr aria-rowindex={1}>
            {columns.map((column) => {
              const { title, sort, numeric = false } = column;
              const isSorted = sort === order.sort;
              const direction = order.descending ? 'descending' : 'ascending';
              return (
                <th key={title} scope="col" aria-sort={isSorted ? direction : undefined} {...getCellAttributes(column)}>
                  <ColumnTitle
                    title={title}
                    onSort={sort && (() => onOrderChange({ sort, descending: isSorted ? !order.descending : numeric }))}
                  />
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody style={{ height: `${viewport.height}px` }} onKeyDown={handleKeyDown}>
          {viewport.rows.map(({ index, top }) => {
            const row = rows[index - offset];
            return (
              <tr
                key={index}
                aria-rowindex={index + 2}
                class={row && isSelected(row) ? 'selected' : undefined}
                style={{ top: `${top}px`, height: `${rowHeight}px` }}
                onFocusIn={() => setActiveRow(index)}
              >
                {columns.map((column) => (
                  <td key={column.title} {...getCellAttributes(column)}>
                    {row && column.renderCell(row)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {job.data?.total === 0 && <p class="muted">{t.noMatches}</p>}
    </div>
  );
}
