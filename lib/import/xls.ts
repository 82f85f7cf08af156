import { InputError } from '../messages';
import { libraries } from './libraries';
import { formatCellTime, type Sheet, SheetGrid } from './sheet-grid';

/** Lists the worksheets of an Excel 97–2003 file. Other compound files have the same signature and are refused. */
export async function listXlsSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const readXls = await libraries.loadXls();
  try {
    return readXls(bytes).sheets.map(({ name, visibility, rows }) => ({
      name,
      isHidden: visibility !== 'visible',
      async readGrid() {
        const grid = new SheetGrid();
        for (const [rowIndex, row] of rows.entries())
          for (const [columnIndex, cell] of row.entries())
            grid.addCell(rowIndex, columnIndex, cell instanceof Date ? formatCellTime(+cell) : String(cell ?? ''));
        return grid;
      },
    }));
  } catch {
    // Stream names are stored in UTF-16, at even offsets.
    const text = new TextDecoder('utf-16le').decode(bytes);
    if (text.includes('WordDocument')) throw new InputError('other_document', { format: 'Word (doc)' });
    if (text.includes('PowerPoint Document')) throw new InputError('other_document', { format: 'PowerPoint (ppt)' });
    if (text.includes('__substg1')) throw new InputError('other_document', { format: 'Outlook (msg)' });
    throw new InputError(text.includes('EncryptedPackage') ? 'encrypted_workbook' : 'damaged_workbook');
  }
}
