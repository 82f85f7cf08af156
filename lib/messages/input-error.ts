import { type ErrorCode, type ErrorValues, formatErrorCode, isErrorCode } from './errors';
import type { Language, MessageValues } from './wording';

/** `values` may be omitted only for a code that requires none. */
type ErrorArguments<Code extends ErrorCode> =
  object extends ErrorValues<Code>
    ? [values?: ErrorValues<Code>, message?: string]
    : [values: ErrorValues<Code>, message?: string];

/** Reports input that cannot be used. `message` is English and defaults to the catalogue's wording of `code`. */
export class InputError<Code extends ErrorCode = ErrorCode> extends Error {
  override readonly name = 'InputError';
  readonly code: ErrorCode;
  readonly values: MessageValues;

  constructor(code: Code, ...[values, message]: ErrorArguments<Code>) {
    const namedValues = (values ?? {}) as MessageValues;
    super(message ?? formatErrorCode(code, namedValues, 'en'));
    this.code = code;
    this.values = namedValues;
  }
}

/** An error as the engine or a worker sends it. */
export interface SerializedError {
  code: string;
  message: string;
  values: MessageValues;
}

/** Rebuilds an error that crossed a boundary, with its own message. A code outside the catalogue becomes `internal`. */
export const deserializeError = ({ code, message, values }: SerializedError): InputError =>
  new InputError<ErrorCode>(isErrorCode(code) ? code : 'internal', values, message);

/** Returns a copy of `error` that names `file`, or `error` itself if it names a file or is not an `InputError`. */
export function addFileName(file: string, error: unknown): unknown {
  if (!(error instanceof InputError) || error.values.file) return error;
  return new InputError<ErrorCode>(error.code, { ...error.values, file }, `${file}: ${error.message}`);
}

/** Returns a sentence in `language` for any thrown value. One without a known code yields its own message. */
export function formatError(error: unknown, language: Language): string {
  const { code, message, values = {} } = Object(error);
  return isErrorCode(code) ? formatErrorCode(code, values, language, message) : (message ?? String(error));
}
