// Converts a worksheet to CSV, so that titles, headers and blank rows are handled by the CSV path.
import { InputError } from '../messages';
import { type Chunks, encodeLines } from './bytes';
import { maxCellCount } from './limits';

export interface Sheet {
  name: string;
  isHidden: boolean;
  readGrid(): Promise<SheetGrid>;
}

const twoDigits = Array.from({ length: 60 }, (_, value) => String(value).padStart(2, '0'));
const secondsPerDay = 86_400;
/** Neighboring rows mostly share a day, and `toISOString` is slow. */
const dateCache = { day: Number.NaN, text: '' };

/** Formats a workbook's time, which has no zone and is exact only to about a millisecond. */
export function formatCellTime(milliseconds: number): string {
  const totalSeconds = Math.round(milliseconds / 1000);
  const day = Math.floor(totalSeconds / secondsPerDay);
  if (day !== dateCache.day) {
    dateCache.day = day;
    dateCache.text = new Date(1000 * secondsPerDay * day).toJSON()?.slice(0, 10) ?? '';
  }
  const date = dateCache.text;
  if (!date) return '';
  const seconds = totalSeconds - day * secondsPerDay;
  const time = `${twoDigits[Math.floor(seconds / 3600)]}:${twoDigits[Math.floor(seconds / 60) % 60]}:${twoDigits[seconds % 60]}`;
  return date < '1900-01-02' ? time : seconds === 0 ? date : `${date} ${time}`;
}

/** Collects the cells of a sheet. Indexes are zero-based, and the cells of a row must be added from left to right. */
export class SheetGrid {
  private readonly rows: { index: number; line: string; width: number }[] = [];
  private width = 1;
  private rowIndex = -1;
  private cells: string[] = [];

  addCell(rowIndex: number, columnIndex: number, text: string): void {
    if (!text) return;
    if (rowIndex !== this.rowIndex) this.finishRow();
    this.rowIndex = rowIndex;
    this.width = Math.max(this.width, columnIndex + 1, this.cells.length + 1);
    if (Math.max(rowIndex, this.rows.length, 1) * this.width > maxCellCount) throw new InputError('too_many_cells');
    while (this.cells.length < columnIndex) this.cells.push('');
    this.cells.push(text.includes('"') ? text.replaceAll('"', '""') : text);
  }

  /** Joins the cells into one flat string, which costs the garbage collector far less than a concatenation. */
  private finishRow(): void {
    if (this.cells.length > 0)
      this.rows.push({ index: this.rowIndex, line: this.cells.join('","'), width: this.cells.length });
    this.cells = [];
  }

  encodeAsCsv(): Chunks {
    this.finishRow();
    return encodeLines(this.formatRows());
  }

  /** Pads the rows to one width, and keeps the blank ones so that row numbers match the sheet's. */
  private *formatRows(): Generator<string> {
    let nextIndex = 0;
    for (const { index, line, width } of this.rows) {
      yield `${'\n'.repeat(Math.max(0, index - nextIndex))}"${line}"${','.repeat(this.width - width)}`;
      nextIndex = Math.max(nextIndex, index + 1);
    }
  }
}
