// Geometry of the timeline in pixels, shared by the plots and the controls overlaid on them.
import { measureTextWidth, truncateText } from '../../toolkit';

export interface TimelineLayout {
  width: number;
  /** Width of the column of author names. */
  labelWidth: number;
  periodWidth: number;
  headerHeight: number;
  rowHeight: number;
  activityHeight: number;
  fontSize: number;
  /** Whether `periodWidth` is large enough for date headings. */
  fitsDates: boolean;
}

export function computeLayout(width: number, names: string[], periodCount: number): TimelineLayout {
  const scale = Math.max(1, width / 1200);
  const fontSize = Math.round((width < 500 ? 12 : 14) * scale);
  const maxNameWidth = Math.max(60, ...names.map((name) => measureTextWidth(truncateText(name, 60), fontSize, 600)));
  const labelWidth = Math.ceil(Math.min(maxNameWidth + 14, width * 0.3, 220 * scale));
  const periodWidth = (width - labelWidth) / periodCount;
  const fitsDates = periodWidth >= 90;
  return {
    width,
    labelWidth,
    periodWidth,
    headerHeight: (fitsDates ? 40 : 20) * scale,
    rowHeight: 36 * scale,
    activityHeight: 76 * scale,
    fontSize,
    fitsDates,
  };
}

/** Truncates `text` to at most 60 characters and `maxWidth` pixels. */
export function fitText(text: string, maxWidth: number, fontSize: number, fontWeight?: number): string {
  let length = 60;
  while (length > 2 && measureTextWidth(truncateText(text, length), fontSize, fontWeight) > maxWidth) length--;
  return truncateText(text, length);
}
