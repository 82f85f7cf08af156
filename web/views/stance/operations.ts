import { streamAuthorStancesCsv } from '../../../lib/export/author-stances';
import { collectBlob } from '../../../lib/export/streams';
import { readFollows, readStanceLabels } from '../../../lib/import/labels';
import type { StanceQuery } from '../../../wasm/protocol/stance';
import type { OperationContext } from '../../worker/operations-context';

export const readLabelFile = (
  { engine, options }: OperationContext,
  { file }: { file: File },
): ReturnType<typeof readStanceLabels> => readStanceLabels(engine, file, options);

export const exportAuthorStances = (
  { engine, options }: OperationContext,
  { query }: { query: StanceQuery },
): Promise<Blob> => collectBlob(streamAuthorStancesCsv(engine, query, options));

export const readFollowFile = (
  { engine, options }: OperationContext,
  { file }: { file: File },
): ReturnType<typeof readFollows> => readFollows(engine, file, options);
