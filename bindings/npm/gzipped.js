import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** Makes `import text from "./file?gzip"` give the file, compressed and in base 64. */
export const gzipped = {
  name: "gzipped",
  enforce: "pre",
  load(id) {
    if (id.endsWith("?gzip")) {
      const bytes = gzipSync(readFileSync(id.replace("?gzip", "")), { level: 9 });
      return `export default "${bytes.toString("base64")}";`;
    }
  },
};
