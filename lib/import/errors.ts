import { InputError } from '../messages';

const maxListedColumnCount = 40;

export const createJsonError = (lineNumber: number, reason = ''): InputError =>
  new InputError('bad_json', { row: String(lineNumber), reason });

const formatColumnList = (names: string[]): string =>
  names.slice(0, maxListedColumnCount).join(', ') + (names.length > maxListedColumnCount ? ', …' : '');

export const createMissingColumnError = (column: string, foundColumns: string[]): InputError =>
  new InputError('missing_column', { column, columns: formatColumnList(foundColumns) });

export const createImplausibleTextError = (column: string, foundColumns: string[]): InputError =>
  new InputError('implausible_text', { column, columns: formatColumnList(foundColumns) });
