import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { opinionStrings } from '../../../lib/findings/opinion-strings';
import { formatOpinionChange } from '../../../lib/findings/opinions';
import { formatNumberedOpinion } from '../../components/opinion-picker';
import { language } from '../../toolkit';
import { CommentList, Disclosure } from './opinion-details';
import { t } from './strings';
import type { ViewModel } from './view-model';

const pageSize = 10;

/** Lists the authors who moved to an opposing opinion, each with the exchanges in between. */
export function OpinionChanges({ viewModel: { changes, opinions } }: { viewModel: ViewModel }): JSX.Element {
  const [limit, setLimit] = useState(pageSize);
  const wording = opinionStrings[language.value];
  return (
    <section class="opinion-changes">
      <h3>{wording.changesTitle}</h3>
      {changes.length === 0 && <p class="muted">{wording.noChanges}</p>}
      {changes.slice(0, limit).map((change) => (
        <Disclosure key={change.firstComment.index} title={formatOpinionChange(change, language.value)}>
          <h4>{formatNumberedOpinion(opinions[change.fromOpinion], 140)}</h4>
          <CommentList comments={[change.lastComment, ...change.exchanges]} />
          <h4>{formatNumberedOpinion(opinions[change.toOpinion], 140)}</h4>
          <CommentList comments={[change.firstComment]} />
        </Disclosure>
      ))}
      {changes.length > limit && (
        <button type="button" onClick={() => setLimit(limit + pageSize)}>
          {t.moreChanges}
        </button>
      )}
    </section>
  );
}
