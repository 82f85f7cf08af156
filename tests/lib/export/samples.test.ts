import { expect, test } from 'vitest';
import { loadEngine } from '../../../wasm/node-engine';
import { analyzeRows, exportTable, readSample } from './support';

const engine = await loadEngine();

test.each([
  ['en', ['sourdough_sentinel', 'spreadsheet_heron', 'spokes_n_wrath', 'granny_gearbox'], 'WAKE_UP_WEXMOOR'],
  ['zh', ['六楼爬不动的鹅', '一楼种月季的猫', '顶楼暴走辣椒', '画图纸的水獭'], '真相只有一个喇叭'],
] as const)(
  'in the %s sample the top leader changes, one is contested, and the most prolific author is no leader',
  async (name, periodLeaders, mostProlificAuthor) => {
    const context = await analyzeRows(engine, readSample(name));
    expect(context.summary.diagnostics).toEqual([]);
    const leaders = await exportTable(engine, context, 'leaders');
    expect(leaders.filter(({ rank }) => rank === '1').map(({ author, verdict }) => [author, verdict])).toEqual(
      periodLeaders.map((author, period) => [author, period === 2 ? 'contested' : 'endorsed']),
    );
    const authors = await exportTable(engine, context, 'people');
    expect(authors.toSorted((a, b) => Number(b.comments) - Number(a.comments))[0].author).toBe(mostProlificAuthor);
    expect(leaders.filter(({ rank }) => Number(rank) <= 5).map(({ author }) => author)).not.toContain(
      mostProlificAuthor,
    );
  },
);
