import type { JSX } from 'preact';
import { opinionStrings } from '../../../lib/findings/opinion-strings';
import { formatOpinionHistory, getOpinionNumber } from '../../../lib/findings/opinions';
import { formatNumberedOpinion, OpinionPicker } from '../../components/opinion-picker';
import {
  AuthorChip,
  addOpinionEdit,
  CommentChip,
  formatPercent,
  LabelInput,
  language,
  ResponseBar,
} from '../../toolkit';
import { CommentList, Disclosure, OpinionComments, OpinionHistory, type OpinionProps } from './opinion-details';
import { t } from './strings';

const maxLeaderCount = 3;

function OpinionEditor({ opinion, viewModel }: OpinionProps): JSX.Element {
  const comment = opinion.statementComment.index;
  return (
    <div class="toolbar">
      <LabelInput
        label={t.name(getOpinionNumber(opinion.index))}
        placeholder={t.namePlaceholder}
        value={viewModel.storedNames.get(opinion.name) ?? ''}
        onChange={(name) => addOpinionEdit({ kind: 'rename', comment, name })}
      />
      {viewModel.opinions.length > 1 && (
        <OpinionPicker kind="merge" comment={comment} currentOpinion={opinion.index} opinions={viewModel.opinions} />
      )}
      <button
        type="button"
        disabled={opinion.commentCount < 2}
        onClick={() => addOpinionEdit({ kind: 'split', comment })}
      >
        {t.split}
      </button>
      <button type="button" onClick={() => addOpinionEdit({ kind: 'dismiss', comment })}>
        {t.dismiss}
      </button>
    </div>
  );
}

function LeadersAndReception({ opinion: { leaders, expectedResponders }, viewModel }: OpinionProps): JSX.Element {
  const { agree, neutral, disagree } = expectedResponders;
  return (
    <div class="opinion-figures">
      {viewModel.summary.coverage.hasAuthors && (
        <>
          <h4>{t.leaders}</h4>
          {leaders.length === 0 && <p class="muted small">{t.noLeaders}</p>}
          {leaders.slice(0, maxLeaderCount).map(({ author, share }) => (
            <div key={author.index} class="byline">
              <AuthorChip author={author} /> {t.leaderShare(formatPercent(share))}
            </div>
          ))}
        </>
      )}
      {agree + neutral + disagree > 0 && (
        <>
          <h4>{t.reception}</h4>
          <ResponseBar responders={{ ...expectedResponders, repost: 0 }} />
        </>
      )}
    </div>
  );
}

export function OpinionCard(props: OpinionProps): JSX.Element {
  const { opinion, viewModel } = props;
  const { name, statement, statementComment, keywords, opposingOpinion, typicalComments } = opinion;
  const wording = opinionStrings[language.value];
  const titleParts = [wording.numbered(getOpinionNumber(opinion.index)), name];
  const sizeParts = [
    viewModel.summary.coverage.hasAuthors && wording.people(opinion.authorCount),
    wording.comments(opinion.commentCount),
  ];
  return (
    <li class="card opinion-card">
      <div class="opinion-text">
        <h3>
          <bdi>{titleParts.filter(Boolean).join(' · ')}</bdi>{' '}
          <span class="muted opinion-size">{sizeParts.filter(Boolean).join(' · ')}</span>
        </h3>
        <blockquote>
          <CommentChip comment={{ index: statementComment.index, text: statement }} maxLength={400} />
        </blockquote>
        {keywords.length > 0 && (
          <p class="muted small">
            <span class="visually-hidden">{t.keywords} </span>
            {keywords.join(' · ')}
          </p>
        )}
        <p class="small">{formatOpinionHistory({ ...opinion, opposingOpinion: null }, language.value)}</p>
        {opposingOpinion !== null && (
          <p class="small">
            <b>{t.opposes}</b> <bdi>{formatNumberedOpinion(viewModel.opinions[opposingOpinion], 140)}</bdi>
          </p>
        )}
      </div>
      <LeadersAndReception {...props} />
      <div class="opinion-details">
        {typicalComments.length > 0 && (
          <Disclosure title={t.typicalComments}>
            <CommentList comments={typicalComments} />
          </Disclosure>
        )}
        <Disclosure title={t.history}>
          <OpinionHistory {...props} />
        </Disclosure>
        <Disclosure title={t.allComments(opinion.commentCount)}>
          <OpinionComments {...props} />
        </Disclosure>
        <Disclosure title={t.edit}>
          <OpinionEditor {...props} />
        </Disclosure>
      </div>
    </li>
  );
}
