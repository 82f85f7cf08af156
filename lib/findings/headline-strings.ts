import type { Language } from '../messages';
import { formatCount, pluralize } from './wording';

const en = {
  withPeriod: (periodLabel: string, sentence: string) => `${periodLabel}: ${sentence}`,
  listNames: (names: string[], hasMore: boolean) =>
    hasMore
      ? `${names.join(', ')} and others`
      : [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and '),
  noAuthors: 'Leaders cannot be named.',
  noReplies: 'Leaders cannot be determined.',
  noLeader: 'No clear leader.',
  led: (name: string, isWholeScope: boolean) => `${name} led${isWholeScope ? ' the discussion' : ''}`,
  ledThroughout: (name: string) => `${name} led from start to finish`,
  receptionClauses: {
    endorsed: ', and people agreed with them.',
    contested: ', and divided opinion.',
    rejected: ', but people disagreed with them.',
    neutral: ', and most neither agreed nor disagreed.',
    none: '.',
  },
  shared: (names: string) => `${names} shared the lead.`,
  jointly: (names: string) => `${names} jointly`,
  succession: ([first, ...later]: string[]) => `The lead passed from ${first} to ${later.join(', then to ')}.`,
  manyChanges: (changeCount: number, first: string, last: string) =>
    `The lead changed hands ${formatCount(changeCount)} times, from ${first} at first to ${last} in the end.`,
  periodLeader: (names: string, count: number, total: number) =>
    `${names} led in ${formatCount(count)} of ${pluralize(total, 'period')}; no one led overall.`,
  threadLeaders: 'Threads had their own leaders; no one led overall.',

  tooFew: (count: number) =>
    count === 0
      ? 'No one was answered.'
      : `Only ${pluralize(count, 'person', 'people')} answered anyone: too few to tell.`,
  topShare: (name: string, share: string, isOverall: boolean) =>
    `${isOverall ? 'Over all periods, ' : ''}${name} came first with ${share} of the points`,
  responders: (count: number) => (count > 0 ? ` and responses from ${pluralize(count, 'person', 'people')}.` : '.'),
  responseTest: (name: string, observed: number, expected: string) =>
    `${name} drew ${pluralize(observed, 'direct response')}, where chance would give ${expected}.`,
  likeTest: (name: string) => `${name} drew more likes than chance would give.`,
  withinChance: 'For someone who wrote as much, chance could explain that.',
  notSeparated: 'That is not far enough ahead of the others to stand apart.',
  uncertainOrder: 'The scores at the top are too close to put in order.',
  threadTurnover: 'The leader changes between periods only as threads come and go.',
};

const zh: typeof en = {
  withPeriod: (periodLabel, sentence) => `${periodLabel}：${sentence}`,
  listNames: (names, hasMore) => `${names.join('、')}${hasMore ? ' 等人' : ''}`,
  noAuthors: '无法指出意见领袖。',
  noReplies: '无法判断意见领袖。',
  noLeader: '没有明显的意见领袖。',
  led: (name, isWholeScope) => `${name} 引领了${isWholeScope ? '这场' : ''}讨论`,
  ledThroughout: (name) => `${name} 自始至终引领讨论`,
  receptionClauses: {
    endorsed: '，并得到多数人赞同。',
    contested: '，但大家意见分歧。',
    rejected: '，但遭到多数人反对。',
    neutral: '，多数回应没有表态。',
    none: '。',
  },
  shared: (names) => `${names} 共同领先。`,
  jointly: (names) => `${names}（并列）`,
  succession: ([first, ...later]) => `讨论先由 ${first} 引领，随后转向 ${later.join('，再转向 ')}。`,
  manyChanges: (changeCount, first, last) =>
    `意见领袖更替了 ${formatCount(changeCount)} 次，起初是 ${first}，最后是 ${last}。`,
  periodLeader: (names, count, total) =>
    `${names} 在 ${formatCount(total)} 个阶段中的 ${formatCount(count)} 个领先；总体上没有意见领袖。`,
  threadLeaders: '各帖子有各自的意见领袖，总体上无人领先。',

  tooFew: (count) => (count === 0 ? '没有人得到回应。' : `只有 ${count} 人回应过别人，人数太少，无法判断。`),
  topShare: (name, share, isOverall) => `${isOverall ? '综合所有阶段，' : ''}${name} 排名第一，占总分的 ${share}`,
  responders: (count) => (count > 0 ? `，有 ${formatCount(count)} 人直接回应。` : '。'),
  responseTest: (name, observed, expected) =>
    `${name} 得到 ${formatCount(observed)} 次直接回应，随机情形下约为 ${expected} 次。`,
  likeTest: (name) => `${name} 得到的点赞多于随机水平。`,
  withinChance: '考虑到其发言量，这可能只是偶然。',
  notSeparated: '与其他人的差距不足以脱颖而出。',
  uncertainOrder: '前几名的得分太接近，无法确定先后。',
  threadTurnover: '各阶段领先者不同，只是因为帖子的更替。',
};

export const headlineStrings: Record<Language, typeof en> = { en, zh };
