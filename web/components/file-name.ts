import { getDisplayName } from '../../lib/export/context';
import { source, summary, truncateText } from '../toolkit';

/** Returns the discussion's name without its extension, followed by `suffix`: `ladle-street-leaders.csv`. */
export function buildFileName(suffix: string): string {
  const [firstFileName] = getDisplayName({ summary: summary.value, name: source.value?.name ?? '' }).split(', ');
  return truncateText(firstFileName.replace(/(\.\w{2,10}){1,2}$/, ''), 60).replace(/[\\/:*?"<>|…]/g, '_') + suffix;
}
