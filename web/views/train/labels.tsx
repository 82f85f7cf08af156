import { type Sentiment, sentiments } from '../../../wasm/protocol/common';
import type { CommentCard, CommentLabel } from '../../../wasm/protocol/train';
import { createLabelStore, type LabelingTask } from '../../components/labeling/task';
import { engine, getWorkerOperations, SentimentBadge, truncateText } from '../../toolkit';
import type * as operations from './operations';
import { t } from './strings';

export const worker = getWorkerOperations<typeof operations>('train');
const store = createLabelStore('toneLabels');

export const getSentimentLabels = (): CommentLabel[] =>
  store.all.map(({ index, value }) => ({ comment: index, sentiment: value }));

export const sentimentLabelingTask: LabelingTask<Sentiment, CommentCard> = {
  store,
  choices: sentiments,
  renderChoice: (sentiment) => <SentimentBadge sentiment={sentiment} />,
  getQuestion: () => t.question,
  selectNext: (skipped, count, options) =>
    engine.sendRequest('selectCommentsToLabel', { labels: getSentimentLabels(), skipped, count }, options),
  loadItems: (comments, options) => engine.sendRequest('getCommentCards', { comments }, options),
  // The predicted sentiment is hidden, because it would bias the label.
  renderItem: ({ comment, parent }) => (
    <>
      {parent && (
        <p class="muted small">
          {t.inReplyTo} <bdi>{truncateText(parent.text, 160)}</bdi>
        </p>
      )}
      <p class="labeler-text" dir="auto">
        {comment.text}
      </p>
    </>
  ),
  readLabels: (file, options) => worker.readLabels({ file }, options),
  fileName: 'tone-labels.csv',
  async buildTable(labels, options) {
    const cards = await engine.sendRequest('getCommentCards', { comments: labels.map(({ index }) => index) }, options);
    const rows = cards.map(({ comment, thread }, index) => [comment.text, labels[index].value, thread, comment.id]);
    return { header: ['text', 'label', 'thread', 'id'], rows };
  },
};
