import { hashSource } from '../../../lib/api/provenance';
import { type ExportContext, type ExportFormat, streamExport } from '../../../lib/export';
import { collectBlob } from '../../../lib/export/streams';
import type { OpenOptions } from '../../../lib/import';
import type { OperationContext } from '../../worker/operations-context';

interface ExportParams {
  context: ExportContext;
  format: ExportFormat;
  /** The files of the open discussion, and the options with which they were read. */
  files: File[];
  openOptions: OpenOptions;
}

export function createExport(
  { engine, options }: OperationContext,
  { context, format, files, openOptions }: ExportParams,
): Promise<Blob> {
  const origin = { options: openOptions, hashFiles: () => Promise.all(files.map(hashSource)) };
  return collectBlob(streamExport(engine, { ...context, origin }, format, options));
}
