import type { ComponentChildren, JSX } from 'preact';

/** Renders a view's main result as a headline with optional `detail`. Every view starts with one. */
export function Finding({
  children,
  detail,
}: {
  children: ComponentChildren;
  detail?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="finding">
      <h2>{children}</h2>
      {detail && <p>{detail}</p>}
    </div>
  );
}

/** Renders a caveat or an empty-state message. */
export const Note = ({ children }: { children: ComponentChildren }): JSX.Element => <div class="note">{children}</div>;
