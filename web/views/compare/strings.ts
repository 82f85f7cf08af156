import type { NodeLevel } from '../../../wasm/protocol/common';
import { defineStrings } from '../../toolkit';

const englishLevelNames: Record<NodeLevel, string> = { authors: 'people', comments: 'comments' };
const chineseLevelNames: Record<NodeLevel, string> = { authors: '用户', comments: '评论' };

export const t = defineStrings({
  en: {
    title: 'Compare',
    hint: 'Do other measures pick the same leaders?',
    first: (name: string, level: NodeLevel, firstRankCount: number, measureCount: number) =>
      `${level === 'comments' ? `A comment by ${name}` : name} comes first by ${firstRankCount === measureCount ? 'all' : `${firstRankCount} of`} ${measureCount} measures.`,
    noConsensus: 'The measures disagree on what comes first.',
    nothing: 'There is nothing to rank here.',
    bestAtLikes: (measures: string, level: NodeLevel) =>
      `Best at finding the most-liked ${englishLevelNames[level]} here: ${measures}.`,
    noLikes: 'With no likes to test them against, the measures can only be set side by side.',
    unavailable: (measures: string) => `Left out for lack of data: ${measures}.`,
    ranks: 'Rank by each measure',
    otherTopRows: 'In the top three only by another measure',
    legend: 'Stronger colour is nearer the top; = marks a tie, and a dash no score.',
    usesLikes: 'In this table “Authors reached” counts likes.',
    figure: (level: NodeLevel) =>
      `How well each finds the most-liked ${englishLevelNames[level]}, without seeing the likes`,
    axis: 'NDCG@10 (1 is a perfect top ten)',
    caption: (level: NodeLevel) =>
      `“Authors reached” is recomputed here without likes. ${level === 'comments' ? 'Threads of 80 comments or more are tested one by one, and averaged. ' : ''}Likes are only a proxy for influence, and one discussion is a small test.`,
    glossary: 'What each measure counts',
    names: {
      default: 'Authors reached',
      paper: 'Dynamic Opinion Rank',
      earliest: 'Earliest',
      replies: 'Replies',
      pageRank: 'PageRank',
      authority: 'HITS',
      leaderRank: 'LeaderRank',
      likes: 'Likes',
    },
    descriptions: {
      default:
        'Bellwether’s default: how many different authors responded, agreeing or not. Copies and repeated responses add little.',
      paper: 'Huang, Yu and Karimi (2014): responses of the same sentiment raise a score, and the others lower it.',
      earliest: 'Who wrote first.',
      replies: 'The number of direct replies.',
      pageRank: 'Being answered by those who are themselves answered.',
      authority: 'Being answered by those who also answer other authorities.',
      leaderRank: 'Like PageRank, but those who answer many pass on more of their score.',
    },
  },
  zh: {
    title: '比较',
    hint: '其他指标会选出同样的意见领袖吗？',
    first: (name, level, firstRankCount, measureCount) =>
      `${measureCount} 种指标中，${firstRankCount === measureCount ? '全部' : `有 ${firstRankCount} 种`}把 ${name} ${level === 'comments' ? '的一条评论' : ''}排在第一。`,
    noConsensus: '各指标排出的第一名并不一致。',
    nothing: '这里没有可排名的内容。',
    bestAtLikes: (measures, level) => `在这里，最能找出高赞${chineseLevelNames[level]}的是：${measures}。`,
    noLikes: '没有点赞数据可供检验，只能并列比较各指标。',
    unavailable: (measures) => `因缺少数据而未列出：${measures}。`,
    ranks: '各指标下的名次',
    otherTopRows: '仅在其他指标下进入前三',
    legend: '颜色越浓，名次越靠前；= 表示并列，横线表示没有得分。',
    usesLikes: '此表中的“触达人数”计入了点赞。',
    figure: (level) => `不看点赞，各指标能否找出高赞${chineseLevelNames[level]}`,
    axis: 'NDCG@10（1 表示前十名完全正确）',
    caption: (level) =>
      `此处的“触达人数”已去掉点赞重新计算。${level === 'comments' ? '评论数不少于 80 的帖子逐个检验后取平均。' : ''}点赞只是影响力的替代指标，一场讨论的检验也很有限。`,
    glossary: '各指标的含义',
    names: {
      default: '触达人数',
      paper: '动态观点排名',
      earliest: '最早发言',
      replies: '回复数',
      pageRank: 'PageRank',
      authority: 'HITS',
      leaderRank: 'LeaderRank',
      likes: '点赞',
    },
    descriptions: {
      default: '触及了多少不同的人，不论赞同与否。复制粘贴和反复争吵加分很少。',
      paper: 'Huang、Yu 和 Karimi（2014）：情感倾向相同的回应加分，其余减分。',
      earliest: '谁最先发言。',
      replies: '直接回复的数量。',
      pageRank: '回应者本身得到的回应越多，得分越高。',
      authority: '回应者也回应了其他权威，得分就高。',
      leaderRank: '与 PageRank 类似，但回应多的人会传出更多的分数。',
    },
  },
});
