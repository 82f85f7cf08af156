import { InputError } from '../messages';
import { type Chunks, collectBytes, encodeUtf8 } from './bytes';
import { libraries } from './libraries';

/** The detector's names of the candidate encodings, with their labels in the Encoding Standard. */
const labelByDetectorName: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  cp949: 'euc-kr',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
};
/** A few words fit any encoding. Those of other languages than Chinese and English need the detector's own threshold. */
const rareEncodings = ['cp932', 'euc_jis_2004', 'cp949', 'cp1251'];
const minConfidence = 0.2;
const maxSampleBytes = 2 ** 13;

/** Returns the canonical name of the encoding `label`. Throws `unknown_encoding` if there is none. */
function resolveEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InputError('unknown_encoding', { encoding: label });
  }
}

/**
 * Returns the encoding of `block`, or undefined if it is ASCII. UTF-8, with a few damaged bytes at most, bypasses the
 * detector, which takes as long to load as 100,000 comments take to read.
 */
async function detectEncoding(block: Uint8Array): Promise<string | undefined> {
  let start = 0;
  while (start < block.length && block[start] < 128) start++;
  const isWide = block.subarray(0, 64).includes(0) || (start === 0 && block[0] >= 0xfe);
  if (start === block.length && !isWide) return undefined;
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(block, { stream: true });
  const isValid =
    !text.includes('\ufffd') || 5 * text.split('\ufffd').length <= text.replace(/[\0-~]+/g, '').length + 5;
  if (isValid && !isWide) return 'utf-8';

  // The ids, URLs and English words of an export would outweigh its other text, so the sample omits ASCII words.
  const words = String.fromCharCode(...block.subarray(Math.max(0, start - 16), start + 8 * maxSampleBytes))
    .split(/[\0-/]+/)
    .filter((word) => /[\x80-\xff]/.test(word));
  const sample = isWide ? block : Uint8Array.from(`${words.join(' ')} `, (character) => character.charCodeAt(0));
  const candidates = (await libraries.loadDetector())(sample, {
    includeEncodings: Object.keys(labelByDetectorName),
    compatNames: false,
    maxBytes: maxSampleBytes,
    ignoreThreshold: true,
  });
  const encoding = candidates.find(
    ({ encoding, confidence }) => confidence >= minConfidence || !rareEncodings.includes(encoding ?? ''),
  )?.encoding;
  if (!encoding) throw new InputError('binary_file');
  // The detector reports both byte orders as UTF-16 if there is a byte order mark.
  return resolveEncoding(encoding === 'utf-16' && block[0] === 0xfe ? 'utf-16be' : labelByDetectorName[encoding]);
}

/** Converts a file to UTF-8. `encoding` is final once all blocks have been consumed. */
export class Transcoder {
  encoding: string | undefined;

  constructor(label?: string) {
    this.encoding = label ? resolveEncoding(label) : undefined;
  }

  async *transcode(blocks: Chunks): AsyncGenerator<Uint8Array> {
    let decoder: TextDecoder | undefined;
    let isFirstBlock = true;
    for await (const block of blocks) {
      this.encoding ??= await detectEncoding(block);
      if (this.encoding && this.encoding !== 'utf-8')
        decoder ??= new (await libraries.loadTextDecoder())(this.encoding);
      const hasByteOrderMark = isFirstBlock && block[0] === 0xef && block[1] === 0xbb && block[2] === 0xbf;
      yield decoder ? encodeUtf8(decoder.decode(block, { stream: true })) : block.subarray(hasByteOrderMark ? 3 : 0);
      isFirstBlock = false;
    }
    if (decoder) yield encodeUtf8(decoder.decode());
  }
}

/** Decodes `bytes` in their detected encoding. */
export const decodeBytes = async (bytes: Uint8Array): Promise<string> =>
  new TextDecoder().decode(await collectBytes(new Transcoder().transcode([bytes])));
