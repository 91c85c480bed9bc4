import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Maven unpacks the Preact that is shipped, so that npm's copy cannot differ from it.
const preact = fileURLToPath(new URL("target/node_modules/preact", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^preact$/, replacement: `${preact}/dist/preact.mjs` },
      { find: "preact/hooks", replacement: `${preact}/hooks/dist/hooks.mjs` },
      { find: /^preact\/jsx.*/, replacement: `${preact}/jsx-runtime/dist/jsxRuntime.mjs` },
    ],
  },
  test: {
    include: ["src/test/web/**/*.test.js"],
    environment: "happy-dom",
    setupFiles: ["src/test/web/page.js"],
    server: { deps: { inline: [/preact/] } },
    // Each test loads the client afresh, so one page can serve them all.
    isolate: false,
    maxWorkers: 1,
    testTimeout: 40_000,
    hookTimeout: 40_000,
  },
});
