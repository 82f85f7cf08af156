// Words the engine's opinions for the page, the report and the command line.
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { Opinion, OpinionChange, OpinionLeader, Opinions, ThreadOverview } from '../../wasm/protocol/opinions';
import type { Language } from '../messages';
import { opinionStrings } from './opinion-strings';
import { joinSentences, truncateName } from './wording';

/** An author with this fraction of the top score shares the lead of an opinion. */
const sharedLeadRatio = 2 / 3;
const maxNamedLeaderCount = 2;

/** Returns the one-based number by which every output refers to the opinion at `index`. */
export const getOpinionNumber = (index: number): number => index + 1;

/** Returns, for each period, the fraction of its comments that belong to `opinion`. */
export const getPeriodShares = (opinion: Opinion, { periods }: AnalysisSummary): number[] =>
  opinion.periodCommentCounts.map((count, period) => count && count / periods[period].commentCount);

/** Returns the user's name for `opinion`, or else its statement in quotation marks. */
export const formatOpinionLabel = ({ name, statement }: Opinion): string =>
  name || `“${statement.replace(/\s+/g, ' ').trim()}”`;

/** Returns the size in people, or in comments if the file has no authors. */
export const formatOpinionSize = (opinion: Opinion, { coverage }: AnalysisSummary, language: Language): string =>
  coverage.hasAuthors
    ? opinionStrings[language].people(opinion.authorCount)
    : opinionStrings[language].comments(opinion.commentCount);

export function formatOpinionsHeadline({ opinionCount }: Opinions, language: Language): string {
  const t = opinionStrings[language];
  return opinionCount > 0 ? t.headline(opinionCount) : t.noGroups;
}

/** Returns how many comments the opinions cover, or why there are none. */
export function formatOpinionsEvidence(
  { opinionCount, groupedCommentCount }: Opinions,
  summary: AnalysisSummary,
  hasEdits: boolean,
  language: Language,
): string {
  const t = opinionStrings[language];
  if (opinionCount === 0) return hasEdits ? t.allDismissed : t.noGroupsReason;
  const { scope, hasSeparateAudiences } = summary;
  return joinSentences(
    [
      t.coverage(groupedCommentCount, scope.commentCount),
      hasSeparateAudiences && scope.threadCount > 1 && t.manyThreads,
    ],
    language,
  );
}

/** Returns the names of the top one or two of `leaders`, or none if more score about as much. */
function selectLeaderNames(leaders: OpinionLeader[]): string[] {
  const topLeaders = leaders.filter(({ score }) => score >= sharedLeadRatio * leaders[0].score);
  return topLeaders.length > maxNamedLeaderCount ? [] : topLeaders.map(({ author }) => truncateName(author.name));
}

/** Returns who led `opinion` and how it was received. Empty if neither is known. */
export function formatOpinionOutcome({ leaders, reception }: Opinion, language: Language): string {
  const t = opinionStrings[language];
  const names = selectLeaderNames(leaders);
  return joinSentences([names.length > 0 && t.led(names), reception && t.receptions[reception]], language);
}

/** Returns the first author, the outcome, the adopter count and the opposing opinion, where known. */
export function formatOpinionHistory(opinion: Opinion, language: Language): string {
  const t = opinionStrings[language];
  const { firstComment, adopterCount, opposingOpinion } = opinion;
  return joinSentences(
    [
      firstComment.author && t.firstVoiced(truncateName(firstComment.author.name)),
      formatOpinionOutcome(opinion, language),
      adopterCount > 0 && t.adopted(adopterCount),
      opposingOpinion !== null && t.opposed(getOpinionNumber(opposingOpinion)),
    ],
    language,
  );
}

export const formatOpinionChange = (change: OpinionChange, language: Language): string =>
  opinionStrings[language].moved(
    truncateName(change.firstComment.author?.name ?? '?'),
    getOpinionNumber(change.fromOpinion),
    getOpinionNumber(change.toOpinion),
  );

/** Returns how many answered the prompts of `threads` for and against, or null if no one answered. */
export function formatPromptResponses(threads: ThreadOverview[], language: Language): string | null {
  const [agree, disagree, neutral] = (['agree', 'disagree', 'neutral'] as const).map((agreement) =>
    threads.reduce((sum, { promptResponders }) => sum + promptResponders[agreement], 0),
  );
  return agree + disagree + neutral > 0 ? opinionStrings[language].promptResponses(agree, disagree, neutral) : null;
}
