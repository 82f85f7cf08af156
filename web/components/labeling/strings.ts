import { formatNumber, plural, strings, wordCodes } from '../../toolkit';

export const t = strings({
  en: {
    start: 'Start labelling',
    resume: 'Label more',
    review: 'Review',
    stop: 'Stop',
    skip: 'Skip',
    back: 'Back',
    remove: 'Remove label',
    import: 'Import CSV',
    export: 'Export CSV',
    clear: 'Clear all',
    restore: 'Bring them back',
    finished: 'Nothing is left to label.',
    imported: (count: number) => `Imported ${plural(count, 'label')}.`,
    rows: (_count: number, rows: number[]) => `See row ${rows.join(', ')}.`,
  },
  zh: {
    start: '开始标注',
    resume: '继续标注',
    review: '复查',
    stop: '结束',
    skip: '跳过',
    back: '上一条',
    remove: '删除标注',
    import: '导入 CSV',
    export: '导出 CSV',
    clear: '全部清除',
    restore: '恢复',
    finished: '没有可标注的了。',
    imported: (count) => `已导入 ${formatNumber(count)} 条标注。`,
    rows: (count, rows) => `（共 ${formatNumber(count)} 行；见第 ${rows.join('、')} 行）`,
  },
});

wordCodes({
  no_label: { zh: () => '已略去没有标注的行。' },
  no_labelled_text: { zh: () => '已略去没有文本的行。' },
  unknown_label: { zh: ({ row, label, allowed }) => `第 ${row} 行的标注是“${label}”。请使用 ${allowed} 之一。` },
  conflicting_labels: {
    zh: ({ first, second }) => `第 ${first} 行与第 ${second} 行对同一对象的标注不同，请删去其一。`,
  },
  unknown_comments: { zh: () => '已略去不在本讨论中的评论的标注。' },
  unknown_names: { zh: ({ examples }) => `已略去不在本讨论中的名字，例如 ${examples}。` },
  shared_names: { zh: ({ examples }) => `已略去多人同名的名字（请改用其标识），例如 ${examples}。` },
  no_known_names: { zh: ({ examples }) => `这些名字都不在本讨论中：${examples}。` },
});
