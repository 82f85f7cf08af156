import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatReliabilityFinding } from '../../../lib/findings/reliability';
import { type CodingQuestion, type Concordance, codingAnswers, type Reliability } from '../../../wasm/protocol/coding';
import {
  CommentLine,
  commonStrings,
  formatNumber,
  formatPercent,
  language,
  Select,
  Table,
  truncateText,
} from '../../toolkit';
import { t } from './strings';

type NamedConcordance = Concordance & { name: string };

const formatAlpha = (alpha: number | null): string => (alpha === null ? '–' : formatNumber(alpha, 2));

const getAnswerNames = (question: CodingQuestion): string[] =>
  question === 'sentiment'
    ? codingAnswers.sentiment.map((sentiment) => commonStrings.sentiment[sentiment])
    : codingAnswers.agreement.map((agreement) => commonStrings.agreement[agreement]);

function ConfusionMatrix({ question, confusion }: { question: CodingQuestion; confusion: number[][] }): JSX.Element {
  const names = getAnswerNames(question);
  const maxCount = Math.max(1, ...confusion.flat());
  const getCellColor = (count: number, isDiagonal: boolean): string =>
    `color-mix(in srgb, var(${isDiagonal ? '--agree' : '--disagree'}) ${Math.round((35 * count) / maxCount)}%, transparent)`;
  return (
    <table class="matrix">
      <thead>
        <tr>
          <td />
          <th scope="colgroup" colSpan={names.length}>
            {t.predictedLabels}
          </th>
        </tr>
        <tr>
          <th scope="col">{t.coderLabels}</th>
          {names.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {confusion.map((counts, row) => (
          <tr key={row}>
            <th scope="row">{names[row]}</th>
            {counts.map((count, column) => (
              <td key={column} style={{ background: getCellColor(count, row === column) }}>
                {row === column ? <b>{count}</b> : count}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Differences({ question, reliability }: Omit<ReliabilitySectionProps, 'coderNames'>): JSX.Element | null {
  const { differences } = reliability;
  const names = getAnswerNames(question);
  if (differences.length === 0) return null;
  return (
    <details>
      <summary>{t.differences(differences.length)}</summary>
      {differences.map(({ comment, parent, majorityAnswer, predictedAnswer }) => (
        <div key={comment.index} class="difference">
          {parent && <blockquote class="muted small">{truncateText(parent.text, 160)}</blockquote>}
          <CommentLine comment={comment} />
          <b class="small">{t.labelPair(names[majorityAnswer], names[predictedAnswer])}</b>
        </div>
      ))}
    </details>
  );
}

interface ReliabilitySectionProps {
  question: CodingQuestion;
  reliability: Reliability;
  coderNames: string[];
}

export function ReliabilitySection({ question, reliability, coderNames }: ReliabilitySectionProps): JSX.Element {
  const { byCoder, pooled } = reliability;
  const coders = byCoder
    .map((concordance, index) => ({ ...concordance, name: coderNames[index] }))
    .filter(({ alpha }) => alpha.units > 0);
  const rows: NamedConcordance[] = coders.length > 1 ? [{ ...pooled, name: t.allCoders }, ...coders] : coders;
  const [requestedIndex, setRequestedIndex] = useState(0);
  const selectedIndex = requestedIndex < rows.length ? requestedIndex : 0;
  return (
    <section>
      <h3>{t.questions[question]}</h3>
      <Table<NamedConcordance>
        label={`${t.questions[question]}: α`}
        rows={rows}
        columns={[
          { title: t.compared, renderCell: ({ name }) => name },
          { title: t.items, numeric: true, renderCell: ({ alpha }) => formatNumber(alpha.units) },
          { title: t.observedAgreement, numeric: true, renderCell: ({ alpha }) => formatPercent(alpha.observed) },
          { title: 'α', numeric: true, renderCell: ({ alpha }) => <b>{formatAlpha(alpha.value)}</b> },
          {
            title: t.interval,
            numeric: true,
            renderCell: ({ alpha: { low, high } }) =>
              low === null ? '–' : `${formatAlpha(low)} – ${formatAlpha(high)}`,
          },
        ]}
      />
      <p>{formatReliabilityFinding(question, reliability, language.value).detail}</p>
      {rows.length > 1 && (
        <div class="toolbar">
          <Select
            label={t.matrix}
            value={selectedIndex}
            options={rows.map(({ name }, value) => ({ value, label: name }))}
            onChange={setRequestedIndex}
          />
        </div>
      )}
      <ConfusionMatrix question={question} confusion={rows[selectedIndex].confusion} />
      <Differences question={question} reliability={reliability} />
    </section>
  );
}
