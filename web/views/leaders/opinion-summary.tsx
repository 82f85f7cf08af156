import type { JSX } from 'preact';
import { opinionStrings } from '../../../lib/findings/opinion-strings';
import {
  formatOpinionLabel,
  formatOpinionOutcome,
  formatOpinionSize,
  formatOpinionsEvidence,
  formatOpinionsHeadline,
  formatPromptResponses,
} from '../../../lib/findings/opinions';
import { joinSentences, truncateName } from '../../../lib/findings/wording';
import { CommentChip, formatPeriodLabel, type Job, JobStatus, language, truncateText } from '../../toolkit';
import type { OpinionOverview } from './opinion-overview';
import { t } from './strings';

const maxOpinionCount = 3;

/** Returns who posted the only thread's prompt and how it was answered, or null. */
function formatPrompt({ threads }: OpinionOverview): string | null {
  const author = threads.length === 1 && threads[0].prompt?.author;
  if (!author) return null;
  const sentences = [
    opinionStrings[language.value].promptAuthor(truncateName(author.name)),
    formatPromptResponses(threads, language.value),
  ];
  return joinSentences(sentences, language.value);
}

function LargestOpinions({ overview }: { overview: OpinionOverview }): JSX.Element {
  const { opinions, summary, hasEdits } = overview;
  const sentences = [
    formatPrompt(overview),
    formatOpinionsHeadline(overview, language.value),
    opinions.length === 0 && formatOpinionsEvidence(overview, summary, hasEdits, language.value),
  ];
  return (
    <>
      <ol>
        {opinions.slice(0, maxOpinionCount).map((opinion) => (
          <li key={opinion.index}>
            <b>{formatOpinionSize(opinion, summary, language.value)}</b>
            <div>
              <CommentChip comment={opinion.statementComment}>
                {truncateText(formatOpinionLabel(opinion), 220)}
              </CommentChip>{' '}
              <span class="muted small">{formatOpinionOutcome(opinion, language.value)}</span>
            </div>
          </li>
        ))}
      </ol>
      <p class="muted small">
        {joinSentences(sentences, language.value)} {opinions.length > 0 && <a href="#opinions">{t.allOpinions}</a>}
      </p>
    </>
  );
}

/** Renders the largest opinions of the whole scope, each with who led it. */
export const OpinionSummary = ({ job }: { job: Job<OpinionOverview> }): JSX.Element => (
  <section class="opinion-summary" data-pending={!job.data && !job.retry}>
    <h3>
      {opinionStrings[language.value].title} <span class="muted">{formatPeriodLabel(null)}</span>
    </h3>
    {job.data && <LargestOpinions overview={job.data} />}
    <JobStatus job={job} />
  </section>
);
