/**
 * The large libraries that only some files need, each loaded on first use. The page embeds this module apart from its
 * worker, which reaches it through web/worker/libraries.ts, so that start-up neither decodes nor parses it.
 */
export const libraries = {
  loadDetector: () => import('jschardet').then(({ chardet }) => chardet.detectAll),
  // Node's own decoders for Big5 and EUC-KR differ from the browsers'; this one follows the Encoding Standard.
  loadTextDecoder: () => import('@exodus/bytes/encoding.js').then(({ TextDecoder }) => TextDecoder),
  loadGzip: () => import('pako').then(({ Inflate, inflate }) => ({ Inflate, inflate })),
  loadZip: () =>
    import('@zip.js/zip.js/lib/zip-core-custom.js').then(({ Uint8ArrayReader, ZipReader }) => ({
      Uint8ArrayReader,
      ZipReader,
    })),
  loadZstd: () => import('@hpcc-js/wasm-zstd').then(({ Zstd }) => Zstd),
  loadXls: () => import('xls-reader').then(({ readXls }) => readXls),
  loadParquet: () =>
    import('hyparquet').then(({ parquetMetadata, parquetReadObjects }) => ({ parquetMetadata, parquetReadObjects })),
  loadMail: () => import('postal-mime').then(({ default: PostalMime }) => PostalMime),
};
