// Writes the files that no library in the project can: legacy encodings, and workbooks with arbitrary XML.
import { strToU8, zipSync } from 'fflate';

/** Encodes `text` by inverting the decoder for `label`, because Node has no legacy encoders. */
export function encodeText(text: string, label: string) {
  const decoder = new TextDecoder(label);
  const codes = new Map<string, number[]>();
  for (let lead = 0xa1; lead < 0xfa; lead++)
    for (let trail = 0x40; trail < 0xff; trail++) codes.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  return Uint8Array.from([...text].flatMap((character) => codes.get(character) ?? [character.charCodeAt(0)]));
}

/** Creates a workbook of one sheet. Style 1 is a date, and style 2 a number. `prefix` is put before every element. */
export function createXlsx(rowsXml: string, { stringsXml = '', prefix = '' } = {}) {
  const encodePart = (xml: string) => strToU8(xml.replace(/<(\/?)(?=\w)/g, `<$1${prefix}`));
  const relationships = ['worksheet', 'sharedStrings', 'styles'].map(
    (type) => `<Relationship Id="${type}" Type="http://example.org/${type}" Target="${type}.xml"/>`,
  );
  return zipSync({
    'xl/workbook.xml': encodePart('<workbook><sheets><sheet name="A" r:id="worksheet"/></sheets></workbook>'),
    'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>${relationships.join('')}</Relationships>`),
    'xl/worksheet.xml': encodePart(`<worksheet><cols><col/></cols><sheetData>${rowsXml}</sheetData></worksheet>`),
    'xl/sharedStrings.xml': encodePart(`<sst>${stringsXml}</sst>`),
    'xl/styles.xml': encodePart(
      `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="yyyy&quot;年&quot;m"/>
      <numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/></numFmts>
      <cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
    ),
  });
}
