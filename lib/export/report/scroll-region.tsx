import type { ComponentChildren, JSX } from 'preact';

/** Scrolls `children` horizontally. It is focusable so that it can be scrolled by keyboard. */
export const ScrollRegion = ({ children }: { children: ComponentChildren }): JSX.Element => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: WCAG 2.1.1 requires keyboard access to scrollable content.
  <div class="scroll" tabIndex={0}>
    {children}
  </div>
);
