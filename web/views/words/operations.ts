import type { CustomWord } from '../../../lib/api/custom-words';
import { readCustomWords } from '../../../lib/import/custom-words';
import type { OperationContext } from '../../worker/operations-context';

export const readWordList = ({ engine, options }: OperationContext, { file }: { file: File }): Promise<CustomWord[]> =>
  readCustomWords(engine, file, options);
