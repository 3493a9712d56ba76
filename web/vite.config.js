import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** Makes `import text from "./file?gzip"` give the file, compressed and in base 64. */
const gzipped = {
  name: "gzipped",
  enforce: "pre",
  load(id) {
    if (id.endsWith("?gzip")) {
      const bytes = gzipSync(readFileSync(id.replace("?gzip", "")), { level: 9 });
      return `export default "${bytes.toString("base64")}";`;
    }
  },
};

export default defineConfig({
  plugins: [gzipped, viteSingleFile()],
  build: {
    outDir: "../dist",
    emptyOutDir: false,
    modulePreload: false,
    rollupOptions: { input: "kfactor.html" },
  },
});
