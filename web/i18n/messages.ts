// Formats the errors, diagnostics and progress stages of lib/messages in the language of the page.
import * as messages from '../../lib/messages';
import { language } from '../state/preferences';
import { settings } from '../state/store';

/** The message values that quote a file's name or content. No discussion is at hand to find the names in them. */
const identifyingValueNames = ['path', 'columns', 'sheet', 'sheets', 'reason', 'examples', 'coder', 'source'];

function maskValues(values: messages.MessageValues): messages.MessageValues {
  const { file: _, ...otherValues } = values;
  return Object.fromEntries(
    Object.entries(otherValues).map(([name, value]) => [name, identifyingValueNames.includes(name) ? '…' : value]),
  );
}

const hidesNames = (): boolean => settings.value.pseudonymSecret !== null;

export function formatError(error: unknown): string {
  const { code, message = '', values } = Object(error);
  if (!hidesNames() || !values) return messages.formatError(error, language.value);
  const anonymousMessage = values.file ? message.replace(`${values.file}: `, '') : message;
  return messages.formatError({ code, message: anonymousMessage, values: maskValues(values) }, language.value);
}

export function formatDiagnostic(diagnostic: messages.Diagnostic): string {
  // The engine pseudonymizes its own diagnostics.
  const isMasked = hidesNames() && !messages.engineDiagnosticCodes.includes(diagnostic.code as never);
  return messages.formatDiagnostic(
    isMasked ? { ...diagnostic, values: maskValues(diagnostic.values) } : diagnostic,
    language.value,
  );
}

export const formatStage = (stage = ''): string => messages.formatStage(stage, language.value);
