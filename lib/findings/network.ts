// Names and formats the network measures, for the page and the command line.
import type { AnalysisSummary } from '../../wasm/protocol/analysis';
import type { AuthorCentrality, NetworkStructure } from '../../wasm/protocol/network-statistics';
import type { Language } from '../messages';
import { formatMissingData, formatReplyCoverage } from './coverage';
import { formatDecimal } from './effect';

export interface MeasureDefinition<Name> extends Record<Language, string> {
  name: Name;
  /** The number of decimals shown. */
  digits: number;
}

export const structureMeasures: MeasureDefinition<keyof NetworkStructure>[] = [
  { name: 'authorCount', digits: 0, en: 'Authors', zh: '作者数' },
  { name: 'edgeCount', digits: 0, en: 'Edges', zh: '边数' },
  { name: 'density', digits: 4, en: 'Density', zh: '密度' },
  { name: 'reciprocity', digits: 3, en: 'Reciprocity', zh: '互惠性' },
  { name: 'centralization', digits: 3, en: 'Centralization', zh: '中心势' },
  { name: 'clustering', digits: 3, en: 'Clustering', zh: '聚类系数' },
  { name: 'modularity', digits: 3, en: 'Modularity', zh: '模块度' },
  { name: 'coreSize', digits: 0, en: 'Core size', zh: '核心人数' },
  { name: 'coreFit', digits: 3, en: 'Core fit', zh: '核心拟合度' },
  { name: 'disagreementShare', digits: 3, en: 'Disagreement', zh: '反对占比' },
];

export type CentralityName = Exclude<keyof AuthorCentrality, 'author' | 'isCore'>;

export const centralityMeasures: MeasureDefinition<CentralityName>[] = [
  { name: 'inDegree', digits: 0, en: 'In-degree', zh: '入度' },
  { name: 'outDegree', digits: 0, en: 'Out-degree', zh: '出度' },
  { name: 'betweenness', digits: 1, en: 'Betweenness', zh: '中介中心性' },
  { name: 'closeness', digits: 3, en: 'Closeness', zh: '接近中心性' },
  { name: 'eigenvector', digits: 3, en: 'Eigenvector', zh: '特征向量中心性' },
  { name: 'pageRank', digits: 4, en: 'PageRank', zh: 'PageRank' },
  { name: 'coreness', digits: 0, en: 'Coreness', zh: '核数' },
];

/** Formats a small positive `value` with two significant digits, so that a large network's density is not shown as 0. */
export function formatMeasure(value: number | null, digits: number): string {
  if (value === null) return '–';
  const isRoundedAway = digits > 3 && value > 0 && value < 10 ** (1 - digits);
  return formatDecimal(value, isRoundedAway ? 1 - Math.floor(Math.log10(value)) : digits);
}

/** Returns what the file does not say about authors or replies, or null. */
export const formatNetworkCaveat = ({ coverage }: AnalysisSummary, language: Language): string | null =>
  formatMissingData(coverage, ['authors', 'replies'], language) ?? formatReplyCoverage(coverage, language);

export const sampledCentralityNotes: Record<Language, string> = {
  en: 'Betweenness and closeness are estimated from a sample, because the network is large.',
  zh: '网络较大，中介中心性和接近中心性为抽样估计值。',
};
