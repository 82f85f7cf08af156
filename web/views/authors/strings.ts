import { defineStrings, formatNumber, pluralize } from '../../toolkit';

export const t = defineStrings({
  en: {
    title: 'People',
    hint: 'Who wrote, and who was answered?',
    outlierSummary: (outlierCount: number, authorCount: number) =>
      outlierCount === 0
        ? `No one stands apart among these ${pluralize(authorCount, 'person', 'people')}.`
        : `${formatNumber(outlierCount)} of ${pluralize(authorCount, 'person', 'people')} ${outlierCount === 1 ? 'stands' : 'stand'} apart from the largest cluster.`,
    unansweredSummary: (unanswered: number, activeAuthorCount: number, share: string) =>
      unanswered === 0
        ? 'Everyone who wrote got a response.'
        : `${formatNumber(unanswered)} of the ${formatNumber(activeAuthorCount)} who wrote (${share}) got no response.`,
    unansweredUnknown: (reason: string) => `${reason} Who got no response is therefore unknown.`,
    showUnanswered: 'See who',
    noAuthors: 'No comment here has an author.',
    xFeature: 'Across the chart',
    radiusHelp: (clusterCount: number) =>
      `People closer than the radius join one cluster, which now makes ${pluralize(clusterCount, 'cluster')}. Those who far outscore the largest, and draw more responses than chance would give, stand apart. The radius changes no one’s rank.`,
    allAuthors: 'Everyone',
    tableTitle: 'Person by person',
    filter: 'Show',
    unanswered: 'No response',
    unansweredHelp: 'No one else replied to, mentioned or quoted anything that these people wrote in the period.',
    searchPlaceholder: 'Search by name',
    commentCount: 'Wrote',
    responsesGiven: 'Answered others',
    responsesReceived: 'Responses',
    responders: 'Responders',
    agreed: 'Agreed',
    disagreed: 'Disagreed',
  },
  zh: {
    title: '用户',
    hint: '谁发了言，谁得到了回应？',
    outlierSummary: (outlierCount, authorCount) =>
      `${formatNumber(authorCount)} 人中，${outlierCount === 0 ? '没有人' : `有 ${formatNumber(outlierCount)} 人`}脱颖而出。`,
    unansweredSummary: (unanswered, activeAuthorCount, share) =>
      unanswered === 0
        ? '每位发言者都得到了回应。'
        : `${formatNumber(activeAuthorCount)} 位发言者中，${formatNumber(unanswered)} 人（${share}）没有得到任何回应。`,
    unansweredUnknown: (reason) => `${reason}因此无法知道谁没有得到回应。`,
    showUnanswered: '查看名单',
    noAuthors: '这里的评论都没有作者。',
    xFeature: '横轴',
    radiusHelp: (clusterCount) =>
      `距离小于半径的人归为一簇，现有 ${formatNumber(clusterCount)} 个簇。得分远高于最大的簇、且所得回应多于随机水平的人即脱颖而出。半径不影响名次。`,
    allAuthors: '所有人',
    tableTitle: '逐人查看',
    filter: '显示',
    unanswered: '无人回应',
    unansweredHelp: '这些人在该阶段写下的内容，没有被其他人回复、提及或引用。',
    searchPlaceholder: '按用户名搜索',
    commentCount: '发言',
    responsesGiven: '回应他人',
    responsesReceived: '收到回应',
    responders: '回应者',
    agreed: '赞同',
    disagreed: '反对',
  },
});
