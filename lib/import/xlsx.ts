// Reads an xlsx workbook (ECMA-376, part 1, section 18). The small parts go through the XML parser. Cells and shared
// strings are matched by regular expressions, which is several times faster than a general parser's events.
import { decodeXML } from 'entities/decode';
import { dayMs, InputError } from '../messages';
import { decodeChunks } from './bytes';
import { getNodes, getText, type TreeNode } from './document-tree';
import { formatCellTime, type Sheet, SheetGrid } from './sheet-grid';
import { parseXml } from './xml';
import type { ZipMember } from './zip';

interface WorkbookContext {
  sharedStrings: string[];
  /** By style index. */
  isDateStyle: boolean[];
  /** The Unix time of serial number 0, in milliseconds. */
  epochMs: number;
  checkpoint(): Promise<void>;
}

/** The serial number of 10000-01-01. A larger number in a date style is no date. */
const maxDateSerial = 2_958_466;
const maxRowCount = 2 ** 24;

/** Yields the XML of `member` without namespace prefixes on elements, in pieces that end with a closing `tag`. */
async function* readElements(member: ZipMember, tag: string): AsyncGenerator<string> {
  let pending = '';
  let prefix: string | undefined;
  const removePrefix = (xml: string): string =>
    prefix ? xml.replaceAll(`<${prefix}`, '<').replaceAll(`</${prefix}`, '</') : xml;
  for await (const text of decodeChunks(member.read())) {
    prefix ??= /<(\w+:|)(?:worksheet|sst)\b/.exec(pending.slice(-64) + text)?.[1];
    const closingTag = `</${prefix ?? ''}${tag}>`;
    const tagOffset = text.lastIndexOf(closingTag);
    if (tagOffset < 0) {
      pending += text;
      continue;
    }
    const end = tagOffset + closingTag.length;
    yield removePrefix(pending + text.slice(0, end));
    pending = text.slice(end);
  }
  yield removePrefix(pending);
}

/** Decodes character data, including Excel's `_x000D_` escapes for characters that XML cannot hold. */
function decodeText(xml: string): string {
  const text = xml.startsWith('<![CDATA[') ? xml.slice(9, -3) : xml.includes('&') ? decodeXML(xml) : xml;
  if (!text.includes('_x')) return text;
  return text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16) || 32));
}

/** Returns the text runs of a string item, without the phonetic guides that follow them. */
function readRichText(xml: string): string {
  const runs = xml.includes('<rPh') ? xml.slice(0, xml.indexOf('<rPh')) : xml;
  let text = '';
  for (const [, run] of runs.matchAll(/<t(?:\s[^<>/]*)?>([\s\S]*?)(?:<\/t>|$)/g)) text += decodeText(run);
  return text;
}

async function readSharedStrings(member: ZipMember, checkpoint: () => Promise<void>): Promise<string[]> {
  const strings: string[] = [];
  const itemPattern =
    /<si\s*(?:\/>|><t(?: xml:space="preserve")?>([^<]*)<\/t><\/si>|(?:\s[^<>]*)?>([\s\S]*?)(?:<\/si>|$))/g;
  for await (const xml of readElements(member, 'si')) {
    for (let match = itemPattern.exec(xml); match; match = itemPattern.exec(xml))
      strings.push(match[1] === undefined ? readRichText(match[2] ?? '') : decodeText(match[1]));
    await checkpoint();
  }
  return strings;
}

function isDateFormat(id: number, code: string | undefined): boolean {
  if (code !== undefined) return /[ymdhs]/i.test(code.replace(/"[^"]*"|\[[^[\]]*\]|[\\_*].|General/gi, ''));
  // Built-in formats; those from 27 are for East Asian and Thai locales.
  return [
    [14, 22],
    [27, 36],
    [45, 47],
    [50, 58],
    [71, 81],
  ].some(([first, last]) => id >= first && id <= last);
}

function findDateStyles(styles: TreeNode): boolean[] {
  const formats = getNodes(styles, 'styleSheet.numFmts.numFmt');
  const codeById = new Map(formats.map((format) => [Number(format.numFmtId), getText(format, 'formatCode')]));
  // An element without attributes is parsed as a string, and still occupies an index.
  return [getNodes(styles, 'styleSheet.cellXfs')[0]?.xf].flat().map((style) => {
    const id = Number(getText(style, 'numFmtId'));
    return isDateFormat(id, codeById.get(id));
  });
}

/** Formats the content of a `v` element. Numbers keep their digits, since they may be ids. */
function formatValue(value: string, type: string | undefined, style: number, workbook: WorkbookContext): string {
  if (value === '') return '';
  if (type === 's') return workbook.sharedStrings[Number(value)] ?? '';
  if (type === 'b') return String(value === '1' || value === 'true');
  if (type && type !== 'n') return decodeText(value);
  const serial = workbook.isDateStyle[style] ? Number(value) : -1;
  if (!(serial >= 0 && serial < maxDateSerial)) return value;
  return formatCellTime((serial < 1 ? Date.UTC(1899, 11, 30) : workbook.epochMs) + serial * dayMs);
}

/** Formats a cell that has a formula, rich text or white space between its elements. */
function formatContent(xml: string, type: string | undefined, style: number, workbook: WorkbookContext): string {
  if (xml.includes('<is')) return readRichText(xml);
  const value = /<v(?:\s[^<>/]*)?>([^<]*)/.exec(xml)?.[1] ?? '';
  const formula = /<f(?:\s[^<>/]*)?>([^<]+)/.exec(xml)?.[1];
  // A comment that begins with "=" is stored as a formula, with no value or with an error.
  if (formula && (value === '#NAME?' || (value === '' && type !== 'str'))) return `=${decodeText(formula)}`;
  return formatValue(value, type, style, workbook);
}

const attributePatterns = { r: /\sr\s*=\s*["']([^"']*)/, s: /\ss\s*=\s*["'](\d+)/, t: /\st\s*=\s*["'](\w+)/ };

function parseColumnIndex(reference: string): number {
  let columnNumber = 0;
  for (let index = 0; reference.charCodeAt(index) >= 65; index++)
    columnNumber = 26 * columnNumber + (reference.charCodeAt(index) & 31);
  return columnNumber - 1;
}

async function readGrid(member: ZipMember, workbook: WorkbookContext): Promise<SheetGrid> {
  // Matches a row's start tag or a whole cell. The usual attribute order and contents have their own groups.
  const pattern =
    /<row\b([^<>]*)>|<c\b(?: r="([A-Z]+)\d+")?(?: s="(\d+)")?(?: t="(\w+)")?([^<>]*?)(?:\/>|>(?:<v>([^<]*)<\/v><\/c>|<is><t(?: xml:space="preserve")?>([^<]*)<\/t><\/is><\/c>|([\s\S]*?)(?:<\/c>|$)))/g;
  const grid = new SheetGrid();
  let [rowIndex, columnIndex, lastXml] = [-1, -1, ''];
  for await (const xml of readElements(member, 'row')) {
    for (let match = pattern.exec(xml); match; match = pattern.exec(xml)) {
      if (match[1] !== undefined) {
        rowIndex = (Number(attributePatterns.r.exec(match[1])?.[1]) || rowIndex + 2) - 1;
        columnIndex = -1;
        if (rowIndex > maxRowCount) throw new InputError('too_many_cells');
        continue;
      }
      let { 2: reference, 3: style, 4: type }: Record<number, string | undefined> = match;
      const { 5: otherAttributes, 6: value, 7: inlineText, 8: content } = match;
      if (otherAttributes) {
        reference ??= attributePatterns.r.exec(otherAttributes)?.[1];
        style ??= attributePatterns.s.exec(otherAttributes)?.[1];
        type ??= attributePatterns.t.exec(otherAttributes)?.[1];
      }
      columnIndex = reference ? parseColumnIndex(reference) : columnIndex + 1;
      const styleIndex = style ? Number(style) : 0;
      if (value !== undefined) grid.addCell(rowIndex, columnIndex, formatValue(value, type, styleIndex, workbook));
      else if (inlineText !== undefined) grid.addCell(rowIndex, columnIndex, decodeText(inlineText));
      else if (content) grid.addCell(rowIndex, columnIndex, formatContent(content, type, styleIndex, workbook));
    }
    lastXml = xml;
    await workbook.checkpoint();
  }
  if (!/<\/worksheet\s*>|<worksheet\b[^<>]*\/>/.test(lastXml)) throw new InputError('damaged_workbook');
  return grid;
}

/** Lists the worksheets of the package `members`. Chart, dialog and macro sheets hold no table and are omitted. */
export async function listXlsxSheets(members: ZipMember[], checkpoint: () => Promise<void>): Promise<Sheet[]> {
  const memberByPath = new Map(members.map((member) => [member.name.toLowerCase(), member]));
  function getPart(target: string): ZipMember {
    const member = memberByPath.get((target.startsWith('/') ? target.slice(1) : `xl/${target}`).toLowerCase());
    if (!member) throw new InputError('damaged_workbook');
    return member;
  }
  const parsePart = (target: string): Promise<TreeNode> =>
    parseXml(decodeChunks(getPart(target).read()), { removePrefixes: true }).catch((error) => {
      throw error?.code === 'cut_short' ? new InputError('damaged_workbook') : error;
    });
  const relationships = getNodes(await parsePart('_rels/workbook.xml.rels'), 'Relationships.Relationship');
  const findRelationships = (type: string): TreeNode[] =>
    relationships.filter((relationship) => getText(relationship, 'Type').endsWith(`/${type}`));
  // Some writers declare optional parts that they omit.
  const findTarget = (type: string): string | undefined =>
    findRelationships(type)
      .map((relationship) => getText(relationship, 'Target'))
      .find((target) => memberByPath.has(`xl/${target.replace(/^\/xl\//, '')}`.toLowerCase()));

  const document = await parsePart('workbook.xml');
  const [stringsTarget, stylesTarget] = [findTarget('sharedStrings'), findTarget('styles')];
  const is1904 = ['1', 'true'].includes(getText(document, 'workbook.workbookPr.date1904'));
  const workbook: WorkbookContext = {
    sharedStrings: stringsTarget ? await readSharedStrings(getPart(stringsTarget), checkpoint) : [],
    isDateStyle: stylesTarget ? findDateStyles(await parsePart(stylesTarget)) : [],
    epochMs: is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
    checkpoint,
  };
  const targetById = new Map(findRelationships('worksheet').map((entry) => [entry.Id, getText(entry, 'Target')]));
  return getNodes(document, 'workbook.sheets.sheet').flatMap((sheet) => {
    const target = targetById.get(Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1]);
    if (!target) return [];
    const isHidden = /hidden/i.test(getText(sheet, 'state'));
    return { name: getText(sheet, 'name'), isHidden, readGrid: () => readGrid(getPart(target), workbook) };
  });
}
