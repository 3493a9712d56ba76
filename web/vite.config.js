import { gzipped } from "kfactor/gzipped";
import { build, defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** Bundles the page's script first, for src/start.ts to carry compressed. */
const script = {
  name: "script",
  buildStart: () =>
    build({
      configFile: false,
      logLevel: "warn",
      build: {
        outDir: "../build/page",
        emptyOutDir: true,
        lib: { entry: "src/main.tsx", formats: ["iife"], name: "page", fileName: () => "main.js" },
      },
    }),
};

export default defineConfig({
  plugins: [script, gzipped, viteSingleFile()],
  build: {
    outDir: "../dist",
    emptyOutDir: false,
    modulePreload: false,
    rollupOptions: { input: "kfactor.html" },
  },
});
