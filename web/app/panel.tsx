import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { commonStrings } from '../i18n/common';

interface PanelProps {
  title: string;
  /** The panel scrolls to the top when this key changes. */
  contentKey?: string;
  actions?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** Renders a side panel (a bottom sheet on narrow screens). It takes focus; Escape closes it and restores focus. */
export function Panel({ title, contentKey, actions, onClose, children }: PanelProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const previousFocus = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const focused = document.activeElement as HTMLElement;
    if (focused !== document.body && !panel.current?.contains(focused)) previousFocus.current = focused;
    // Focus stays in lists and graphs that change the selection with the arrow keys.
    if (focused === document.body || focused.matches('button')) panel.current?.focus({ preventScroll: true });
    panel.current?.scrollTo(0, 0);
  }, [contentKey]);

  function close(): void {
    previousFocus.current?.focus({ preventScroll: true });
    onClose();
  }

  useLayoutEffect(() => {
    const closeOnEscape = ({ key, isComposing }: KeyboardEvent): unknown => key === 'Escape' && !isComposing && close();
    addEventListener('keydown', closeOnEscape);
    return () => removeEventListener('keydown', closeOnEscape);
  }, []);

  return (
    <aside class="panel" aria-label={title} tabIndex={-1} ref={panel}>
      <div class="panel-header">
        <b>{title}</b>
        {actions}
        <button type="button" class="quiet small" aria-label={commonStrings.close} onClick={close}>
          ✕
        </button>
      </div>
      {children}
    </aside>
  );
}
