import type { ComponentType } from 'preact';
import type { OpenRequest } from '../state/store';

/** The default export of web/views/NAME/view.tsx. */
export interface View {
  /** Returns the label shown in the navigation. */
  getTitle(): string;
  /** Returns the question that the view answers, shown under its title in a menu. */
  getHint?(): string;
  /** Remounted when another discussion is opened or pseudonyms are toggled. */
  Body: ComponentType;
  /** True if the view renders without an open discussion. */
  standalone?: boolean;
  /** Rendered under the error message when `request` fails. Returns null if it cannot handle `error`. */
  ErrorRecovery?: ComponentType<{ error: unknown; request: OpenRequest }>;
}
