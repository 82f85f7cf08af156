// core/queries/network_statistics.hpp defines the measures. A ratio is null if its denominator is 0.
import type { Author, PeriodParams } from './common';

export interface NetworkStructure {
  authorCount: number;
  edgeCount: number;
  density: number | null;
  reciprocity: number | null;
  centralization: number | null;
  clustering: number | null;
  modularity: number | null;
  coreSize: number;
  coreFit: number | null;
  disagreementShare: number | null;
}

export interface AuthorCentrality {
  author: Author;
  inDegree: number;
  outDegree: number;
  betweenness: number;
  closeness: number;
  eigenvector: number;
  pageRank: number;
  coreness: number;
  isCore: boolean;
}

export interface Centralities {
  /** By descending PageRank. */
  rows: AuthorCentrality[];
  authorCount: number;
  /** False if betweenness and closeness were estimated from a sample. */
  isExact: boolean;
}

export interface NetworkStatisticsRequests {
  getNetworkStructure: {
    params: Record<string, never>;
    result: { periods: NetworkStructure[]; whole: NetworkStructure };
  };
  getCentralities: { params: PeriodParams & { offset: number; limit: number }; result: Centralities };
}
