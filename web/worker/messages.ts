import type { EngineAssets } from '../../wasm/local-engine';
import type { ClientMessage, EngineCall } from '../../wasm/workers/rpc';
import type { ChunkResponse } from './file-relay';

/** A call of the function `name` in `directory`/operations.ts. `params` must survive `structuredClone`. */
export interface OperationCall {
  directory: string;
  name: string;
  params: unknown;
  /** The page's id for each of `collectFiles(params)`. */
  fileIds?: number[];
}

export type WorkerCall = EngineCall | OperationCall;

/** Asks the page for the URL of the import libraries' script. */
export interface LibraryRequest {
  libraryRequest: true;
}

/** A message from the page to its worker. `assets` is sent once, first. */
export type WorkerMessage =
  ChunkResponse | { assets: EngineAssets } | { libraryBundle: LibraryBundle } | ClientMessage<WorkerCall>;

/** The script of the import libraries, and a blob URL of it that the page created. */
export interface LibraryBundle {
  script: Blob;
  pageUrl: string;
}
