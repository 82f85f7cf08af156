// The catalogue of progress stages: the names that `Progress.stage` may have, and their labels.
import { type Language, listCodes } from './wording';

const defaultLabel = { en: 'Working', zh: '正在处理' };

const stages = {
  reading: { en: 'Reading', zh: '正在读取' },
  tokens: { en: 'Finding the words', zh: '正在分词' },
  sentiment: { en: 'Classifying sentiment', zh: '正在判断情感倾向' },
  links: { en: 'Linking comments', zh: '正在关联评论' },
  agreement: { en: 'Classifying agreement', zh: '正在判断赞同与反对' },
  ranks: { en: 'Ranking', zh: '正在排名' },
  threads: { en: 'Ranking each thread', zh: '正在对各帖子排名' },
  ranges: defaultLabel,
  layout: { en: 'Laying out the network', zh: '正在排布网络' },
  compare: { en: 'Running the other measures', zh: '正在计算其他指标' },
  opinions: { en: 'Grouping opinions', zh: '正在归纳观点' },
  robustness: { en: 'Varying the settings', zh: '正在检验稳健性' },
  search: { en: 'Preparing the search', zh: '正在准备搜索' },
  export: { en: 'Writing the file', zh: '正在生成文件' },
  coding: { en: 'Comparing the labels', zh: '正在比较标签' },
  orientation: { en: 'Computing semantic orientation', zh: '正在计算语义倾向' },
  training: { en: 'Training', zh: '正在训练' },
  stance: { en: 'Inferring stances', zh: '正在推断立场' },
  influence: { en: 'Following conversations', zh: '正在追踪对话' },
  permutations: { en: 'Running the permutation test', zh: '正在进行置换检验' },
  topics: { en: 'Finding topics', zh: '正在寻找主题' },
  features: { en: 'Computing author features', zh: '正在计算每个人的特征' },
  betweenness: { en: 'Measuring the network', zh: '正在计算网络指标' },
  classifiers: { en: 'Testing classifiers', zh: '正在检验分类器' },
  emotions: { en: 'Reading emotions', zh: '正在识别情绪' },
  moods: { en: 'Following moods', zh: '正在追踪情绪' },
  forecast: { en: 'Testing the forecast', zh: '正在检验预测' },
  actions: { en: 'Listing actions', zh: '正在整理行动' },
  groups: { en: 'Finding groups', zh: '正在寻找群体' },
  cases: { en: 'Sampling cases', zh: '正在选取样本' },
  learning: { en: 'Learning', zh: '正在学习' },
  partitions: { en: 'Training on partitions', zh: '正在分块学习' },
} satisfies Record<string, Record<Language, string>>;

export type ProgressStage = keyof typeof stages;
export const progressStages = listCodes(stages);

/** Returns the label of `stage` in `language`, or a generic label while no stage has been reported. */
export const formatStage = (stage: string | undefined, language: Language): string =>
  (stages[stage as ProgressStage] ?? defaultLabel)[language];
