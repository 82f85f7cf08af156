import type { ColumnSample } from '../../wasm/protocol/import';
import { getMatchRatio, isUrl } from './cell-patterns';

const chinesePlatformPattern =
  /weibo|bilibili|douyin|xiaohongshu|xhscdn|zhihu|tieba|douban|kuaishou|toutiao|hupu|eastmoney|^(bvid|rpid|aweme_id)$/i;
const otherPlatformPattern = /youtube|reddit|twitter|tweet|\/x\.com|facebook|instagram|tiktok|telegram|discord/i;

/** Japanese also has Han characters, but with kana. */
const isChinese = (text: string): boolean => /\p{Script=Han}/u.test(text) && !/[\u3040-\u30ff\uac00-\ud7af]/.test(text);

/**
 * Returns whether a table comes from a Chinese platform: by a platform's name in its column names or links or, if it
 * names no other platform, by the language of its `textColumn`.
 */
export function isFromChinesePlatform(sample: ColumnSample[], textColumn: string | undefined): boolean {
  const links = sample.filter(({ name, cells }) => name !== textColumn && isUrl(cells[0] ?? ''));
  const clues = [...sample.map(({ name }) => name), ...links.map(({ cells }) => cells[0])];
  if (clues.some((clue) => chinesePlatformPattern.test(clue))) return true;
  if (clues.some((clue) => otherPlatformPattern.test(clue))) return false;
  const texts = sample.find(({ name }) => name === textColumn)?.cells.filter(Boolean) ?? [];
  return getMatchRatio(texts, isChinese) > 0.5;
}
