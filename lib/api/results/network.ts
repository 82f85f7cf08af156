import type { PeriodOutput } from './common.js';

/** Of the directed network of authors. A ratio is null if its denominator is 0. */
export interface StructureOutput {
  authorCount: number;
  edgeCount: number;
  density: number | null;
  reciprocity: number | null;
  /** Freeman's, of in-degree. */
  centralization: number | null;
  /** Undirected transitivity. */
  clustering: number | null;
  modularity: number | null;
  coreSize: number;
  /** The correlation with an ideal core and periphery. */
  coreFit: number | null;
  disagreementShare: number | null;
}

export interface CentralityOutput {
  key: string;
  author: string;
  inDegree: number;
  outDegree: number;
  betweenness: number;
  closeness: number;
  eigenvector: number;
  pageRank: number;
  coreness: number;
  isCore: boolean;
}

export interface NetworkResult {
  periods: (PeriodOutput & StructureOutput)[];
  whole: StructureOutput;
  /** By descending PageRank, in the period `usersPeriod`, or in the whole scope if that is null. */
  users: CentralityOutput[];
  usersPeriod: number | null;
  /** False if betweenness and closeness were estimated from a sample. */
  isExact: boolean;
  /** What the file does not say about authors or replies, if anything. */
  caveat: string | null;
}
