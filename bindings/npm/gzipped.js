import { execFileSync } from "node:child_process";
import { accessSync } from "node:fs";

/** Makes `import text from "./file?gzip"` give the file, compressed and in base 64. */
export const gzipped = {
  name: "gzipped",
  enforce: "pre",
  load(id) {
    if (id.endsWith("?gzip")) {
      const path = id.replace("?gzip", "");
      accessSync(path); // Zopfli does not fail on a missing file.
      // Its gzip is 5% smaller than zlib's best.
      const bytes = execFileSync("zopfli", ["--i3", "-c", path], { maxBuffer: Infinity });
      return `export default "${bytes.toString("base64")}";`;
    }
  },
};
