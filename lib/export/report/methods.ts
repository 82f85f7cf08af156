// Builds a methods paragraph, suitable for a paper, from the current settings.
import { version } from '../../../package.json';
import type { AnalysisSummary } from '../../../wasm/protocol/analysis';
import type { Language } from '../../messages';
import { reportStrings } from './strings';

/** `false` marks a sentence that does not apply. */
type Sentences = (string | false)[];

export const countRankedComments = ({ periods }: AnalysisSummary): number =>
  periods.reduce((sum, { commentCount }) => sum + commentCount, 0);
const roundHalfLife = ({ halfLifeHours }: AnalysisSummary): number => +halfLifeHours.toPrecision(3);
const formatCount = (count: number): string => count.toLocaleString('en');

function buildEnglishSentences(summary: AnalysisSummary): Sentences {
  const { settings, linkCounts, periods } = summary;
  const isPaperPreset = settings.preset === 'paper';
  return [
    `We analysed ${formatCount(countRankedComments(summary))} comments with Bellwether ${version}, in ${periods.length} ${periods.length === 1 ? 'period' : `periods ${reportStrings.en.cuts[settings.cut]}`}.`,
    !summary.hasTimes && 'The data had no times, so each comment was taken to follow the last by a minute.',
    `Each comment was linked to earlier ones by reply, mention or quotation (${formatCount(linkCounts.explicit)} links) and by the TF-IDF cosine similarity of their texts (${formatCount(linkCounts.implicit)} links).`,
    `Sentiment was classified automatically, by ${settings.model === null ? 'word lists' : 'a model trained on labelled texts'}.`,
    isPaperPreset
      ? 'Comments were ranked by Dynamic Opinion Rank, based on Huang, Yu and Karimi (2014): a link is positive between comments of equal sentiment and negative otherwise, scores pass along links with a damping factor of 0.85, and periods are cumulative.'
      : 'Comments were ranked by authors reached: each distinct responder counts once, whether agreeing or not, half as much for each further level of replies, and more when the comment was still being answered after much else had been said. Copied and contentless responses count for little, as do repeated responses by one person to another. A response that concedes earns extra, and all points are weighted by a classifier’s probability that the comment states an opinion. A period credits the responses written in it. The probability that a response agrees was estimated by a small neural network fitted to model-labelled replies.',
    `A response counts half after a delay of ${roundHalfLife(summary)} hours.`,
    !isPaperPreset && summary.hasLikes && settings.useLikes && 'Likes counted as further evidence.',
    `A person’s score adds up what their comments earned, and DBSCAN (radius ${settings.radius}) marked those who stand apart from the largest cluster, provided that they also drew more responses than under a null model with random reply targets (p ≤ 0.05, Bonferroni-adjusted). A lead that over 5% of resamples would overturn is reported as shared.`,
    'A leader is called endorsed or rejected when responders agreed or disagreed by at least two to one, and contested otherwise, unless most did neither. Responders are counted by expected value, and no reception is reported for fewer than three.',
    settings.corrections.length > 0 &&
      `Corrected labels overrode the automatic ones for ${formatCount(settings.corrections.length)} of the comments.`,
    settings.excluded.length > 0 && `We excluded ${settings.excluded.length} of the accounts from the ranking.`,
    settings.pseudonymSecret !== null && 'Names were replaced by pseudonyms.',
  ];
}

function buildChineseSentences(summary: AnalysisSummary): Sentences {
  const { settings, linkCounts, periods } = summary;
  const isPaperPreset = settings.preset === 'paper';
  return [
    `本研究使用 Bellwether ${version} 分析了 ${countRankedComments(summary)} 条评论，${reportStrings.zh.cuts[settings.cut]}为 ${periods.length} 个阶段。`,
    !summary.hasTimes && '数据不含时间，故视相邻评论间隔一分钟。',
    `评论之间依据回复、提及或引用（${linkCounts.explicit} 条）以及文本的 TF-IDF 余弦相似度（${linkCounts.implicit} 条）建立连接。`,
    `情感倾向由${settings.model === null ? '词表' : '以标注文本训练的模型'}自动判定。`,
    isPaperPreset
      ? '评论按动态观点排名计分，该方法基于 Huang、Yu 与 Karimi（2014）：情感倾向相同的评论之间为正向连接，否则为负向；得分沿连接传递，阻尼系数为 0.85；各阶段累计计算。'
      : '评论按触达人数排名：每位回应者不论立场只计一次，回复每深一层权重减半，隔了许多发言仍被回应的评论得分更高；复制的、无实质内容的回应，以及同一人对同一人的反复回应，权重都很低。表示被说服的回应另有加分，所有得分再按分类器判定该评论表达观点的概率加权。每个阶段只计该阶段内写下的回应。回应表示赞同的概率，由以模型标注的回复训练的小型神经网络估计。',
    `回应的权重随延迟衰减，半衰期为 ${roundHalfLife(summary)} 小时。`,
    !isPaperPreset && summary.hasLikes && settings.useLikes && '点赞作为补充证据计入。',
    `用户得分为其评论所得之和，并以 DBSCAN（半径 ${settings.radius}）标出明显有别于多数人的用户，且其所得回应须多于随机选取回复对象的零模型（p ≤ 0.05，经 Bonferroni 校正）。超过 5% 的重抽样会改变先后时，报告为共同领先。`,
    '表态的回应者中一方达到另一方的两倍时，判为受到认可或遭到反对，否则判为存在争议；多数回应者未表态时，判为“有回应，未表态”。人数按期望值计算，不足三人时不作判定。',
    settings.corrections.length > 0 && `有 ${settings.corrections.length} 条评论以更正后的标签取代了自动判定。`,
    settings.excluded.length > 0 && `有 ${settings.excluded.length} 个账号未参与排名。`,
    settings.pseudonymSecret !== null && '用户名均已替换为化名。',
  ];
}

export const buildMethodsParagraph = (summary: AnalysisSummary, language: Language): string =>
  language === 'zh'
    ? buildChineseSentences(summary).filter(Boolean).join('')
    : buildEnglishSentences(summary).filter(Boolean).join(' ');
