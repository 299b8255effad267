import { defineConfig } from 'vite';

// A page with these headers gets a clock fine enough to time one compiled system.
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export default defineConfig({
  base: './',
  server: { headers },
  build: { outDir: 'dist/site', rolldownOptions: { input: ['index.html', 'fleet.html'] } },
});
