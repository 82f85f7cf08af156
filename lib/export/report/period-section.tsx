// The report's section for one period.
import type { JSX } from 'preact';
import type { Agreement } from '../../../wasm/protocol/common';
import type { LeadingComment } from '../../../wasm/protocol/leaders';
import type { PeriodFinding, SummarizedLeader } from '../findings';
import { formatShare } from './chart';
import type { PositionFormatter } from './position-format';
import { ScrollRegion } from './scroll-region';
import type { ReportStrings } from './strings';

const responderColumns: Agreement[] = ['agree', 'disagree', 'neutral', 'repost'];

interface LeaderRowProps {
  leader: SummarizedLeader;
  columns: Agreement[];
  t: ReportStrings;
}

function LeaderRow({ leader, columns, t }: LeaderRowProps): JSX.Element {
  const { rankInterval, reception, position, keySentence } = leader;
  const details = [
    leader.keywords.join(' · '),
    leader.commentCount === 0 && t.stillAnswered,
    leader.persuadedCount > 0 && `${t.persuaded} ${leader.persuadedCount}`,
    leader.missingReplyCount > 0 && `${t.missingReplies} ${leader.missingReplyCount}`,
  ];
  return (
    <tr>
      <td class="number">
        {leader.rank}
        {rankInterval.best < rankInterval.worst && (
          <>
            <br />
            <small>{`${rankInterval.best}–${rankInterval.worst}`}</small>
          </>
        )}
      </td>
      <td class="wide">
        <b>
          <bdi>{leader.author.name}</bdi>
        </b>{' '}
        {reception && <span class={`tag ${reception}`}>{t.receptions[reception]}</span>}{' '}
        {position && <span class="tag">{position}</span>} {keySentence && <blockquote>“{keySentence.text}”</blockquote>}
        <small>{details.filter(Boolean).join(' — ')}</small>
      </td>
      <td class="number">{formatShare(leader.share)}</td>
      {columns.map((agreement) => (
        <td key={agreement} class="number">
          {leader.responders[agreement]}
        </td>
      ))}
    </tr>
  );
}

const CommentRow = ({ entry: { rank, comment, share } }: { entry: LeadingComment }): JSX.Element => (
  <tr>
    <td class="number">{rank}</td>
    <td class="wide">{comment.text}</td>
    <td class="number">{formatShare(share)}</td>
  </tr>
);

/** Lists the leaders, or the leading comments if no author is known. */
function RankingTable({ finding, t }: { finding: PeriodFinding; t: ReportStrings }): JSX.Element | null {
  const { leaders, comments } = finding;
  if (leaders.length === 0 && comments.length === 0) return null;
  const columns = responderColumns.filter((agreement) =>
    leaders.some(({ responders }) => agreement !== 'repost' || responders.repost > 0),
  );
  return (
    <ScrollRegion>
      <table>
        <thead>
          <tr>
            <th>{t.columns.rank}</th>
            <th>{leaders.length > 0 ? t.columns.leader : t.leadingComment}</th>
            {(['share', ...columns] as const).map((column) => (
              <th key={column} class="number">
                {t.columns[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {leaders.length > 0
            ? leaders.map((leader) => <LeaderRow key={leader.author.index} leader={leader} columns={columns} t={t} />)
            : comments.map((entry) => <CommentRow key={entry.comment.index} entry={entry} />)}
        </tbody>
      </table>
    </ScrollRegion>
  );
}

interface PeriodSectionProps {
  finding: PeriodFinding;
  headline: string;
  formatPosition: PositionFormatter;
  t: ReportStrings;
}

export function PeriodSection({ finding, headline, formatPosition, t }: PeriodSectionProps): JSX.Element {
  const { start, end, name, commentCount, isSparseTail } = finding.period;
  const details = [
    `${formatPosition(start)} – ${formatPosition(end)}`,
    t.comments(commentCount),
    isSparseTail && t.sparseTail,
  ];
  return (
    <section>
      <h2>
        {t.period(finding.periodIndex + 1)}
        {name && ` · ${name}`}
      </h2>
      <p class="muted">{details.filter(Boolean).join(' · ')}</p>
      <p>{headline}</p>
      <RankingTable finding={finding} t={t} />
    </section>
  );
}
