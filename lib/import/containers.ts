// Dispatches a file by its signature: compression, archives and binary formats here, text in text-formats.ts.
import { addFileName, InputError } from '../messages';
import { type Chunks, collectBytes, hasSignature, limitSize, type PeekedStream, peekStream } from './bytes';
import { decompressGzip, decompressZstd } from './compression';
import type { DecodeContext, RawFile, TableInput } from './input';
import { JsonStreamParser } from './json-stream';
import { checkDecompressedSize, createTooLargeError, maxParsedBytes, maxStreamedBytes } from './limits';
import { createNestedInput, createRecordInput } from './nested-documents';
import type { Sheet } from './sheet-grid';
import { createTextInput } from './text-formats';
import { rejectKnownFormat, rejectKnownPackage } from './unsupported-formats';
import { listZipMembers, type ZipMember } from './zip';

const maxContainerDepth = 3;

/** Yields the sheet that the options name, or else all visible sheets. */
async function* extractSheets(
  file: string,
  format: 'xlsx' | 'xls',
  allSheets: Sheet[],
  { options, ledger }: DecodeContext,
): AsyncGenerator<TableInput> {
  const sheets = allSheets.map(({ name }) => name);
  const requestedName = options.sheet?.toLowerCase();
  const selectedSheets = allSheets.filter(({ name, isHidden }) =>
    requestedName ? name.toLowerCase() === requestedName : !isHidden,
  );
  if (options.sheet && selectedSheets.length === 0)
    throw new InputError('unknown_sheet', { sheet: options.sheet, sheets: sheets.join(', ') });
  for (const { name, isHidden } of allSheets) if (isHidden && !requestedName) ledger.hiddenSheets.push(name);
  for (const { name, readGrid } of selectedSheets) {
    // Shared strings let a small workbook expand without bound.
    const csv = limitSize(maxStreamedBytes, (await readGrid()).encodeAsCsv());
    yield { file, format, sheet: name, sheets, text: await peekStream(csv) };
  }
}

const slackDayPattern = /([^/]+)\/\d{4}-\d\d-\d\d\.json$/;
const slackUsersPattern = /(^|\/)(org_)?users\.json$/;

/** Merges a Slack export, which has one file per channel and day, and the users' names in another file. */
async function createSlackInput(file: string, members: ZipMember[], context: DecodeContext): Promise<TableInput> {
  async function parseMember(member: ZipMember): Promise<unknown[]> {
    await context.checkpoint();
    return [...new JsonStreamParser().push(new TextDecoder().decode(await collectBytes(member.read())))].flat();
  }
  const users: unknown[][] = [];
  const channels: unknown[] = [];
  for (const member of members) {
    const name = slackDayPattern.exec(member.name)?.[1];
    if (name) channels.push({ name, messages: await parseMember(member) });
    else if (slackUsersPattern.test(member.name)) users.push(await parseMember(member));
  }
  return createNestedInput(file, 'json', [{ users: users.flat(), channels }], context.ledger);
}

const ignoredMemberPattern =
  /(^|\/)(__MACOSX\/|\.[^/])|\.(jpe?g|png|gif|webp|mp[34]|m4a|ogg|opus|vcf|pdf|md|py|html?|css|js)$/i;

async function* extractZipTables(
  file: string,
  zip: Uint8Array,
  context: DecodeContext,
  depth: number,
): AsyncGenerator<TableInput> {
  const allMembers = await listZipMembers(zip);
  rejectKnownPackage(allMembers.map(({ name }) => name));
  const hasMember = (pattern: RegExp): boolean => allMembers.some(({ name }) => pattern.test(name));
  const isWorkbook = hasMember(/^xl\/workbook\.xml$/);
  const isSlackExport = hasMember(slackDayPattern) && hasMember(slackUsersPattern);
  const members = allMembers.filter(({ name }) =>
    isWorkbook ? /\.(xml|rels)$/.test(name) : !ignoredMemberPattern.test(name),
  );
  const size = members.reduce((sum, member) => sum + member.size, 0);
  if ((isWorkbook || isSlackExport) && size > maxParsedBytes) throw createTooLargeError(maxParsedBytes);
  checkDecompressedSize(size, zip.length);
  if (isWorkbook) {
    const { listXlsxSheets } = await import('./xlsx');
    return yield* extractSheets(file, 'xlsx', await listXlsxSheets(members, context.checkpoint), context);
  }
  if (isSlackExport) return yield await createSlackInput(file, members, context);
  for (const member of members.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const name = `${file}/${member.name}`;
    try {
      await context.checkpoint();
      yield* extractTables({ name, size: member.size, chunks: member.read() }, context, depth + 1);
    } catch (error) {
      const skippableCodes = ['empty_file', 'binary_file', 'web_page', 'other_document'];
      if (!(error instanceof InputError && skippableCodes.includes(error.code))) throw error;
      context.skipFile(name, error);
    }
  }
}

/** Recognizes an mbox separator line, or a block of mail headers with a sender and a date. */
function isMail(head: Uint8Array): boolean {
  const [headers] = new TextDecoder().decode(head.subarray(0, 2 ** 14)).split(/\r?\n\r?\n/, 1);
  return (
    /^(From \S[^\n]*\n)?[\w-]+: /.test(headers) && /^From: /im.test(headers) && /^(Date|Message-ID): /im.test(headers)
  );
}

const collectParsedBytes = (chunks: Chunks): Promise<Uint8Array> => collectBytes(limitSize(maxParsedBytes, chunks));

/** Yields the tables of `file`, through any containers. Consume or close each before requesting the next. */
export async function* extractTables(file: RawFile, context: DecodeContext, depth = 0): AsyncGenerator<TableInput> {
  const { name, size = 0 } = file;
  let bytes: PeekedStream | undefined;
  try {
    if (size > maxStreamedBytes) throw createTooLargeError(maxStreamedBytes);
    if (depth > maxContainerDepth) throw new InputError('too_deep');
    bytes = await peekStream(file.chunks);
    const { head, blocks } = bytes;
    rejectKnownFormat(head);
    if (hasSignature(head, '\x1f\x8b')) {
      yield* extractTables({ name, chunks: decompressGzip(blocks) }, context, depth + 1);
    } else if (hasSignature(head, '\x28\xb5\x2f\xfd') || hasSignature(head, '\x50\x2a\x4d\x18')) {
      yield* extractTables({ name, chunks: decompressZstd(blocks) }, context, depth + 1);
    } else if (hasSignature(head, 'PK\x03\x04') || hasSignature(head, 'PK\x05\x06')) {
      yield* extractZipTables(name, await collectBytes(blocks), context, depth);
    } else if (hasSignature(head, '\xd0\xcf\x11\xe0')) {
      const { listXlsSheets } = await import('./xls');
      yield* extractSheets(name, 'xls', await listXlsSheets(await collectParsedBytes(blocks)), context);
    } else if (hasSignature(head, 'PAR1\x15')) {
      const { convertParquetToJsonLines } = await import('./parquet');
      const chunks = convertParquetToJsonLines(await collectParsedBytes(blocks), context.checkpoint);
      yield {
        ...(await createTextInput({ name, chunks }, context, 'utf-8')),
        format: 'parquet',
        transcoder: undefined,
      };
    } else if (isMail(head)) {
      const { mailRecipe, readMailbox } = await import('./mailbox');
      const records = await readMailbox(await collectParsedBytes(blocks), context.checkpoint);
      yield await createRecordInput(name, 'mbox', mailRecipe, records);
    } else {
      yield await createTextInput({ name, size, chunks: blocks }, context);
    }
  } catch (error) {
    throw addFileName(name, error);
  } finally {
    await bytes?.close();
  }
}
