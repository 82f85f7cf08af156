import { defineStrings, formatNumber, pluralize } from '../../toolkit';

export const t = defineStrings({
  en: {
    title: 'Comments',
    sentimentSummary: (count: number, filtered: boolean, positive: string, negative: string) =>
      `Of ${pluralize(count, filtered ? 'matching comment' : 'comment')}, ${positive} read as positive and ${negative} as negative.`,
    noMatches: 'No comment matches.',
    detail: 'Choose a comment to see it in its exchange, and what it earned.',
    searchPlaceholder: 'Search words, "phrases", names',
    anySentiment: 'Any sentiment',
    anyAgreement: 'Any agreement',
    agreement: 'Agreement',
    sentiment: 'Sentiment',
    author: 'Author',
    time: 'Time',
    order: 'Order',
    responses: 'Responses',
    unanswered: 'No response',
    filterByAuthor: (name: string) => `Only by ${name}`,
  },
  zh: {
    title: '评论',
    sentimentSummary: (count, filtered, positive, negative) =>
      `${filtered ? '符合条件的 ' : ''}${formatNumber(count)} 条评论中，${positive} 为正面，${negative} 为负面。`,
    noMatches: '没有符合条件的评论。',
    detail: '选择一条评论，可查看它的上下文和得分来源。',
    searchPlaceholder: '搜索词语、"短语"或用户名',
    anySentiment: '任何情感倾向',
    anyAgreement: '任何态度',
    agreement: '态度',
    sentiment: '情感倾向',
    author: '作者',
    time: '时间',
    order: '顺序',
    responses: '回应',
    unanswered: '无人回应',
    filterByAuthor: (name) => `只看 ${name}`,
  },
});
