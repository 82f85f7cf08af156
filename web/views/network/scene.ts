// Computes the size and color of every node and edge, for both the WebGL and the SVG renderer.

import { type Agreement, agreements, type NodeLevel } from '../../../wasm/protocol/common';
import type { NetworkFrame, NetworkLayout } from '../../../wasm/protocol/network';
import {
  commonStrings,
  getSeriesColor,
  type LegendItem,
  polarityColors,
  type Selection,
  truncateText,
} from '../../toolkit';
import { t } from './strings';

/** The network layout with the scores and edges of one period. */
export interface NetworkSnapshot {
  level: NodeLevel;
  period: number | null;
  network: NetworkLayout;
  frame: NetworkFrame;
  /** The nodes with a positive score, in descending order of score. */
  rankedNodes: number[];
  /** Of the whole scope, so that the legend is the same in every period. */
  hasReposts: boolean;
}

export type ColorMode = 'agreement' | 'community';

export interface MarkStyle {
  color: string;
  opacity: number;
}

export interface Scene {
  snapshot: NetworkSnapshot;
  /** In drawing order. Radii and widths are in pixels at zoom 1. */
  nodeMarks: (MarkStyle & { node: number; radius: number })[];
  /** A reciprocal edge is drawn only from its midpoint, so that both directions stay visible. */
  edgeMarks: (MarkStyle & { from: number; to: number; width: number; isReciprocal: boolean })[];
  /** Indexed by node. */
  radius: number[];
  selected: number[];
  /** The nodes to label, in descending order of priority. */
  labelCandidates: number[];
}

const maxColoredCommunityCount = 6;
const nodeColors = { topTen: 'var(--text)', other: 'var(--border)' };
/** An arrowhead's size, in multiples of its edge's width. */
export const arrowRatios = { lengthRatio: 4.5, widthRatio: 4 };

export const getNodeSelection = ({ level, network }: NetworkSnapshot, node: number): Selection =>
  level === 'authors' ? { author: network.indexes[node] } : { comment: network.indexes[node] };

/** Returns the nodes that match `selection`. At the comment level, an author matches all of their comments. */
export function findSelectedNodes({ level, network }: NetworkSnapshot, selection: Selection | null): number[] {
  if (!selection || ('comment' in selection && level === 'authors')) return [];
  const [column, index] =
    'author' in selection ? [network.authors, selection.author] : [network.indexes, selection.comment];
  return [...column.keys()].filter((node) => column[node] === index);
}

export const getNodeName = ({ network }: NetworkSnapshot, node: number): string =>
  truncateText(network.names[node] ?? commonStrings.unknownAuthor, 20);

/**
 * Returns the start of the comment's text (`maxLength` characters, half as many for Chinese), else the author's name.
 */
export function getNodeLabel(snapshot: NetworkSnapshot, node: number, maxLength = 24): string {
  const text = snapshot.network.texts[node] ?? '';
  return (
    truncateText(text, /\p{Script=Han}/u.test(text.slice(0, maxLength)) ? maxLength / 2 : maxLength) ||
    getNodeName(snapshot, node)
  );
}

/**
 * Maps each community that gets a color to its top node. Ranks are over the whole scope, so colors are stable across
 * periods.
 */
function findColoredCommunities({ network }: NetworkSnapshot): Map<number, number> {
  const topNodes = new Map<number, number>();
  for (const [node, community] of network.communities.entries())
    if (topNodes.size < maxColoredCommunityCount && !topNodes.has(community)) topNodes.set(community, node);
  return topNodes;
}

export function buildLegend(snapshot: NetworkSnapshot, colorMode: ColorMode): LegendItem[] {
  if (colorMode === 'agreement')
    return [
      ...agreements
        .filter((agreement) => agreement !== 'repost' || snapshot.hasReposts)
        .map(
          (agreement): LegendItem => ({
            label: commonStrings.agreement[agreement],
            color: polarityColors[agreement],
            shape: 'line',
          }),
        ),
      { label: t.topTenNodes, color: nodeColors.topTen, shape: 'dot' },
      { label: t.otherNodes, color: nodeColors.other, shape: 'dot' },
    ];
  const topNodes = findColoredCommunities(snapshot);
  const items = [...topNodes.values()].map((node, index) => [
    t.communityLabel(getNodeName(snapshot, node)),
    getSeriesColor(index),
  ]);
  if (snapshot.network.communities.some((community) => !topNodes.has(community)))
    items.push([t.otherCommunities, getSeriesColor(-1)]);
  return items.map(([label, color]) => ({ label, color, shape: 'dot' }));
}

/** Computes the marks of `snapshot`. `viewportSize` is the geometric mean of the width and height in pixels. */
export function buildScene(
  snapshot: NetworkSnapshot,
  colorMode: ColorMode,
  selected: number[],
  viewportSize: number,
): Scene {
  const { network, frame, rankedNodes } = snapshot;
  const nodes = [...network.indexes.keys()];
  const nodeSpacing = viewportSize / Math.sqrt(nodes.length);
  const minRadius = Math.min(5, Math.max(1.1, nodeSpacing / 11));
  const maxRadius = Math.min(viewportSize / 32, Math.max(8, nodeSpacing / 1.5));
  const maxScore = frame.scores[rankedNodes[0]] ?? 1;
  const radius = nodes.map((node) =>
    Math.max(minRadius, maxRadius * Math.sqrt(Math.max(0, frame.scores[node]) / maxScore)),
  );

  const selectedSet = new Set(selected);
  const edges = [...frame.from.keys()];
  const isIncident = (edge: number): boolean => selectedSet.has(frame.from[edge]) || selectedSet.has(frame.to[edge]);
  const neighborhood = new Set([
    ...selected,
    ...edges.filter(isIncident).flatMap((edge) => [frame.from[edge], frame.to[edge]]),
  ]);
  const isHighlighted = (node: number): boolean =>
    selectedSet.size > 0 ? neighborhood.has(node) : frame.active[node] === 1;

  const coloredCommunities = [...findColoredCommunities(snapshot).keys()];
  const getCommunityColor = (node: number): string =>
    getSeriesColor(coloredCommunities.indexOf(network.communities[node]));
  const topTenNodes = new Set(rankedNodes.slice(0, 10));
  const nodeMarks = nodes.map((node) => ({
    node,
    radius: radius[node],
    color:
      colorMode === 'community'
        ? getCommunityColor(node)
        : topTenNodes.has(node)
          ? nodeColors.topTen
          : nodeColors.other,
    opacity: isHighlighted(node) ? 1 : 0.16,
  }));

  // Edges between communities are long, so their opacity falls as the edge count grows.
  const interCommunityOpacity = Math.min(1, Math.sqrt(150 / edges.length));
  const densityOpacity = Math.min(1, Math.sqrt((2 * nodes.length) / edges.length));
  const edgeKeys = new Set(edges.map((edge) => frame.from[edge] * nodes.length + frame.to[edge]));
  const edgeMarks = edges.map((edge) => {
    const [from, to] = [frame.from[edge], frame.to[edge]];
    const agreement: Agreement = agreements[frame.agreements[edge]];
    const isPolar = colorMode === 'agreement' && (agreement === 'agree' || agreement === 'disagree');
    const isIntraCommunity = network.communities[from] === network.communities[to];
    const baseOpacity =
      (isPolar ? 0.85 : agreement === 'repost' || colorMode === 'community' ? 0.4 : 0.6) *
      Math.min(densityOpacity, isIntraCommunity ? 1 : interCommunityOpacity);
    return {
      from,
      to,
      isReciprocal: edgeKeys.has(to * nodes.length + from),
      width:
        Math.min(1.2, Math.max(0.8, nodeSpacing / 30)) * Math.min(2.5, Math.sqrt(Math.max(1, frame.weights[edge]))),
      color:
        colorMode === 'agreement'
          ? polarityColors[agreement]
          : isIntraCommunity
            ? getCommunityColor(to)
            : getSeriesColor(-1),
      opacity: selectedSet.size === 0 ? baseOpacity : isIncident(edge) ? 0.9 : baseOpacity / 7,
    };
  });

  return {
    snapshot,
    nodeMarks: nodeMarks.sort((a, b) => a.opacity - b.opacity || a.radius - b.radius),
    edgeMarks: edgeMarks.sort((a, b) => a.opacity - b.opacity),
    radius,
    selected,
    labelCandidates: [
      ...new Set([
        ...selected.toSorted((a, b) => radius[b] - radius[a]),
        ...rankedNodes.filter(isHighlighted),
        ...neighborhood,
      ]),
    ],
  };
}
