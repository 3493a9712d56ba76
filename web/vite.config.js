import { gzipped } from "kfactor/gzipped";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  plugins: [gzipped, viteSingleFile()],
  build: {
    outDir: "../dist",
    emptyOutDir: false,
    modulePreload: false,
    rollupOptions: { input: "kfactor.html" },
  },
});
