// Recognizes the formats that are not read, so that the error can name them.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: file signatures contain control characters.
import { InputError } from '../messages';

/** Patterns over the first bytes of a file, each byte as one character. */
const signatures: [format: string, pattern: RegExp][] = [
  ['SQLite', /^SQLite format 3\0/],
  ['DuckDB', /^[\s\S]{8}DUCK[\s\S]\0{3}/],
  ['Access', /^\0\x01\0\0Standard (Jet|ACE) DB/],
  ['SQL dump', /^(-- (MySQL|MariaDB|phpMyAdmin SQL) dump|--\r?\n-- PostgreSQL database dump|\/\*\s+Navicat |PGDMP)/i],
  ['PDF', /^%PDF-/],
  ['RTF', /^\{\\rtf/],
  ['MHTML', /^From: <Saved by /],
  ['Excel 2003 XML', /<\?mso-application progid="Excel\.Sheet"/],
  ['WebVTT', /^(\xef\xbb\xbf)?WEBVTT\s/],
  ['Outlook (pst)', /^!BDN/],
  ['7z', /^7z\xbc\xaf\x27\x1c/],
  ['RAR', /^Rar!\x1a\x07/],
  ['bzip2', /^BZh\d1AY&SY/],
  ['xz', /^\xfd7zXZ\0/],
  ['LZ4', /^\x04\x22\x4d\x18/],
  ['tar', /^[\s\S]{257}ustar(\0| {2}\0)/],
  ['Arrow (Feather)', /^(ARROW1\0|FEA1\0)/],
  ['Avro', /^Obj\x01/],
  ['HDF5', /^\x89HDF\r\n/],
  ['NumPy', /^\x93NUMPY/],
  ['Python pickle', /^\x80[\x02-\x05][\x95\]}(c]/],
  ['R data', /^(RDX[23]\n)?X\n\0\0\0[\x02\x03]/],
  ['SPSS', /^\$FL[23]@/],
  ['Stata', /^<stata_dta>/],
  ['SAS', /^\0{12}\xc2\xea\x81\x60/],
  ['PNG', /^\x89PNG\r\n/],
  ['JPEG', /^\xff\xd8\xff/],
  ['GIF', /^GIF8[79]a/],
  ['WebP', /^RIFF[\s\S]{4}WEBP/],
  ['MP4', /^\0[\s\S]{3}ftyp/],
  ['Git LFS pointer', /^version https:\/\/git-lfs\./],
];

/** Patterns over the member names of a zip file. */
const zipSignatures: [format: string, pattern: RegExp][] = [
  ['Word (docx)', /^word\/document\d*\.xml$/],
  ['PowerPoint (pptx)', /^ppt\/presentation\.xml$/],
  ['Excel (xlsb)', /^xl\/workbook\.bin$/],
  ['EPUB', /^META-INF\/container\.xml$/],
  ['OpenDocument (ods, odt)', /^mimetype$/],
  ['Numbers, Pages', /^Index\/.*\.iwa$/],
];

/** Throws `other_document` if `head`, the start of a file, belongs to a known format that is not read. */
export function rejectKnownFormat(head: Uint8Array): void {
  const text = String.fromCharCode(...head.subarray(0, 300));
  const [format] = signatures.find(([, pattern]) => pattern.test(text)) ?? [];
  if (format) throw new InputError('other_document', { format });
}

/** Throws `other_document` if `memberNames` are those of a zip-based document that is not read. */
export function rejectKnownPackage(memberNames: string[]): void {
  const [format] = zipSignatures.find(([, pattern]) => memberNames.some((name) => pattern.test(name))) ?? [];
  if (format) throw new InputError('other_document', { format });
}
