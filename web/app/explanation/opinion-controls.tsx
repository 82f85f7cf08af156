// Controls that correct a comment's opinion weight and mark it as spam.
import type { JSX } from 'preact';
import type { CommentContext } from '../../../wasm/protocol/score-breakdown';
import { SegmentedControl, Switch } from '../../components/controls';
import { formatNumber, formatPercent } from '../../i18n/format';
import { correctComment } from '../../state/actions';
import { settings, summary } from '../../state/store';
import { t } from './strings';

const opinionChoices = ['automatic', 'opinion', 'notOpinion'] as const;

export function OpinionControls({ data: { comment: details, opinion } }: { data: CommentContext }): JSX.Element {
  const comment = details.index;
  const correction = settings.value.corrections.find((entry) => entry.comment === comment);
  const isPaperPreset = summary.value.settings.preset === 'paper';
  const choice = correction?.notOpinion ? 'notOpinion' : correction?.isOpinion ? 'opinion' : 'automatic';
  return (
    <>
      <div class="opinion-weight">
        <SegmentedControl
          label={t.opinion}
          value={choice}
          options={opinionChoices.map((value) => ({ value, label: t.opinionChoices[value] }))}
          onChange={(value) =>
            correctComment({
              comment,
              isOpinion: value === 'opinion' || undefined,
              notOpinion: value === 'notOpinion' || undefined,
            })
          }
        />
        <p class="muted small">
          {isPaperPreset
            ? t.opinionUnusedByPreset
            : opinion.probability === null
              ? t.opinionLanguageUnknown
              : t.opinionProbability(formatPercent(opinion.probability, 0))}
          {t.opinionWeightRule(formatNumber(opinion.weight, 2))}
        </p>
      </div>
      <Switch
        checked={correction?.isSpam === true}
        onChange={(checked) => correctComment({ comment, isSpam: checked || undefined })}
      >
        {t.spam}
      </Switch>
    </>
  );
}
