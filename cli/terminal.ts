import { once } from 'node:events';
import stringWidth from 'string-width';
import type { Diagnostic } from '../wasm/protocol/common';

/** Returns `text` on one line, without the control characters that a terminal would interpret. */
export const sanitizeText = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();

/** Writes `text` to standard output, honoring backpressure. */
export async function printOutput(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Returns `value` as JSON in which every control character that a terminal would interpret is escaped. */
export const formatJson = (value: object): string =>
  JSON.stringify(value).replace(
    /[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Writes `output` to standard output as one line of JSON. */
export const printJson = <Output extends object>(output: Output): Promise<void> =>
  printOutput(`${formatJson(output)}\n`);

/** Writes `message` to standard error, on one line. */
export function printMessage(message: string): void {
  process.stderr.write(`${sanitizeText(message)}\n`);
}

export function printDiagnostics(diagnostics: Diagnostic[]): void {
  for (const { message, rows } of diagnostics)
    printMessage(`Note: ${message}${rows.length ? ` See row ${rows.join(', ')}.` : ''}`);
}

/** Sanitizes `text` and truncates it to `maxWidth` terminal columns, ellipsis included. */
export function truncateToWidth(text: string, maxWidth: number): string {
  let prefix = '';
  for (const character of sanitizeText(text.slice(0, 8 * maxWidth))) {
    if (stringWidth(prefix + character) >= maxWidth) return `${prefix}…`;
    prefix += character;
  }
  return prefix;
}

/** Formats `fraction`, in [0, 1], as percentage points without a unit. */
export const formatPercentagePoints = (fraction: number, digits = 1): string => (100 * fraction).toFixed(digits);
export const formatPercent = (fraction: number, digits = 1): string => `${formatPercentagePoints(fraction, digits)}%`;

/** Formats `header` and `rows` as aligned columns. A column whose cells are all numeric is right-aligned. */
export function formatTable(header: string[], rows: (string | number)[][]): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => sanitizeText(String(cell))));
  const columns = header.map((_, column) => ({
    width: cells.reduce((maxWidth, row) => Math.max(maxWidth, stringWidth(row[column])), 0),
    isNumeric: cells.slice(1).every((row) => /^[-−+–\d.,%]*$/.test(row[column])),
  }));
  const padCell = (cell: string, column: number): string => {
    const padding = ' '.repeat(columns[column].width - stringWidth(cell));
    return columns[column].isNumeric ? padding + cell : cell + padding;
  };
  return cells.map((row) => `${row.map(padCell).join('  ').trimEnd()}\n`).join('');
}
