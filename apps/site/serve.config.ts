import { defineConfig } from 'vite';

// Serves dist/ as a static host would: a missing page is a 404, not the landing page.
export default defineConfig({ appType: 'mpa' });
