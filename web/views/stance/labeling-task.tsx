import { type AuthorSample, type Stance, stances } from '../../../wasm/protocol/stance';
import type { LabelingTask } from '../../components/labeling/task';
import { engine, truncateText } from '../../toolkit';
import { stanceLabels, stanceQuery, worker } from './query';
import { StanceBadge } from './stance-badge';
import { t } from './strings';

export const stanceLabelingTask: LabelingTask<Stance, AuthorSample> = {
  store: stanceLabels,
  choices: stances,
  renderChoice: (stance) => <StanceBadge stance={stance} names={t.stanceNames} />,
  getQuestion: () => t.question,
  selectNext: (skipped, count, requestOptions) =>
    engine.sendRequest('selectAuthorsToLabel', { query: stanceQuery.value, skipped, count }, requestOptions),
  loadItems: (authors, requestOptions) => engine.sendRequest('getAuthorSamples', { authors }, requestOptions),
  renderItem: ({ author, commentCount, comments }) => (
    <>
      <p>
        <b>
          <bdi>{author.name}</bdi>
        </b>{' '}
        <span class="muted">{t.commentCount(commentCount)}</span>
      </p>
      {comments.map((comment) => (
        <p key={comment.index} class="sample-comment" dir="auto">
          {truncateText(comment.text, 500)}
        </p>
      ))}
    </>
  ),
  readLabels: (file, requestOptions) => worker.readLabelFile({ file }, requestOptions),
  fileName: 'stance-labels.csv',
  async buildTable(labels, requestOptions) {
    const authors = await engine.sendRequest(
      'getAuthors',
      { authors: labels.map(({ index }) => index) },
      requestOptions,
    );
    const rows = authors.map(({ name, key }, row) => [name, labels[row].value, key]);
    return { header: ['author', 'stance', 'key'], rows };
  },
};
