import type { NodeLevel, PeriodParams } from './common';

export interface NetworkParams {
  level: NodeLevel;
  /** The maximum node count, at most 20,000. */
  limit: number;
}

/** The displayed nodes, as columns. Their positions are the same in every period. */
export interface NetworkLayout {
  /** Each node's author or comment index, in rank order over the whole scope. */
  indexes: Int32Array;
  /** Each node's author, or -1. */
  authors: Int32Array;
  names: (string | null)[];
  /** The beginning of each comment; empty at the author level. */
  texts: string[];
  x: Float32Array;
  y: Float32Array;
  /** Numbered from 0 in descending order of size in the whole network. */
  communities: Int32Array;
  /** The number of nodes with an edge, displayed or not. */
  linkedNodeCount: number;
}

/** One period of a `NetworkLayout`. */
export interface NetworkFrame {
  /** By node. */
  scores: Float32Array;
  /** By node: 1 if it wrote, was written or received a response in the period. */
  active: Uint8Array;
  /** By edge: the responding node, and the node responded to. */
  from: Int32Array;
  to: Int32Array;
  weights: Float32Array;
  /** By edge: an index into `agreements`. */
  agreements: Uint8Array;
  /** The number of edges in the period, displayed or not. */
  totalEdgeCount: number;
}

export interface NetworkRequests {
  getNetworkLayout: { params: NetworkParams; result: NetworkLayout };
  getNetworkFrame: { params: NetworkParams & PeriodParams; result: NetworkFrame };
}
