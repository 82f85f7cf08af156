import type { Language } from '../messages';
import { formatCount, pluralize } from './wording';

const en = {
  title: 'What people think',
  numbered: (number: number) => `Opinion ${number}`,
  noGroups: 'The comments form no groups of opinion.',
  noGroupsReason: 'They are too few, or no more alike than the same words shuffled among them.',
  allDismissed: 'No opinion is left after your changes.',
  headline: (count: number) => `The comments form ${pluralize(count, 'group')} of opinion.`,
  coverage: (groupedCount: number, total: number) =>
    `${formatCount(groupedCount)} of ${pluralize(total, 'comment')} belong to one; the rest state no opinion or fit no group.`,
  manyThreads: 'Across unrelated threads, the groups tend to be subjects. Choose one thread for finer groups.',
  largestOnly: (count: number) => `Shown: the ${count === 1 ? '' : `${formatCount(count)} `}largest.`,
  people: (count: number) => pluralize(count, 'person', 'people'),
  comments: (count: number) => pluralize(count, 'comment'),
  led: (names: string[]) => `Led by ${names.join(' and ')}.`,
  receptions: {
    endorsed: 'Those who answered mostly agreed.',
    contested: 'Those who answered were divided.',
    rejected: 'Those who answered mostly disagreed.',
    neutral: 'Most who answered neither agreed nor disagreed.',
  },
  firstVoiced: (name: string) => `First voiced by ${name}.`,
  adopted: (count: number) => `${pluralize(count, 'person', 'people')} took it up after answering it.`,
  opposed: (number: number) => `Opposes opinion ${number}.`,
  changesTitle: 'Who changed their mind',
  noChanges: 'No one was seen to move to an opposing opinion.',
  moved: (name: string, from: number, to: number) => `${name} moved from opinion ${from} to opinion ${to}.`,
  promptAuthor: (name: string) => `${name} posted the prompt.`,
  promptResponses: (agree: number, disagree: number, neutral: number) =>
    `About ${formatCount(agree)} answered for and ${formatCount(disagree)} against; ${formatCount(neutral)} were unclear.`,
  chartTitle: 'Each opinion’s share of the comments, and who led it',
  chartCaption:
    'Bars show the share of a period’s comments that voice the opinion, on a common scale. The name is that of the author whose comments in the opinion earned the most points in the period.',
  period: (number: number) => `Period ${number}`,
};

const zh: typeof en = {
  title: '大家怎么看',
  numbered: (number) => `观点 ${number}`,
  noGroups: '这些评论没有形成成组的观点。',
  noGroupsReason: '评论太少，或者彼此的相似程度不高于把词语随机打乱后的水平。',
  allDismissed: '经你修改后，没有剩下任何观点。',
  headline: (count) => `这些评论形成了 ${formatCount(count)} 种观点。`,
  coverage: (groupedCount, total) =>
    `${formatCount(total)} 条评论中有 ${formatCount(groupedCount)} 条归入其中，其余没有表达观点或不属于任何一组。`,
  manyThreads: '帖子互不相关时，分组往往只是各帖子的主题。选择一个帖子可得到更细的分组。',
  largestOnly: (count) => `这里只列出最大的 ${formatCount(count)} 种。`,
  people: (count) => `${formatCount(count)} 人`,
  comments: (count) => `${formatCount(count)} 条评论`,
  led: (names) => `由 ${names.join(' 和 ')} 引领。`,
  receptions: {
    endorsed: '回应者多数赞同。',
    contested: '回应者意见分歧。',
    rejected: '回应者多数反对。',
    neutral: '多数回应者没有表态。',
  },
  firstVoiced: (name) => `最早由 ${name} 提出。`,
  adopted: (count) => `${formatCount(count)} 人在回应之后也表达了这一观点。`,
  opposed: (number) => `与观点 ${number} 对立。`,
  changesTitle: '谁改变了看法',
  noChanges: '没有发现转向对立观点的人。',
  moved: (name, from, to) => `${name} 从观点 ${from} 转向了观点 ${to}。`,
  promptAuthor: (name) => `${name} 发布了主帖。`,
  promptResponses: (agree, disagree, neutral) =>
    `直接回应者中约 ${formatCount(agree)} 人赞同，${formatCount(disagree)} 人反对，${formatCount(neutral)} 人不明确。`,
  chartTitle: '各观点在评论中的占比及其意见领袖',
  chartCaption: '柱形表示该阶段表达这一观点的评论占比，各行比例尺相同。所标姓名是该阶段凭这一观点得分最高的作者。',
  period: (number) => `阶段 ${number}`,
};

export const opinionStrings: Record<Language, typeof en> = { en, zh };
