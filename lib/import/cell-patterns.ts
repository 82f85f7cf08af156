// Patterns that hint at a column's role. Null cells, ids, counts and dates follow the engine: see cell-classifier.ts.

/** Digits with any separators, as in an id, a count or a dotted path. */
export const isNumeric = (cell: string): boolean => /^[-+]?\d[\d.,]*(e\+\d+)?$/i.test(cell);
export const isUrl = (cell: string): boolean => /^(https?:)?\/\/\S+$/.test(cell);
export const isTimeOfDay = (cell: string): boolean => /^\d\d?:\d\d(:\d\d)?(\s?[ap]m)?$/i.test(cell);
export const hasTimeOfDay = (cell: string): boolean => /\d[:时]\d\d|^\d{5}\.\d|^\d{9}/.test(cell);
/** A Unix time from 2008 to 2030, in seconds or milliseconds. Other long numbers are more likely ids. */
export const isRecentUnixTime = (cell: string): boolean => /^1[2-8]\d{8}(\d{3})?(\.\d+)?$/.test(cell);
export const isLevelName = (cell: string): boolean =>
  /^(([一二三123][级級层]|[根主子父]|顶[级层])(评论|評論|回复|回覆|留言)|[一二三][级級层]|回复|回覆|评论|評論|主楼|楼中楼|(top|root|main|sub|parent|child)?[-_ ]?(level)?[-_ ]?(comment|reply)?)$/i.test(
    cell,
  );
/** The start of a JSON or Python object, and of a list. An emoticon code such as `[doge]` is neither. */
export const isSerializedObject = (cell: string): boolean => /^\{\s*(u?'[^']*'|"[^"]*")\s*:/.test(cell);
export const isSerializedList = (cell: string): boolean => /^\[\s*(\]$|\{|u?['"])/.test(cell);
export const isUserAgent = (cell: string): boolean => /^[A-Za-z-]+\/\d+\.\d/.test(cell);
export const isBoolean = (cell: string): boolean => /^(true|false|yes|no|是|否)$/i.test(cell);
export const isEmailOrIpAddress = (cell: string): boolean =>
  /^[\w.+-]{1,64}@[\w-]+\.[\w.-]+$|^(\d{1,3}\.){3}\d{1,3}$|^([\da-f]{0,4}:){4,7}[\da-f]{0,4}$/i.test(cell);

export type CellPredicate = (cell: string) => boolean;

/** Returns the fraction of the first 60 `cells` that satisfy `predicate`, or 0 if there are none. */
export function getMatchRatio(cells: string[], predicate: CellPredicate): number {
  const sample = cells.slice(0, 60);
  return sample.length && sample.filter(predicate).length / sample.length;
}
