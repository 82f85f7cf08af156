import { defineStrings } from '../../toolkit';

export const t = defineStrings({
  en: {
    title: 'Groups',
    hint: 'How do files, platforms or regions differ?',
    by: 'Compare by',
    sentiment: 'Sentiment by group',
    opinions: 'Opinions by group',
    caption:
      'Shares of each group’s comments, with 99% confidence intervals. The difference from the other groups is tested by Fisher’s exact test, with a Bonferroni correction.',
    largestOnly: (count: number) => `The ${count} largest groups are drawn, and any that differ beyond chance.`,
    significant: 'Differs from the other groups',
    notSignificant: 'Within chance',
    leaders: 'Leaders',
    leadersTitle: 'Who led each group',
    leadersHelp:
      'Ranked by the responses and likes of the group’s own comments. These lists are not tested against chance.',
    tooFew: 'Too few responses',
    commentCount: 'Comments',
    authorCount: 'Authors',
  },
  zh: {
    title: '分组',
    hint: '不同文件、平台或地区有何差异？',
    by: '分组依据',
    sentiment: '各组的情感倾向',
    opinions: '各组的观点',
    caption: '占各组评论的比例及其 99% 置信区间。与其他组的差异采用 Fisher 精确检验，并作 Bonferroni 校正。',
    largestOnly: (count) => `图中是最大的 ${count} 个组，以及差异超出随机水平的组。`,
    significant: '与其他组有显著差异',
    notSignificant: '未超出随机水平',
    leaders: '意见领袖',
    leadersTitle: '各组的意见领袖',
    leadersHelp: '按本组评论的回应和点赞排名。这些名单未作显著性检验。',
    tooFew: '回应太少',
    commentCount: '评论数',
    authorCount: '作者数',
  },
});
