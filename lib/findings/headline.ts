// Words the engine's headline for the page, the report and the command line. It decides nothing.
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { Author } from '../../wasm/protocol/common';
import type { Headline } from '../../wasm/protocol/leaders';
import type { Language } from '../messages';
import { formatMissingData, formatReplyCoverage } from './coverage';
import { headlineStrings } from './headline-strings';
import { formatCount, joinSentences, truncateName } from './wording';

const maxNamedAuthorCount = 3;
const maxNamedGroupCount = 4;

const formatShare = (share: number): string => `${formatCount(100 * share, share < 0.0995 ? 1 : 0)}%`;

function formatSentence(headline: Headline, summary: AnalysisSummary, language: Language): string {
  const t = headlineStrings[language];
  const { leaderGroups, ledPeriodCount } = headline;
  const periodCount = summary.periods.length;
  const formatNames = (authors: Author[]): string =>
    t.listNames(
      authors.slice(0, maxNamedAuthorCount).map(({ name }) => truncateName(name)),
      authors.length > maxNamedAuthorCount,
    );
  switch (headline.kind) {
    case 'noAuthors':
    case 'noReplies':
    case 'noLeader':
    case 'threadLeaders':
      return t[headline.kind];
    case 'tooFew':
      return t.noLeader;
    case 'leader': {
      const name = formatNames(leaderGroups[0]);
      const mainClause = ledPeriodCount === periodCount ? t.ledThroughout(name) : t.led(name, headline.period === null);
      return mainClause + t.receptionClauses[headline.top?.reception ?? 'none'];
    }
    case 'shared':
      return t.shared(formatNames(leaderGroups[0]));
    case 'periodLeader':
      return t.periodLeader(formatNames(leaderGroups[0]), ledPeriodCount, periodCount);
    case 'succession': {
      const holders = leaderGroups.map((group) =>
        group.length > 1 ? t.jointly(formatNames(group)) : formatNames(group),
      );
      return holders.length <= maxNamedGroupCount
        ? t.succession(holders)
        : t.manyChanges(holders.length - 1, holders[0], holders[holders.length - 1]);
    }
  }
}

/** Returns the headline as one sentence, after `periodLabel` if it is given. */
export function formatHeadline(
  headline: Headline,
  summary: AnalysisSummary,
  language: Language,
  periodLabel?: string,
): string {
  const sentence = formatSentence(headline, summary, language);
  return periodLabel ? headlineStrings[language].withPeriod(periodLabel, sentence) : sentence;
}

/** Returns the evidence for the headline, or the reason why there is none. */
export function formatHeadlineEvidence(headline: Headline, summary: AnalysisSummary, language: Language): string {
  const t = headlineStrings[language];
  const { kind, top, test, clarity } = headline;
  if (kind === 'noAuthors') return formatMissingData(summary.coverage, ['authors'], language) ?? '';
  if (kind === 'noReplies') return formatReplyCoverage(summary.coverage, language) ?? '';
  if (!top || !test) return t.tooFew(headline.responderCount);
  const isOverall = headline.period === null && summary.periods.length > 1;
  const testedName = truncateName(test.author.name);
  const testSentence = test.usesLikes
    ? t.likeTest(testedName)
    : t.responseTest(testedName, test.observedCount, formatCount(test.expectedCount, test.expectedCount < 10 ? 1 : 0));
  return joinSentences(
    [
      t.topShare(truncateName(top.author.name), formatShare(top.share), isOverall) + t.responders(top.responderCount),
      clarity === 'close' ? (test.isSignificant ? t.notSeparated : t.withinChance) : testSentence,
      clarity === 'tie' && t.uncertainOrder,
      headline.isThreadTurnover && t.threadTurnover,
    ],
    language,
  );
}
