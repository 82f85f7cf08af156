import { strings, wordCodes, wordStages } from '../../toolkit';

export const t = strings({
  en: {
    title: 'Check the coding',
    hint: 'Compare its labels with people’s',
    invitation: 'Would people label these comments as Bellwether does?',
    why: 'Tone and agreement are judged automatically. Before you publish, or as a class exercise, have people label a sample without seeing the answers.',
    finding: (verdicts: string[]) => `Bellwether’s labels match people’s ${verdicts.join(' and ')}.`,
    on: (strength: string, question: string, alpha: string) =>
      `${strength} on ${question.toLowerCase()} (α = ${alpha})`,
    strengths: { good: 'well', fair: 'fairly well', poor: 'only weakly', none: 'no better than chance' },
    noAlpha: 'These labels are too few, or too alike, to measure.',
    scale:
      'Krippendorff’s α is 1 for perfect agreement and 0 for chance. By convention, 0.8 is reliable and 0.67 supports tentative conclusions. Your own corrections are left out of the comparison.',
    draw: '1. Draw a sample',
    drawHelp: 'The sheet shows texts only: no authors, likes or answers. The same seed draws the same sample.',
    sizes: { comments: 'Comments', pairs: 'Reply pairs', seed: 'Seed' },
    saveSheet: 'Save for Excel',
    saveCsv: 'Save as CSV',
    collect: '2. Bring back the labels',
    collectHelp: 'Each person fills in the column “label” of their own copy. Rows may be sorted or left blank.',
    add: 'Add filled-in sheets',
    labelled: (count: number) => `${count} labelled`,
    remove: (name: string) => `Remove ${name}`,
    questions: { tone: 'Tone', agreement: 'Agreement' },
    compared: 'Bellwether against',
    allCoders: 'All coders',
    items: 'Items',
    same: 'Same',
    interval: '95% interval',
    amongCoders: (alpha: string, items: number) => `Among themselves, the coders reach α = ${alpha} on ${items} items.`,
    matrix: 'Where they differ',
    bellwetherSaid: 'Bellwether said',
    theySaid: 'They said',
    differences: (count: number) => `Read ${count} that most coders labelled differently`,
    verdicts: (theirs: string, ours: string) => `People: ${theirs}. Bellwether: ${ours}.`,
  },
  zh: {
    title: '核对编码',
    hint: '与人工标注比一比',
    invitation: '换成人来标注，结果会和 Bellwether 一样吗？',
    why: '语气与赞同都是自动判定的。发表之前，或作为课堂练习，可请人在看不到答案的情况下标注一份样本。',
    finding: (verdicts) => `Bellwether 与人工标注相比：${verdicts.join('，')}。`,
    on: (strength, question, alpha) => `${question}${strength}（α = ${alpha}）`,
    strengths: { good: '高度一致', fair: '较为一致', poor: '一致性较弱', none: '不比随机更一致' },
    noAlpha: '标签太少或全都相同，无法计算。',
    scale:
      'Krippendorff α 为 1 表示完全一致，0 表示与随机无异。按惯例，达到 0.8 为可靠，达到 0.67 可得出初步结论。你自己的更正不参与比较。',
    draw: '1. 抽取样本',
    drawHelp: '表中只有文本，不含作者、点赞和答案。种子相同，样本就相同。',
    sizes: { comments: '评论数', pairs: '回复对数', seed: '随机种子' },
    saveSheet: '保存为 Excel',
    saveCsv: '保存为 CSV',
    collect: '2. 导入标注',
    collectHelp: '每人在自己那份的“label”列中作答。各行可以重新排序，也可以留空。',
    add: '添加填好的表格',
    labelled: (count) => `已标注 ${count} 项`,
    remove: (name) => `移除 ${name}`,
    questions: { tone: '语气', agreement: '赞同判定' },
    compared: '比较对象',
    allCoders: '全部编码员',
    items: '项数',
    same: '相同',
    interval: '95% 区间',
    amongCoders: (alpha, items) => `编码员彼此之间在 ${items} 项上的 α = ${alpha}。`,
    matrix: '分歧在哪里',
    bellwetherSaid: 'Bellwether 的判定',
    theySaid: '人工标注',
    differences: (count) => `查看 ${count} 项与多数编码员不同的判定`,
    verdicts: (theirs, ours) => `人工：${theirs}。Bellwether：${ours}。`,
  },
});

wordStages({ coding: { en: 'Comparing the labels', zh: '正在比较标签' } });
wordCodes({
  unknown_item: {
    zh: ({ file, row, item }) => `${file} 第 ${row} 行：“${item}”不属于这场讨论。请打开抽样时所用的讨论。`,
  },
  unknown_label: {
    zh: ({ file, row, label, question }) =>
      `${file} 第 ${row} 行：“${label}”不是${question === 'tone' ? '正面、中性、负面' : '赞同、不明确、反对'}之一。`,
  },
  conflicting_labels: {
    zh: ({ file, row, item }) =>
      `${file} 第 ${row} 行：${item} 在前面已有不同的标签。若由两人标注，请在“coder”列中写明。`,
  },
  no_labels: { zh: ({ file }) => `${file} 的“label”列是空的。` },
});
