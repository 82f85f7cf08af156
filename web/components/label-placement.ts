import { measureTextWidth } from '../toolkit';

export interface LabelAnchor {
  node: number;
  x: number;
  y: number;
  radius: number;
}

export interface Label {
  node: number;
  text: string;
  x: number;
  y: number;
}

const labelFontSize = 13;

/** Attributes of the SVG group that holds the labels. The stroke keeps the text legible over edges. */
export const labelAttributes = {
  'font-size': labelFontSize,
  'font-weight': 600,
  'text-anchor': 'start',
  fill: 'var(--text)',
  stroke: 'var(--background)',
  'stroke-width': 3.5,
  'stroke-linejoin': 'round',
  'paint-order': 'stroke',
} as const;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const getBoundingBox = ({ x, y, radius }: LabelAnchor): Box => ({
  left: x - radius,
  top: y - radius,
  width: 2 * radius,
  height: 2 * radius,
});

const doBoxesOverlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

/**
 * Greedily places up to `maxLabelCount` labels, in the order of `anchors`. Each takes the first of four positions
 * (right, left, above, below) that is inside `bounds` and overlaps no label or obstacle, preferring one that also
 * avoids `softObstacles`. An anchor that is out of bounds or has no free position gets no label.
 */
export function placeLabels(
  anchors: Iterable<LabelAnchor>,
  getText: (node: number) => string,
  bounds: { width: number; height: number },
  maxLabelCount: number,
  obstacles: LabelAnchor[],
  softObstacles: LabelAnchor[] = [],
): Label[] {
  const labels: Label[] = [];
  const occupiedBoxes = obstacles.map(getBoundingBox);
  const softBoxes = softObstacles.map(getBoundingBox);
  const height = labelFontSize + 4;
  const isAvailable = (box: Box): boolean =>
    box.left >= 0 &&
    box.top >= 0 &&
    box.left + box.width <= bounds.width &&
    box.top + box.height <= bounds.height &&
    !occupiedBoxes.some((other) => doBoxesOverlap(box, other));

  for (const { node, x, y, radius } of anchors) {
    if (labels.length === maxLabelCount) break;
    if (x < 0 || y < 0 || x > bounds.width || y > bounds.height) continue;
    const text = getText(node);
    const width = measureTextWidth(text, labelFontSize, labelAttributes['font-weight']);
    const gap = radius + 3;
    const candidates = [
      { left: x + gap, top: y - height / 2 },
      { left: x - gap - width, top: y - height / 2 },
      { left: x - width / 2, top: y - gap - height },
      { left: x - width / 2, top: y + gap },
    ]
      .map((corner) => ({ ...corner, width, height }))
      .filter(isAvailable);
    const box =
      candidates.find((candidate) => !softBoxes.some((other) => doBoxesOverlap(candidate, other))) ?? candidates[0];
    if (!box) continue;
    occupiedBoxes.push(box);
    labels.push({ node, text, x: box.left, y: box.top + labelFontSize });
  }
  return labels;
}
