import type { JSX } from 'preact';
import { formatStanceFinding } from '../../../lib/findings/stance';
import { joinSentences } from '../../../lib/findings/wording';
import { isUnavailable } from '../../../wasm/protocol/interaction';
import type { StanceInference } from '../../../wasm/protocol/stance';
import { formatUnavailable, PendingFinding } from '../../components/community';
import { LabelingPanel } from '../../components/labeling/labeling-panel';
import { Finding, JobStatus, language, summary, useRequest, type View } from '../../toolkit';
import { AuthorStances } from './author-stances';
import { BridgeTable, GroupCards, GroupsByPeriod } from './groups';
import { HomophilyTable } from './homophily';
import { stanceLabelingTask } from './labeling-task';
import { StanceOptions } from './options';
import { stanceQuery } from './query';
import { t } from './strings';
import './style.css';

function Headline({ inference }: { inference: StanceInference }): JSX.Element {
  const { headline, detail } = formatStanceFinding(inference, language.value);
  const hint = inference.partitionTest && t.labelingHint;
  return <Finding detail={joinSentences([detail, hint], language.value)}>{headline}</Finding>;
}

function Body(): JSX.Element {
  const job = useRequest('inferStances', { query: stanceQuery.value });
  if (!summary.value.coverage.hasAuthors) return <PendingFinding question={t.hint} job={job} />;
  const inference = isUnavailable(job.data) ? undefined : job.data;
  const stanceSummary = inference?.summary;
  const isSupervised = Boolean(inference?.labelTest);
  const names = isSupervised ? t.stanceNames : t.groupNames;
  return (
    <>
      {inference && <Headline inference={inference} />}
      {isUnavailable(job.data) && (
        <Finding detail={joinSentences([formatUnavailable(job.data), t.labelingHint], language.value)}>
          {t.hint}
        </Finding>
      )}
      <LabelingPanel task={stanceLabelingTask} />
      <JobStatus job={job} />
      {stanceSummary && (
        <>
          <GroupCards stanceSummary={stanceSummary} names={names} />
          <h3>{t.overTime}</h3>
          <GroupsByPeriod stanceSummary={stanceSummary} names={names} />
          <h3>{t.authorStances}</h3>
          <AuthorStances names={names} />
          <h3>{t.bridges}</h3>
          <BridgeTable stanceSummary={stanceSummary} names={names} />
          <h3>{t.links}</h3>
          <HomophilyTable links={stanceSummary.links} isSupervised={isSupervised} />
        </>
      )}
      {job.data && <h3>{t.options}</h3>}
      <StanceOptions isSupervised={isSupervised} />
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.hint, Body } satisfies View;
