import { type Diagnostic, formatDiagnostic, isDiagnosticCode } from './diagnostics';
import { formatError } from './input-error';
import type { Language } from './wording';

export * from './diagnostics';
export * from './errors';
export * from './input-error';
export * from './stages';
export * from './time-format';
export type { Language, MessageValues } from './wording';

/** Returns a sentence in `language` for either a `Diagnostic` or a thrown value. */
export const formatMessage = (subject: unknown, language: Language): string =>
  isDiagnosticCode(Object(subject).code)
    ? formatDiagnostic(subject as Diagnostic, language)
    : formatError(subject, language);
