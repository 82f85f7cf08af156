import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReadResult } from '../../../lib/import/labels';
import { type Follow, stanceMethods } from '../../../wasm/protocol/stance';
import { DiagnosticNotes } from '../../components/labeling/labeling-panel';
import { FileButton, formatPercent, JobStatus, Select, Switch, Table, useAction, useRequest } from '../../toolkit';
import { follows, stanceOptions, stanceQuery, worker } from './query';
import { t } from './strings';

/** Returns the union of the two lists, without duplicates. */
const mergeFollows = (existing: Follow[], added: Follow[]): Follow[] => [
  ...new Map([...existing, ...added].map((follow) => [`${follow.follower} ${follow.followed}`, follow])).values(),
];

export function StanceOptions({ isSupervised }: { isSupervised: boolean }): JSX.Element {
  const [isComparing, setComparing] = useState(false);
  const methodScores = useRequest(
    'crossValidateStanceMethods',
    isComparing && isSupervised ? { query: stanceQuery.value } : null,
  );
  const readAction = useAction<ReadResult<Follow>>();
  const updateOptions = (changes: Partial<typeof stanceOptions.value>): void => {
    stanceOptions.value = { ...stanceOptions.value, ...changes };
  };
  const clearFollows = (): void => {
    follows.value = [];
  };
  async function addFollows([file]: File[]): Promise<void> {
    const result = await readAction.run((requestOptions) => worker.readFollowFile({ file }, requestOptions));
    if (result) follows.value = mergeFollows(follows.value, result.items);
  }
  return (
    <>
      <div class="toolbar">
        {isSupervised && (
          <>
            <Select
              label={t.method}
              value={stanceOptions.value.method}
              options={stanceMethods.map((value) => ({ value, label: t.methods[value] }))}
              onChange={(method) => updateOptions({ method })}
            />
            <button type="button" aria-pressed={isComparing} onClick={() => setComparing(!isComparing)}>
              {t.compare}
            </button>
          </>
        )}
        <FileButton onFiles={addFollows}>{t.addFollows}</FileButton>
        {follows.value.length > 0 && (
          <button type="button" onClick={clearFollows}>
            {t.removeFollows(follows.value.length)}
          </button>
        )}
        <Switch checked={stanceOptions.value.mutual} onChange={(mutual) => updateOptions({ mutual })}>
          {t.mutual}
        </Switch>
      </div>
      <JobStatus job={readAction} />
      <DiagnosticNotes diagnostics={readAction.data?.diagnostics} />
      <JobStatus job={methodScores} />
      {methodScores.data && (
        <Table
          label={t.compare}
          rows={methodScores.data}
          columns={[
            { title: t.method, renderCell: ({ method }) => t.methods[method] },
            { title: t.accuracy, numeric: true, renderCell: ({ balancedAccuracy }) => formatPercent(balancedAccuracy) },
          ]}
        />
      )}
    </>
  );
}
