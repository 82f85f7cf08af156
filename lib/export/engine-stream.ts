// Streams the exports that the engine writes itself, chunk by chunk.
import type { Engine, RequestOptions } from '../../wasm/engine';
import { yieldToEventLoop } from '../../wasm/local-engine';
import type { ExportHandle, GraphExportParams, TableExportParams } from '../../wasm/protocol/export';

/** `records` selects the lines of a project file that hold the discussion. */
export type EngineExport = TableExportParams | GraphExportParams | { format: 'records' };

function openExport(engine: Engine, params: EngineExport): Promise<ExportHandle> {
  if ('table' in params) return engine.sendRequest('openTableExport', params);
  if ('level' in params) return engine.sendRequest('openGraphExport', params);
  return engine.sendRequest('openRecordExport', {});
}

/** Yields the bytes of the export `params`. Returns the first row that did not fit in a sheet, or null. */
export async function* streamFromEngine(
  engine: Engine,
  params: EngineExport,
  options: RequestOptions = {},
): AsyncGenerator<Uint8Array<ArrayBuffer>, number | null> {
  const { handle } = await openExport(engine, params);
  try {
    for (;;) {
      const { bytes, done, fraction, nextRow } = await engine.sendRequest('readExportChunk', { handle }, options);
      yield bytes;
      if (done) return nextRow;
      options.onProgress?.({ stage: 'export', fraction });
      // Lets a worker receive a cancellation message between chunks.
      await yieldToEventLoop();
    }
  } finally {
    await engine.sendRequest('closeExport', { handle });
  }
}
