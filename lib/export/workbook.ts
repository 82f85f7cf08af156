// An xlsx file is a zip of XML parts. The engine writes the sheets, so that a million rows need not fit in memory.
import type { Engine, RequestOptions } from '../../wasm/engine';
import type { BulkTable, Table } from '../../wasm/protocol/export';
import { encodeUtf8 } from '../import/bytes';
import type { ByteStream } from './context';
import { streamFromEngine } from './engine-stream';
import { streamZip, type ZipPart } from './zip';

const schemaBaseUrl = 'http://schemas.openxmlformats.org';
const spreadsheetNamespace = `${schemaBaseUrl}/spreadsheetml/2006/main`;
const relationshipNamespace = `${schemaBaseUrl}/officeDocument/2006/relationships`;
const mediaType = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** The sheets use style 1 for a header, 2 for a time, 3 for text, which stays text when edited, and 4 for wrapped text. */
const stylesXml = `<styleSheet xmlns="${spreadsheetNamespace}">
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="5"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" quotePrefix="1"/>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" quotePrefix="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

function buildRelationshipsXml(targets: [type: string, target: string][]): string {
  const buildEntry = ([type, target]: string[], index: number): string =>
    `<Relationship Id="rId${index + 1}" Type="${relationshipNamespace}/${type}" Target="${target}"/>`;
  return `<Relationships xmlns="${schemaBaseUrl}/package/2006/relationships">${targets.map(buildEntry).join('')}</Relationships>`;
}

const getSheetPath = (index: number): string => `worksheets/sheet${index + 1}.xml`;

/** Returns the XML of every package part except the worksheets, by path. */
function buildPackageParts(sheetNames: string[]): Record<string, string> {
  const buildOverride = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}" ContentType="${mediaType}.${type}+xml"/>`;
  const sheets = sheetNames.map(
    (name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  return {
    '[Content_Types].xml': `<Types xmlns="${schemaBaseUrl}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${buildOverride('workbook.xml', 'sheet.main')}${buildOverride('styles.xml', 'styles')}
${sheetNames.map((_, index) => buildOverride(getSheetPath(index), 'worksheet')).join('')}</Types>`,
    '_rels/.rels': buildRelationshipsXml([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns="${spreadsheetNamespace}" xmlns:r="${relationshipNamespace}"><bookViews><workbookView/></bookViews>
<sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': buildRelationshipsXml([
      ...sheetNames.map((_, index): [string, string] => ['worksheet', getSheetPath(index)]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': stylesXml,
  };
}

/**
 * Yields an xlsx file with a sheet per entry of `tables`. A table that exceeds Excel's row limit continues in
 * additional sheets. The keys of `tables` are not XML-escaped, so they must not be user input.
 */
export async function* streamWorkbook(
  engine: Engine,
  tables: Record<string, BulkTable | Table>,
  options: RequestOptions = {},
  { wrap = false } = {},
): ByteStream {
  const sheetNames: string[] = [];
  function* listParts(): Generator<ZipPart> {
    for (const [name, table] of Object.entries(tables)) {
      let firstRow: number | null = 0;
      async function* streamSheet(): ByteStream {
        firstRow = yield* streamFromEngine(engine, { format: 'sheet', table, firstRow: firstRow ?? 0, wrap }, options);
      }
      for (let sheetNumber = 1; firstRow !== null; sheetNumber++) {
        yield { path: `xl/${getSheetPath(sheetNames.length)}`, content: streamSheet() };
        sheetNames.push(sheetNumber === 1 ? name : `${name} ${sheetNumber}`);
      }
    }
    for (const [path, xml] of Object.entries(buildPackageParts(sheetNames)))
      yield { path, content: [encodeUtf8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`)] };
  }
  yield* streamZip(listParts());
}
