import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// Maven unpacks the libraries that are shipped, so that npm's copies cannot differ from them.
const shipped = here("target/node_modules");

export default defineConfig({
  // A game's folder has no tsconfig.json above it to say this.
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  server: { fs: { allow: [here("..")] } },
  resolve: {
    alias: [
      { find: /^preact$/, replacement: `${shipped}/preact/dist/preact.mjs` },
      { find: "preact/hooks", replacement: `${shipped}/preact/hooks/dist/hooks.mjs` },
      { find: /^preact\/jsx.*/, replacement: `${shipped}/preact/jsx-runtime/dist/jsxRuntime.mjs` },
      { find: "htm", replacement: `${shipped}/htm/dist/htm.mjs` },
      { find: /^lucide-static\/.*/, replacement: `${shipped}/$&?raw` },
      { find: "parlor/kit", replacement: here("src/main/web/kit/index.ts") },
      { find: "parlor/tricks", replacement: here("../games/tricks/src/main/web/index.ts") },
      { find: "parlor/games", replacement: here("target/games.js") },
      { find: "parlor/screens", replacement: here("target/screens.js") },
      { find: "parlor/testing", replacement: here("src/test/web/page.js") },
    ],
  },
  test: {
    include: ["src/test/web/**/*.test.js", "../games/*/src/test/web/**/*.test.js"],
    environment: "happy-dom",
    setupFiles: ["src/test/web/page.js"],
    server: { deps: { inline: [/target\/node_modules/] } },
    // Each test loads the client afresh, so one page can serve them all.
    isolate: false,
    maxWorkers: 1,
    testTimeout: 40_000,
    hookTimeout: 40_000,
  },
});
