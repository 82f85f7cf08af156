import type { JSX } from 'preact';
import { LabelingPanel } from '../../components/labeling/labeling-panel';
import { Finding, summary, type View } from '../../toolkit';
import { sentimentLabelingTask } from './labels';
import { t } from './strings';
import { Suggestions } from './suggestions';
import { ModelControls, Trainer } from './trainer';
import './train.css';

function Body(): JSX.Element {
  return (
    <>
      <Finding detail={t.invitation}>{summary.value.settings.model ? t.usesModel : t.usesWordLists}</Finding>
      <ModelControls />
      <h3>{t.labeling}</h3>
      <LabelingPanel task={sentimentLabelingTask} />
      <h3>{t.training}</h3>
      <Trainer />
      <h3>{t.suggestions}</h3>
      <Suggestions />
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.hint, Body } satisfies View;
