import type { JSX } from 'preact';
import type { Stance } from '../../../wasm/protocol/stance';
import { getSeriesColor } from '../../toolkit';

/** The display names of the groups. Groups found without labels are named A and B, not for and against. */
export type StanceNames = Record<Stance | 'unsure', string>;

export const stanceColors = { for: getSeriesColor(0), against: getSeriesColor(1), unsure: getSeriesColor(-1) };

export const StanceBadge = ({ stance, names }: { stance: Stance | null; names: StanceNames }): JSX.Element => (
  <span class="stance-badge" style={{ '--stance-color': stanceColors[stance ?? 'unsure'] }}>
    {names[stance ?? 'unsure']}
  </span>
);
