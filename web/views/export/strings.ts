import { strings, wordCodes, wordStages } from '../../toolkit';

export const t = strings({
  en: {
    title: 'Take away',
    finding: 'Save the findings, the data behind them, or your work so far.',
    realNames: 'These files will hold people’s real names. To share them, switch on “Hide names” first.',
    pseudonyms:
      'These files will hold pseudonyms in place of names. A text can still be searched for online, so quote with care.',
    report: 'Report',
    reportHelp: 'The chart, each period’s leaders, the settings and a methods paragraph, in one page that prints well.',
    saveReport: 'Save the report',
    tables: 'Tables',
    tablesHelp: 'One workbook for Excel holds all five tables. For R, Python or SPSS, take them one at a time as CSV.',
    saveWorkbook: 'Save the workbook',
    tableNames: { leaders: 'Leaders', periods: 'Periods', people: 'People', comments: 'Comments', links: 'Links' },
    saveCsv: (table: string) => `${table} as CSV`,
    network: 'Network',
    networkHelp: 'Who answered whom, with scores and agreement, for Gephi, Cytoscape or igraph.',
    nodes: 'Nodes',
    saveAs: (format: string) => `Save as ${format}`,
    project: 'Project',
    projectHelp:
      'The comments with your settings, words, corrections and labels. Drop it on this page to carry on. The page itself remembers none of them.',
    projectUnderPseudonyms:
      'The real names cannot be recovered from it. For your own copy, switch off “Hide names” first.',
    saveProject: 'Save the project',
    saved: (name: string) => `Saved ${name}.`,
    invented: 'This is an invented sample discussion.',
    methods: 'Methods, for your paper',
    charts: 'To save a chart, use the SVG and PNG buttons beside its title.',
  },
  zh: {
    title: '导出',
    finding: '保存分析结果、背后的数据，或目前的工作进度。',
    realNames: '导出的文件含有真实用户名。如需分享，请先开启“隐藏姓名”。',
    pseudonyms: '导出的文件将以化名代替用户名。评论原文仍可能在网上被搜到，引用时请留意。',
    report: '报告',
    reportHelp: '图表、各时段的领袖、设置和一段方法说明，合为一个适合打印的网页。',
    saveReport: '保存报告',
    tables: '表格',
    tablesHelp: 'Excel 工作簿包含全部五张表。若使用 R、Python 或 SPSS，可逐张保存为 CSV。',
    saveWorkbook: '保存工作簿',
    tableNames: { leaders: '领袖', periods: '时段', people: '用户', comments: '评论', links: '连接' },
    saveCsv: (table) => `${table}（CSV）`,
    network: '网络',
    networkHelp: '谁回应了谁，附得分与赞同情况，可用 Gephi、Cytoscape 或 igraph 打开。',
    nodes: '节点',
    saveAs: (format) => `保存为 ${format}`,
    project: '项目',
    projectHelp: '评论连同你的设置、词语、更正和标签。把它拖入本页即可继续。页面本身不会记住这些内容。',
    projectUnderPseudonyms: '真实用户名无法从中还原。如需自留一份，请先关闭“隐藏姓名”。',
    saveProject: '保存项目',
    saved: (name) => `已保存 ${name}。`,
    invented: '这是一场虚构的示例讨论。',
    methods: '可写入论文的方法说明',
    charts: '如需保存图表，请使用其标题旁的 SVG 和 PNG 按钮。',
  },
});

wordStages({ export: { en: 'Writing the file', zh: '正在生成文件' } });
wordCodes({
  project_damaged: { zh: () => '项目文件已损坏：它不完整，或在保存后被改动过。' },
  project_too_new: { zh: () => '这个项目由更新版本的 Bellwether 保存，请升级后再打开。' },
});
