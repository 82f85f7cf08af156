// The types that connect the stages of decoding: file, containers, text, table.
import type { InputError } from '../messages';
import type { Chunks, PeekedStream } from './bytes';
import type { Transcoder } from './encoding';
import type { Recipe } from './recipes';
import type { RecordLedger } from './record-ledger';
import type { Format, OpenOptions } from './types';

/** A file or an archive member, before its format is known. */
export interface RawFile {
  name: string;
  /** In bytes, if known. */
  size?: number;
  chunks: Chunks;
}

/** One table of a file, as UTF-8: CSV for CSV and workbooks, and flat JSON Lines for the other formats. */
export interface TableInput {
  file: string;
  format: Format;
  text: PeekedStream;
  transcoder?: Transcoder;
  sheet?: string;
  sheets?: string[];
  /** Set for a nested document; complete once `text` has been consumed. */
  nested?: NestedDocumentInfo;
  /** `Source.lastModified` of the enclosing file. */
  modified?: number;
}

export interface NestedDocumentInfo {
  recipe?: Recipe;
}

export interface DecodeContext {
  options: OpenOptions;
  ledger: RecordLedger;
  /** Reports progress and yields to the event loop. Throws if the import was aborted. */
  checkpoint(): Promise<void>;
  /** Records an archive member that is not a table. */
  skipFile(file: string, error: InputError): void;
}
