// Flags and formatting that the stance, influence, mood and conformity commands share.
import type { FindingText } from '../lib/findings/effect';
import { formatUnavailableReason } from '../lib/messages/community';
import type { Author } from '../wasm/protocol/common';
import type { Unavailable } from '../wasm/protocol/interaction';
import { booleanFlag, integerFlag } from './flags';
import { analysisFlags } from './load-analysis';
import { sanitizeText, truncateToWidth } from './terminal';

export const communityFlags = {
  json: booleanFlag('Print everything as JSON'),
  top: integerFlag('N', 'How many authors to list (10; all in JSON)', { min: 1, max: 1_000_000 }),
  ...analysisFlags,
};

export const getListLimit = ({ top, json }: { top?: number; json?: boolean }): number | undefined =>
  top ?? (json ? undefined : 10);

export const formatAuthorName = (author: Author | null): string =>
  truncateToWidth(author?.name || author?.key || '–', 28);

export const formatFinding = ({ headline, detail }: FindingText): string =>
  `${sanitizeText(headline)}\n${sanitizeText(detail)}\n`;

export const formatUnavailable = ({ unavailable }: Unavailable): string => formatUnavailableReason(unavailable, 'en');
