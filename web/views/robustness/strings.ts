import { defineStrings } from '../../toolkit';

export const t = defineStrings({
  en: {
    title: 'Robustness',
    hint: 'Do the leaders hold under other settings?',
    figure: 'Each period’s top three, ranked again with one setting varied',
    caption:
      'Each cell is a rank; a dash is no score. An earlier or later period has both boundaries moved by a fifth of its comments.',
    busiestOnly: (count: number) => `The ${count} periods with the most comments are shown.`,
    current: 'As set',
    period: (number: number) => `Period ${number}`,
    shifts: { held: 'Same rank or better', near: 'One or two ranks lower', fell: 'Lower still' },
  },
  zh: {
    title: '稳健性',
    hint: '换一种设置，意见领袖还是他们吗？',
    figure: '各阶段的前三名：每次变动一项设置后的名次',
    caption: '格内数字是名次，横线表示没有得分。阶段前移或后移，指起止点都移动该阶段评论数的五分之一。',
    busiestOnly: (count) => `图中是评论最多的 ${count} 个阶段。`,
    current: '当前设置',
    period: (number) => `阶段 ${number}`,
    shifts: { held: '名次不变或上升', near: '下降一至两名', fell: '下降更多' },
  },
});
