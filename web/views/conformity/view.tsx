import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatConformityFinding, formatConformityVerdict } from '../../../lib/findings/conformity';
import { type Conformity, type ConformityOptions, conformityKinds } from '../../../wasm/protocol/conformity';
import { isUnavailable, type UnavailableReason } from '../../../wasm/protocol/interaction';
import { BarList, PendingFinding, ResultFinding, SingleThreadNote } from '../../components/community';
import {
  Figure,
  formatDuration,
  formatPercent,
  hourMs,
  JobStatus,
  language,
  Select,
  summary,
  useRequest,
  type View,
} from '../../toolkit';
import { ConfluencePanel } from './confluence';
import { RepetitionTables } from './repetitions';
import { t } from './strings';

const actionKinds = ['sentiment', 'emotion', 'labels', 'thread'] as const;
const optionDependentReasons: UnavailableReason[] = ['no_actions', 'no_contacts'];
const windowHoursChoices = [1 / 6, 1, 6, 24, 168];
const formatRate = (rate: number): string => formatPercent(rate, rate < 0.01 ? 2 : 1);

function ConformityCards({ conformity }: { conformity: Conformity }): JSX.Element {
  return (
    <section class="comment-row" aria-label={t.kindsTitle}>
      {conformityKinds.map((kind) => {
        const test = conformity[kind];
        return (
          <div key={kind} class="card">
            {test ? (
              <Figure name={`conformity-${kind}`} title={t.kinds[kind]} caption={t.kindDescriptions[kind]}>
                <span class="tag">{formatConformityVerdict(test.effect.verdict, language.value)}</span>
                <BarList
                  label={t.kinds[kind]}
                  format={formatRate}
                  bars={[
                    { label: t.observed, value: test.observed },
                    { label: t.permuted, value: test.nullMean, color: 'var(--neutral)' },
                  ]}
                />
              </Figure>
            ) : (
              <>
                <b>{t.kinds[kind]}</b>
                <p class="small muted">{t.noGroups}</p>
              </>
            )}
          </div>
        );
      })}
    </section>
  );
}

function Body(): JSX.Element {
  const [options, setOptions] = useState<ConformityOptions>({ actionKind: 'sentiment' });
  const job = useRequest('measureConformity', { options, limit: 8 });
  const conformity = isUnavailable(job.data) ? undefined : job.data;
  const ignoresOptions = isUnavailable(job.data) && !optionDependentReasons.includes(job.data.unavailable);
  const kinds = actionKinds.filter((kind) => summary.value.hasLabels || kind !== 'labels');
  return (
    <>
      {conformity ? (
        <ResultFinding {...formatConformityFinding(conformity, language.value)} />
      ) : (
        <PendingFinding question={t.question} job={job} />
      )}
      <SingleThreadNote />
      {!ignoresOptions && (
        <div class="toolbar">
          <Select
            label={t.actionKind}
            value={options.actionKind}
            options={kinds.map((value) => ({ value, label: t.actionKinds[value] }))}
            onChange={(actionKind) => setOptions({ ...options, actionKind })}
          />
          <Select
            label={t.window}
            value={options.windowHours}
            options={[undefined, ...windowHoursChoices].map((value) => ({
              value,
              label: value ? formatDuration(value * hourMs) : t.automatic,
            }))}
            onChange={(windowHours) => setOptions({ ...options, windowHours })}
          />
        </div>
      )}
      {conformity && <JobStatus job={job} />}
      {conformity && !job.pending && (
        <>
          <ConformityCards conformity={conformity} />
          <RepetitionTables conformity={conformity} options={options} />
          <ConfluencePanel options={options} />
        </>
      )}
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.question, Body } satisfies View;
