import type { JSX } from 'preact';
import { opinionStrings } from '../../../lib/findings/opinion-strings';
import { formatOpinionLabel, formatPromptResponses, getOpinionNumber } from '../../../lib/findings/opinions';
import type { Leader, LeaderSummary, RankInterval } from '../../../wasm/protocol/leaders';
import {
  AgreementBadge,
  AuthorChip,
  bindAnnotation,
  CommentChip,
  CommentLine,
  commonStrings,
  engine,
  formatPercent,
  LabelInput,
  language,
  ResponseBar,
  selectedAuthor,
  setSelection,
  summary,
  truncateText,
  useJob,
} from '../../toolkit';
import type { OpinionOverview } from './opinion-overview';
import { t } from './strings';
import type { ViewModel } from './view-model';

/** The user-defined label of each author's position, by author index. */
const positions = bindAnnotation('positions');

function setPosition(author: number, label: string): void {
  const { [author]: _, ...others } = positions.value;
  positions.value = label ? { ...others, [author]: label } : others;
}

/** A short reply needs its parent to be understood. UTF-8 length compares English and Chinese fairly. */
const isShortQuotation = (text: string): boolean => new TextEncoder().encode(text).length < 90;

/** Names the opinion of the leader's key comment, without repeating the quotation if that is also its statement. */
function LeaderOpinion({ comment, overview }: { comment: number; overview: OpinionOverview }): JSX.Element | null {
  const opinion = overview.opinions[overview.commentOpinions[comment]];
  if (!opinion) return null;
  const isStatement = !opinion.name && opinion.statementComment.index === comment;
  return (
    <p class="leader-opinion small">
      <a href="#opinions">{opinionStrings[language.value].numbered(getOpinionNumber(opinion.index))}</a>{' '}
      <bdi>
        {isStatement ? opinion.keywords.slice(0, 3).join(' · ') : truncateText(formatOpinionLabel(opinion), 100)}
      </bdi>
    </p>
  );
}

/** Marks an author who posted the prompt of a thread, since people answer a prompt whoever wrote it. */
function PromptNote({ author, overview }: { author: number; overview: OpinionOverview }): JSX.Element | null {
  const threads = overview.threads.filter(({ prompt }) => prompt?.author?.index === author);
  if (threads.length === 0) return null;
  return (
    <p class="prompt-note small">
      <b class="tag">{t.promptAuthor(threads.length)}</b> {formatPromptResponses(threads, language.value)}
    </p>
  );
}

interface LeaderCardProps {
  /** Undefined until the opinions arrive. */
  overview?: OpinionOverview;
  leader: Leader;
  leaderSummary: LeaderSummary;
  rankInterval?: RankInterval;
  hasEnoughResponders: boolean;
}

function LeaderCard({
  leader,
  leaderSummary,
  rankInterval,
  hasEnoughResponders,
  overview,
}: LeaderCardProps): JSX.Element {
  const { author, reception } = leader;
  const { agree, neutral, disagree } = leader.expectedResponders;
  const { keySentence, keywords, agreeingReply, opposingReply, concedingReply, likes } = leaderSummary;
  // Without replies in the file, responder counts are unknown, not zero.
  const hasResponders = summary.value.coverage.hasReplies || agree + neutral + disagree > 0;
  return (
    <li class="card leader-card" data-selected={selectedAuthor.value === author.index}>
      <div>
        <h4>
          <span class="rank">{leader.rank}</span> <AuthorChip author={author} />
        </h4>
        <div class="byline">
          <span>{t.share(formatPercent(leader.share))}</span>
          {rankInterval && (
            <span title={t.rankIntervalHint}>{t.rankInterval(rankInterval.best, rankInterval.worst)}</span>
          )}
          {hasEnoughResponders && leader.isOutlier && <b>{t.outlier}</b>}
        </div>
        {overview && <PromptNote author={author.index} overview={overview} />}
      </div>
      <div>
        {keySentence?.parent && isShortQuotation(keySentence.text) && (
          <p class="muted small">
            {t.inReplyTo} <CommentChip comment={keySentence.parent} maxLength={80} />
          </p>
        )}
        {keySentence ? (
          <blockquote>
            <CommentChip comment={{ index: keySentence.comment.index, text: keySentence.text }} maxLength={320} />
          </blockquote>
        ) : (
          <p class="muted small">{t.noQuotation}</p>
        )}
        {keywords.length > 0 && (
          <p class="muted small">
            <span class="visually-hidden">{t.keywords} </span>
            {keywords.join(' · ')}
          </p>
        )}
        {overview && keySentence && <LeaderOpinion comment={keySentence.comment.index} overview={overview} />}
      </div>
      <LabelInput
        label={t.position(author.name)}
        placeholder={t.positionPlaceholder}
        value={positions.value[author.index] ?? ''}
        onChange={(label) => setPosition(author.index, label)}
      />
      <div>
        {hasResponders && (
          <>
            {' '}
            <p class={`reception ${reception ?? 'muted'}`} title={t.expectedResponders(agree, neutral, disagree)}>
              {reception ? t.receptionLabels[reception] : t.tooFewStances}
            </p>
            <ResponseBar
              responders={{
                ...leader.responders,
                agree: Math.round(agree),
                neutral: Math.round(neutral),
                disagree: Math.round(disagree),
              }}
            />
          </>
        )}
        {leader.persuadedCount > 0 && (
          <p class="persuaded small">
            <b>{commonStrings.persuaded(leader.persuadedCount)}</b>
          </p>
        )}
        {leader.missingReplyCount > 0 && (
          <p class="muted small">{commonStrings.missingReplies(leader.missingReplyCount)}</p>
        )}
        {(agreeingReply || opposingReply || concedingReply) && (
          <details class="small">
            <summary>{t.representativeReplies}</summary>
            {concedingReply && (
              <CommentLine comment={concedingReply}>
                <b>{t.concedes}</b>
              </CommentLine>
            )}
            {agreeingReply && agreeingReply.index !== concedingReply?.index && (
              <CommentLine comment={agreeingReply}>
                <AgreementBadge agreement="agree" />
              </CommentLine>
            )}
            {opposingReply && opposingReply.index !== concedingReply?.index && (
              <CommentLine comment={opposingReply}>
                <AgreementBadge agreement="disagree" />
              </CommentLine>
            )}
          </details>
        )}
      </div>
      <div class="leader-footer">
        <span class="muted small">
          {leader.commentCount > 0 ? t.commentsWritten(leader.commentCount) : t.stillAnswered}
          {likes !== null && ` · ${t.likes(likes)}`}
        </span>
        <button
          type="button"
          class="small"
          aria-label={t.explainAuthor(author.name)}
          onClick={() => setSelection({ author: author.index })}
        >
          {t.explain}
        </button>
      </div>
    </li>
  );
}

export function LeaderCards({
  viewModel,
  overview,
}: {
  viewModel: ViewModel;
  overview?: OpinionOverview;
}): JSX.Element {
  const { leaders, period, leaderSummaries } = viewModel;
  const visibleLeaders = leaders.authors.slice(0, leaderSummaries.length);
  const authors = visibleLeaders.map(({ author }) => author.index);
  const isCurrent = viewModel.summary === summary.value;
  const bootstrap = useJob(
    isCurrent
      ? async (requestOptions) => ({
          viewModel,
          intervals: await engine.sendRequest('getRankIntervals', { period, authors }, requestOptions),
        })
      : null,
    [viewModel],
  ).data;
  return (
    <ol class="leader-cards">
      {visibleLeaders.map((leader, index) => (
        <LeaderCard
          key={leader.author.index}
          leader={leader}
          overview={overview}
          leaderSummary={leaderSummaries[index]}
          rankInterval={bootstrap?.viewModel === viewModel ? bootstrap.intervals[index] : undefined}
          hasEnoughResponders={leaders.clarity !== 'tooFew'}
        />
      ))}
    </ol>
  );
}
