import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CommentChip, ResponseBar, SentimentBadge } from '../../components/chips';
import { Switch } from '../../components/controls';
import { JobStatus } from '../../components/job-status';
import { formatNumber, formatSigned, formatTime, truncateText } from '../../i18n/format';
import { changeSettings } from '../../state/actions';
import { settings, summary } from '../../state/store';
import { ContributionList, OriginTable, RankSummary, useScoreBreakdown } from './score-breakdown';
import { t } from './strings';

export function AuthorExplanation({ author }: { author: number }): JSX.Element {
  const breakdownJob = useScoreBreakdown({ author });
  const [expanded, setExpanded] = useState(false);
  const { data } = breakdownJob;
  if (!data) return <JobStatus job={breakdownJob} />;
  const { excluded } = settings.value;
  const isBot = !data.isEligible && !breakdownJob.pending && !summary.value.settings.excluded.includes(author);
  const comments = expanded ? data.comments : data.comments.slice(0, 2);
  return (
    <>
      <h2>
        <bdi>{truncateText(data.author?.name ?? '', 100)}</bdi>
      </h2>
      {data.isEligible ? <RankSummary data={data} /> : <p>{isBot ? t.bot : t.excluded}</p>}
      {data.entry && <ResponseBar responders={data.entry.responders} />}
      {comments.length > 0 && <h3>{t.authorComments}</h3>}
      <ul class="item-list">
        {comments.map(({ comment, points, opinionWeight }) => (
          <li key={comment.index}>
            <div>
              <div class="byline">
                <span>{formatTime(comment.time)}</span>
                <SentimentBadge sentiment={comment.sentiment} />
                {summary.value.settings.preset !== 'paper' && (
                  <span>{t.opinionWeight(formatNumber(opinionWeight, 2))}</span>
                )}
              </div>
              <CommentChip comment={comment} maxLength={110} />
            </div>
            <span class="points">{formatSigned(points)}</span>
          </li>
        ))}
        {data.commentCount > comments.length && (
          <li key="rest">
            <button
              type="button"
              class="small"
              onClick={() => (expanded ? breakdownJob.showMore() : setExpanded(true))}
            >
              {t.remainingCount(data.commentCount - comments.length)}
            </button>
          </li>
        )}
      </ul>
      <OriginTable data={data} breakdownJob={breakdownJob} />
      <ContributionList data={data} breakdownJob={breakdownJob} />
      {!isBot && (
        <Switch
          checked={excluded.includes(author)}
          onChange={(isExcluded) =>
            changeSettings({
              excluded: isExcluded ? [...excluded, author] : excluded.filter((other) => other !== author),
            })
          }
        >
          {t.excludeAuthor}
        </Switch>
      )}
    </>
  );
}
