import { type CodingSheetOptions, readCoders, streamCodingSheet } from '../../../lib/export/coding';
import { collectBlob } from '../../../lib/export/streams';
import type { Coder } from '../../../lib/project/schema';
import type { OperationContext } from '../../worker/operations-context';

export const createSheet = ({ engine, options }: OperationContext, sheetOptions: CodingSheetOptions): Promise<Blob> =>
  collectBlob(streamCodingSheet(engine, sheetOptions, options));

export async function readSheets({ engine }: OperationContext, { files }: { files: File[] }): Promise<Coder[]> {
  const coders: Coder[] = [];
  for (const file of files) coders.push(...(await readCoders(engine, file)));
  return coders;
}
