import { defineConfig } from 'vite';

// Bundles the command line and the Node library with their dependencies, so that the package installs no others.
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node26',
    emptyOutDir: false,
    rolldownOptions: {
      input: { cli: 'cli/main.ts', thread: 'wasm/workers/node-worker.ts', index: 'lib/api/node.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: 'node/[name].js' },
    },
  },
});
