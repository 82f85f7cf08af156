import type { JSX } from 'preact';
import { commonStrings } from '../../i18n/common';
import { formatPercent } from '../../i18n/format';
import { t } from './strings';

const classes = ['agree', 'neutral', 'disagree'] as const;

/** The network's class probabilities for one link. */
export function AgreementProbabilities({
  probabilities,
}: {
  probabilities: Record<(typeof classes)[number], number>;
}): JSX.Element {
  return (
    <p class="small agreement-probabilities">
      {classes.map((name) => `${commonStrings.agreement[name]} ${formatPercent(probabilities[name])}`).join(' · ')}
      <br />
      <span class="muted">{t.occlusionLegend}</span>
    </p>
  );
}
