import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Returns a ref whose element is scrolled into the viewport whenever `trigger` changes to a truthy value. */
export function useScrollIntoView<Target extends HTMLElement>(trigger: unknown): RefObject<Target | null> {
  const element = useRef<Target>(null);
  useLayoutEffect(() => {
    if (trigger) element.current?.scrollIntoView({ block: 'nearest' });
  }, [trigger]);
  return element;
}
