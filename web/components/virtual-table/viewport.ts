import { elementScroll, observeElementOffset, observeElementRect, Virtualizer } from '@tanstack/virtual-core';
import type { RefObject } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';

/** In pixels. Browsers limit element height to about 17 million pixels, which a million rows exceed. */
const maxBodyHeight = 8_000_000;

export interface Viewport {
  height: number;
  /** The rows to render, each with its offset in pixels from the top of the table body. */
  rows: { index: number; top: number }[];
  scrollToRow(index: number): void;
}

/**
 * Returns the visible rows out of `count`. If the body would exceed `maxBodyHeight`, scroll offsets are scaled so that
 * every row stays reachable.
 */
export function useViewport(
  scrollContainer: RefObject<HTMLElement | null>,
  count: number,
  rowHeight: number,
): Viewport {
  const [, rerender] = useReducer((revision: number) => revision + 1, 0);
  const [body] = useState({ fullHeight: 0 });
  body.fullHeight = count * rowHeight;

  const getScrollRatio = (): number => {
    const element = scrollContainer.current;
    if (!element || body.fullHeight <= maxBodyHeight) return 1;
    return 1 + (body.fullHeight - maxBodyHeight) / (element.scrollHeight - element.clientHeight);
  };
  const [virtualizer] = useState(
    () =>
      new Virtualizer<HTMLElement, HTMLElement>({
        count,
        overscan: 6,
        estimateSize: () => rowHeight,
        getScrollElement: () => scrollContainer.current,
        observeElementRect,
        observeElementOffset: (instance, onOffset) =>
          observeElementOffset(instance, (offset, scrolling) => onOffset(offset * getScrollRatio(), scrolling)),
        scrollToFn: (offset, options, instance) => elementScroll(offset / getScrollRatio(), options, instance),
        onChange: () => rerender(undefined),
      }),
  );
  const rowHeightChanged = virtualizer.options.estimateSize(0) !== rowHeight;
  virtualizer.setOptions({ ...virtualizer.options, count, estimateSize: () => rowHeight });
  if (rowHeightChanged) virtualizer.measure();
  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer._willUpdate());

  const offset = virtualizer.scrollOffset ?? 0;
  const offsetCorrection = offset - offset / getScrollRatio();
  return {
    height: Math.min(body.fullHeight, maxBodyHeight),
    rows: virtualizer.getVirtualItems().map(({ index, start }) => ({ index, top: start - offsetCorrection })),
    scrollToRow(index) {
      const element = scrollContainer.current;
      if (!element) return;
      const headerHeight = element.scrollHeight - Math.min(body.fullHeight, maxBodyHeight);
      const maxOffset = index * rowHeight;
      const minOffset = maxOffset + rowHeight - (element.clientHeight - headerHeight);
      element.scrollTop =
        Math.min(Math.max(element.scrollTop * getScrollRatio(), minOffset), maxOffset) / getScrollRatio();
    },
  };
}
