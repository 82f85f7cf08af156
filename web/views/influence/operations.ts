import { streamAuthorFeaturesCsv } from '../../../lib/export/author-features';
import { collectBlob } from '../../../lib/export/streams';
import type { OperationContext } from '../../worker/operations-context';

export const exportAuthorFeatures = ({ engine, options }: OperationContext, _: null): Promise<Blob> =>
  collectBlob(streamAuthorFeaturesCsv(engine, options));
