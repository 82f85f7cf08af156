import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatMissingData, formatReplyCoverage } from '../../../lib/findings/coverage';
import { joinSentences } from '../../../lib/findings/wording';
import { type Agreement, agreements, type NodeLevel } from '../../../wasm/protocol/common';
import type { NetworkFrame, NetworkLayout } from '../../../wasm/protocol/network';
import { useLevelPicker } from '../../components/level-picker';
import {
  engine,
  Finding,
  formatList,
  formatPercent,
  formatPeriodLabel,
  type Job,
  JobStatus,
  language,
  measureTextWidth,
  SegmentedControl,
  Select,
  selectedPeriod,
  summary,
  ThreadPicker,
  truncateText,
  useJob,
  type View,
} from '../../toolkit';
import { NetworkFigure } from './network-figure';
import { NodeList } from './node-list';
import { PeriodPlayer } from './period-player';
import type { ColorMode, NetworkSnapshot } from './scene';
import { t } from './strings';
import { StructureTable } from './structure-table';
import './network.css';

interface NetworkViewModel extends NetworkSnapshot {
  /** The names of the authors who stand apart in the period. */
  outlierNames: string[];
}

const nodeLimits = [200, 800, 2500, 8000];

/** Requests the layout once per analysis, `level` and `limit`, and a frame whenever the period changes. */
function useNetworkSnapshot(level: NodeLevel, limit: number): Job<NetworkViewModel> {
  const cache = useMemo<{ network?: NetworkLayout; wholeFrame?: NetworkFrame }>(
    () => ({}),
    [summary.value, level, limit],
  );
  const periodIndex = selectedPeriod.value;
  return useJob(
    async (requestOptions) => {
      cache.network ??= await engine.sendRequest('getNetworkLayout', { level, limit }, requestOptions);
      const requestFrame = (period: number | null) =>
        engine.sendRequest('getNetworkFrame', { level, limit, period }, requestOptions);
      const wholeFrame = cache.wholeFrame ?? (await requestFrame(null));
      cache.wholeFrame = wholeFrame;
      const frame = periodIndex === null ? wholeFrame : await requestFrame(periodIndex);
      const hasReposts = wholeFrame.agreements.includes(agreements.indexOf('repost'));
      const { scores } = frame;
      const rankedNodes = [...scores.keys()].filter((node) => scores[node] > 0).sort((a, b) => scores[b] - scores[a]);
      const { authors } = await engine.sendRequest('getLeaders', { period: periodIndex, limit: 3 }, requestOptions);
      const outlierNames = authors
        .filter(({ isOutlier }) => isOutlier)
        .map(({ author }) => truncateText(author.name, 40));
      return { level, period: periodIndex, network: cache.network, frame, rankedNodes, hasReposts, outlierNames };
    },
    [cache, periodIndex],
  );
}

function Headline({ snapshot }: { snapshot: NetworkViewModel }): JSX.Element {
  const { level, frame, network } = snapshot;
  const { coverage } = summary.value;
  const drawnNodeCount = network.indexes.length;
  const missingData = formatMissingData(
    coverage,
    level === 'authors' ? ['replies', 'authors'] : ['replies'],
    language.value,
  );
  if (missingData) return <Finding detail={missingData}>{t.unavailable}</Finding>;
  if (drawnNodeCount === 0) return <Finding detail={t.emptyDetail}>{t.empty}</Finding>;
  const names = [...snapshot.outlierNames];
  // network.css fixes the headline's height, so that the figure does not move during playback.
  while (names.length > 1 && measureTextWidth(formatList(names), 16) > 320) names.pop();
  const detail = [
    drawnNodeCount < network.linkedNodeCount && t.truncationNote(drawnNodeCount, network.linkedNodeCount, level),
    formatReplyCoverage(coverage, language.value),
  ];
  return (
    <Finding detail={joinSentences(detail, language.value)}>
      {names.length > 0
        ? t.headline(formatList(names), level)
        : frame.totalEdgeCount > 0
          ? t.figure(level)
          : t.noResponses}
    </Finding>
  );
}

function formatAgreementSummary({ frame }: NetworkSnapshot): string | false {
  const edgeCount = frame.agreements.length;
  const formatShare = (agreement: Agreement): string =>
    formatPercent(frame.agreements.filter((index) => agreements[index] === agreement).length / edgeCount);
  return edgeCount > 0 && t.agreementSummary(edgeCount, formatShare('agree'), formatShare('disagree'));
}

function Body(): JSX.Element {
  const [level, levelPicker] = useLevelPicker();
  const [colorMode, setColorMode] = useState<ColorMode>('agreement');
  const [limit, setLimit] = useState(nodeLimits[1]);
  const job = useNetworkSnapshot(level, limit);
  const snapshot = job.data;
  if (!snapshot) return <JobStatus job={job} />;

  const [drawnNodeCount, linkedNodeCount] = [snapshot.network.indexes.length, snapshot.network.linkedNodeCount];
  // Without replies, the layout holds only links between similar texts, which are not answers.
  const hasEdges = drawnNodeCount > 0 && summary.value.coverage.hasReplies;
  const extent =
    drawnNodeCount < linkedNodeCount
      ? t.sampledExtent(drawnNodeCount, linkedNodeCount, snapshot.level)
      : t.completeExtent(drawnNodeCount, snapshot.level);
  return (
    <>
      <Headline snapshot={snapshot} />
      <div class="toolbar">
        <PeriodPlayer displayedPeriod={snapshot.period} />
        <ThreadPicker hideLabel />
        {levelPicker}
        <SegmentedControl
          hideLabel
          label={t.colorMode}
          value={colorMode}
          options={(['agreement', 'community'] as const).map((value) => ({ value, label: t.colorModes[value] }))}
          onChange={setColorMode}
        />
        {linkedNodeCount > nodeLimits[0] && (
          <Select
            hideLabel
            label={t.limit}
            value={limit}
            options={nodeLimits.map((value) => ({ value, label: t.limitOption(value) }))}
            onChange={setLimit}
          />
        )}
      </div>
      {hasEdges && (
        <div class="graph-and-list">
          <NetworkFigure
            snapshot={snapshot}
            colorMode={colorMode}
            title={`${t.figure(snapshot.level)} · ${formatPeriodLabel(snapshot.period)}`}
            caption={joinSentences(
              [t.caption(snapshot.level), extent, formatAgreementSummary(snapshot)],
              language.value,
            )}
          />
          <NodeList key={snapshot.level} snapshot={snapshot} />
        </div>
      )}
      <JobStatus job={job} />
      {hasEdges && summary.value.coverage.hasAuthors && <StructureTable />}
    </>
  );
}

export default { getTitle: () => t.title, getHint: () => t.hint, Body } satisfies View;
