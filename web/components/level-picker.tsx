import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NodeLevel } from '../../wasm/protocol/common';
import { defineStrings, SegmentedControl, summary } from '../toolkit';

const t = defineStrings({
  en: { level: 'People or comments', levels: { authors: 'People', comments: 'Comments' } },
  zh: { level: '用户或评论', levels: { authors: '用户', comments: '评论' } },
});

/** Returns the selected node level and its control. The initial level is 'comments' if there are no authors. */
export function useLevelPicker(): [NodeLevel, JSX.Element] {
  const [level, setLevel] = useState<NodeLevel>(summary.value.authorCount > 0 ? 'authors' : 'comments');
  const options = (['authors', 'comments'] as const).map((value) => ({ value, label: t.levels[value] }));
  return [
    level,
    <SegmentedControl key="level" hideLabel label={t.level} value={level} options={options} onChange={setLevel} />,
  ];
}
