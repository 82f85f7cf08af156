import type { JSX } from 'preact';
import { formatReliabilityFinding } from '../../../lib/findings/reliability';
import { joinSentences } from '../../../lib/findings/wording';
import type { CodingQuestion, Reliability } from '../../../wasm/protocol/coding';
import { engine, Finding, JobStatus, language, useJob, type View } from '../../toolkit';
import { ReliabilitySection } from './reliability';
import { CollectLabelsStep, coders, DrawSampleStep } from './steps';
import { t } from './strings';
import './coding.css';

function Body(): JSX.Element {
  const currentCoders = coders.value;
  const job = useJob(
    async (options) => ({
      // Coder names are pseudonymized too: in a class, the coders are also authors of the discussion.
      coderNames: await engine.sendRequest('pseudonymizeTexts', { texts: currentCoders.map(({ name }) => name) }),
      results: await engine.sendRequest(
        'computeReliability',
        { coders: currentCoders.map(({ labels }) => labels) },
        options,
      ),
    }),
    [currentCoders],
  );
  const coderNames = job.data?.coderNames ?? [];
  const reliabilities = (['sentiment', 'agreement'] as const).flatMap((question): [CodingQuestion, Reliability][] => {
    const reliability = job.data?.results[question];
    return reliability ? [[question, reliability]] : [];
  });
  const headlines = reliabilities.map((entry) => formatReliabilityFinding(...entry, language.value).headline);
  return (
    <>
      <Finding detail={reliabilities.length > 0 ? t.scale : t.introduction}>
        {joinSentences(headlines, language.value) || t.invitation}
      </Finding>
      <JobStatus job={job} />
      <div class="two-columns">
        {reliabilities.map(([question, reliability]) => (
          <ReliabilitySection key={question} question={question} reliability={reliability} coderNames={coderNames} />
        ))}
      </div>
      <div class="two-columns">
        <DrawSampleStep />
        <CollectLabelsStep coderNames={coderNames} />
      </div>
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.hint, Body } satisfies View;
