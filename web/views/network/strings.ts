import type { NodeLevel } from '../../../wasm/protocol/common';
import { defineStrings, formatNumber, pluralize } from '../../toolkit';

const formatNodeCount = (count: number, level: NodeLevel): string =>
  level === 'authors' ? pluralize(count, 'person', 'people') : pluralize(count, 'comment');
const formatNodeCountZh = (count: number, level: NodeLevel): string =>
  `${formatNumber(count)} ${level === 'authors' ? '人' : '条评论'}`;

export const t = defineStrings({
  en: {
    title: 'Network',
    hint: 'Who answered whom?',
    headline: (names: string, level: NodeLevel) =>
      `Attention gathers around ${level === 'comments' ? 'comments by ' : ''}${names}.`,
    noResponses: 'No one was answered in this period.',
    unavailable: 'The network cannot be drawn.',
    empty: 'There is no network: no one answers anyone else.',
    emptyDetail: 'Links come from replies, mentions and quotations. This discussion has none.',
    agreementSummary: (edgeCount: number, agree: string, disagree: string) =>
      `Of the ${pluralize(edgeCount, 'link')} drawn, ${agree} agree and ${disagree} disagree.`,
    figure: (level: NodeLevel): string => (level === 'authors' ? 'Who answered whom' : 'Which comment answered which'),
    caption: (level: NodeLevel) =>
      `Each dot is a ${level === 'authors' ? 'person' : 'comment'}, sized by score, and each arrow points to what was answered${level === 'authors' ? '; a double arrow is two people answering each other' : ''}. Faint dots are outside the period or selection.`,
    truncationNote: (drawnNodeCount: number, linkedNodeCount: number, level: NodeLevel) =>
      `Showing ${formatNumber(drawnNodeCount)} of the ${formatNodeCount(linkedNodeCount, level)} with a link.`,
    completeExtent: (drawnNodeCount: number, level: NodeLevel) =>
      `All ${formatNodeCount(drawnNodeCount, level)} with a link are drawn.`,
    sampledExtent: (drawnNodeCount: number, linkedNodeCount: number, level: NodeLevel) =>
      `The ${formatNumber(drawnNodeCount)} drawn, of ${formatNodeCount(linkedNodeCount, level)}, are each period’s leaders and an even sample of those around them.`,
    colorMode: 'Colour shows',
    colorModes: { agreement: 'Agreement', community: 'Groups' },
    limit: 'Most dots',
    limitOption: (count: number) => `Up to ${formatNumber(count)} dots`,
    communityLabel: (name: string) => `Around ${name}`,
    otherCommunities: 'Other groups',
    topTenNodes: 'Ten highest scores',
    otherNodes: 'Others',
    structure: 'Structure of the network of authors',
    structureHelp:
      'An edge is one author replying to, mentioning or quoting another. Density is the share of possible edges; reciprocity, the share that are returned. Centralization is 1 if everyone answers one author. Disagreement is the expected share of responses that disagree. Density falls with size, so compare periods of similar size.',
    firstPeriodsOnly: (count: number) => `The first ${count} periods are listed; the export has all.`,
    play: 'Play',
    pause: 'Pause',
    zoomedNote: 'This is a close-up.',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    showAll: 'Show all',
    noWebGl: 'WebGL is not available in this browser, so the network is a still picture. Use the list to explore it.',
    seeList: 'The list after it holds the same network.',
    list: 'The network as a list',
    topEntries: 'Highest scores',
    more: (count: number) => `${formatNumber(count)} more`,
    neighborsTitle: (name: string) => `Links of ${name}`,
    incoming: 'Answered by',
    outgoing: 'Answered',
    notDrawn: 'What you selected is not among the dots.',
  },
  zh: {
    title: '网络',
    hint: '谁回应了谁？',
    headline: (names, level) => `关注集中在 ${names} ${level === 'comments' ? '的评论上' : '身上'}。`,
    noResponses: '这一时段没有人得到回应。',
    unavailable: '无法绘制网络。',
    empty: '没有网络可画：没有人回应他人。',
    emptyDetail: '连线来自回复、提及和引用，这场讨论中都没有。',
    agreementSummary: (edgeCount, agree, disagree) =>
      `图中 ${formatNumber(edgeCount)} 条连线，${agree} 表示赞同，${disagree} 表示反对。`,
    figure: (level) => (level === 'authors' ? '谁回应了谁' : '哪条评论回应了哪条'),
    caption: (level) =>
      `每个圆点是${level === 'authors' ? '一位用户' : '一条评论'}，大小表示得分；箭头指向被回应的一方${level === 'authors' ? '，互相回应时两端都有箭头' : ''}。淡色圆点不在该时段或所选范围内。`,
    truncationNote: (drawnNodeCount, linkedNodeCount, level) =>
      `有连线的共 ${formatNodeCountZh(linkedNodeCount, level)}，画出了 ${formatNodeCountZh(drawnNodeCount, level)}。`,
    completeExtent: (drawnNodeCount, level) => `有连线的 ${formatNodeCountZh(drawnNodeCount, level)}已全部画出。`,
    sampledExtent: (drawnNodeCount, linkedNodeCount, level) =>
      `从 ${formatNodeCountZh(linkedNodeCount, level)}中画出的 ${formatNodeCountZh(drawnNodeCount, level)}，是各时段的领先者及其周围的均匀抽样。`,
    colorMode: '颜色表示',
    colorModes: { agreement: '赞同与反对', community: '群体' },
    limit: '圆点上限',
    limitOption: (count) => `最多 ${formatNumber(count)} 个点`,
    communityLabel: (name) => `围绕 ${name}`,
    otherCommunities: '其他群体',
    topTenNodes: '得分前十',
    otherNodes: '其他',
    structure: '作者网络的结构',
    structureHelp:
      '一位作者回复、提及或引用另一位作者，即构成一条边。密度是实有边数占可能边数的比例，互惠性是双向边的比例。所有人都只回应同一人时，中心势为 1。反对占比是回应中表示反对的期望比例。密度随规模增大而下降，宜比较规模相近的阶段。',
    firstPeriodsOnly: (count) => `这里列出前 ${count} 个阶段，导出的表格包含全部。`,
    play: '播放',
    pause: '暂停',
    zoomedNote: '此图为局部放大。',
    zoomIn: '放大',
    zoomOut: '缩小',
    showAll: '显示全部',
    noWebGl: '此浏览器无法使用 WebGL，因此网络图是静态图片。可通过列表浏览。',
    seeList: '图后的列表包含同样的内容。',
    list: '网络列表',
    topEntries: '得分最高',
    more: (count) => `还有 ${formatNumber(count)} 项`,
    neighborsTitle: (name) => `${name} 的连线`,
    incoming: '收到回应',
    outgoing: '回应了',
    notDrawn: '所选内容不在图中。',
  },
});
