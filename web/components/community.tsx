// Components that the stance, influence, mood and conformity views share.
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import type { FindingText } from '../../lib/findings/effect';
import { formatUnavailableReason } from '../../lib/messages/community';
import { isUnavailable, type Unavailable } from '../../wasm/protocol/interaction';
import { defineStrings } from '../i18n/strings';
import { changeSettings } from '../state/actions';
import type { Job } from '../state/hooks';
import { language } from '../state/preferences';
import { summary } from '../state/store';
import { Chart } from './figure';
import { Finding, Note } from './finding';
import { JobStatus } from './job-status';
import type { Column } from './table';
import './community.css';

const t = defineStrings({
  en: {
    singleThread: 'Only one thread is being read.',
    allThreads: 'Read all threads',
    evidence: 'Evidence',
    read: 'Read',
  },
  zh: {
    singleThread: '目前只读取一个帖子。',
    allThreads: '读取全部帖子',
    evidence: '证据',
    read: '阅读',
  },
});

export const formatUnavailable = ({ unavailable }: Unavailable): string =>
  formatUnavailableReason(unavailable, language.value);

export const ResultFinding = ({ headline, detail }: FindingText): JSX.Element => (
  <Finding detail={detail}>{headline}</Finding>
);

/** Warns if the scope is one thread, which hides the interactions across threads that these views analyze. */
export function SingleThreadNote(): JSX.Element | null {
  if (summary.value.settings.thread === null || summary.value.threadCount < 2) return null;
  return (
    <Note>
      {t.singleThread}{' '}
      <button type="button" class="small" onClick={() => changeSettings({ thread: null })}>
        {t.allThreads}
      </button>
    </Note>
  );
}

/** Shows a view's `question` while it has no result, with the job's progress or the reason that it is unavailable. */
export function PendingFinding({ question, job }: { question: string; job: Job<object> }): JSX.Element {
  return (
    <>
      <Finding detail={isUnavailable(job.data) ? formatUnavailable(job.data) : undefined}>{question}</Finding>
      <JobStatus job={job} />
    </>
  );
}

/** Returns a column of buttons that select the row whose comments are shown. A row has no button if `getLabel` returns undefined. */
export function createEvidenceColumn<Row>(
  selectedRow: Row,
  getLabel: (row: Row) => string | undefined,
  onSelect: (row: Row) => void,
): Column<Row> {
  const renderCell = (row: Row) =>
    getLabel(row) && (
      <button
        type="button"
        class={row === selectedRow ? 'primary small' : 'small'}
        aria-label={getLabel(row)}
        aria-pressed={row === selectedRow}
        onClick={() => onSelect(row)}
      >
        {t.read}
      </button>
    );
  return { title: t.evidence, numeric: true, renderCell };
}

export interface Bar {
  label: string;
  value: number;
  color?: string;
}

/** A horizontal bar chart from zero, with a label and a value on each bar. */
export function BarList({ label, bars, format }: { label: string; bars: Bar[]; format(value: number): string }) {
  const getBandIndex = (_: Bar, index: number): number => index;
  return (
    <Chart
      label={`${label}: ${bars.map((bar) => `${bar.label} ${format(bar.value)}`).join('; ')}`}
      dependencies={[JSON.stringify(bars)]}
      plot={() => ({
        height: 46 * bars.length + 14,
        margin: 0,
        marginTop: 14,
        marginRight: 56,
        x: { axis: null, domain: [0, Math.max(...bars.map((bar) => bar.value)) || 1] },
        y: { axis: null, type: 'band', padding: 0 },
        marks: [
          Plot.barX(bars, {
            x: 'value',
            y: getBandIndex,
            fill: (bar) => bar.color ?? 'var(--accent)',
            insetTop: 15,
            insetBottom: 15,
          }),
          Plot.text(bars, { x: 0, y: getBandIndex, text: 'label', textAnchor: 'start', dy: -19 }),
          Plot.text(bars, {
            x: 'value',
            y: getBandIndex,
            text: (bar) => format(bar.value),
            textAnchor: 'start',
            dx: 7,
            fontWeight: 600,
          }),
        ],
      })}
    />
  );
}
