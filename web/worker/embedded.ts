/** Decodes an asset that vite.config.ts embedded in the page as base64-encoded gzip. */
export function readEmbeddedAsset(name: 'worker' | 'libraries' | 'engine' | 'words' | 'notices'): Response {
  // Not Uint8Array.fromBase64, which browsers from before late 2025 lack.
  const binary = atob(document.getElementById(`embedded-${name}`)?.textContent ?? '');
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}
