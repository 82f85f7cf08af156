import { type OpenOptions, previewFiles, type TableReport } from '../../../lib/import';
import type { OperationContext } from '../../worker/operations-context';

export const previewTables = (
  context: OperationContext,
  { files, options }: { files: File[]; options: OpenOptions },
): Promise<TableReport[]> => previewFiles(context.engine, files, options, context.options);
