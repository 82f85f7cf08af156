// A closing quote is optional, so that a truncated cell fails once, in linear time, when it is parsed.
const tokenPattern =
  /u?'[^'\\]*(?:\\.[^'\\]*)*'?|u?"[^"\\]*(?:\\.[^"\\]*)*"?|\b(?:True|False|None|nan|NaN)\b|-?\d[\d.eE+-]*/gs;
const escapePattern = /\\(x\p{AHex}{2}|u\p{AHex}{4}|U00(?:0\p{AHex}|10)\p{AHex}{4}|.)/gsu;
const controlCharacters: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };
const constants: Record<string, string> = { True: 'true', False: 'false', None: 'null', nan: 'null', NaN: 'null' };

function convertToken(token: string): string {
  if (Object.hasOwn(constants, token)) return constants[token];
  // Numbers become strings, so that long ids keep every digit.
  if (/^[-\d]/.test(token)) return `"${token}"`;
  const decodeEscape = (_: string, code: string): string =>
    code.length > 2 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (controlCharacters[code] ?? code);
  return JSON.stringify(token.slice(token[0] === 'u' ? 2 : 1, -1).replace(escapePattern, decodeEscape));
}

/** Parses a cell that holds JSON, or a Python literal as pandas writes one. Returns undefined if it is neither. */
export function parseCellLiteral(cell: string): unknown {
  try {
    return JSON.parse(cell.replace(tokenPattern, convertToken));
  } catch {
    return undefined;
  }
}
