import { defineConfig } from 'vite';

// Bundles the library for browsers.
export default defineConfig({
  build: {
    outDir: 'dist/browser',
    target: 'es2023',
    reportCompressedSize: false,
    lib: { entry: 'lib/api/browser.ts', formats: ['es'], fileName: 'index' },
  },
});
