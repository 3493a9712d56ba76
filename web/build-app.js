// Makes dist/app/, the installable form of dist/kfactor.html. Every path in it is relative.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { build } from "vite";

const folder = "../dist/app";
const board = "#143d33";
const iconSizes = [180, 192, 512];

/** Four squares of a board, within the middle that a phone's mask leaves whole. */
function icon(size) {
  const image = new PNG({ width: size, height: size });
  for (let at = 0; at < size * size; at++) {
    const [x, y] = [at % size, Math.floor(at / size)].map((along) =>
      Math.floor((4 * along) / size),
    );
    const square = x === y ? [233, 196, 106] : [127, 212, 178];
    const inside = [x, y].every((quarter) => quarter === 1 || quarter === 2);
    image.data.set([...(inside ? square : [20, 61, 51]), 255], 4 * at);
  }
  return PNG.sync.write(image);
}

const manifest = {
  name: "kfactor: chess rating calculator",
  short_name: "kfactor",
  description: "What do these games do to my chess rating?",
  start_url: ".",
  scope: ".",
  display: "standalone",
  theme_color: board,
  background_color: board,
  icons: ["any", "maskable"].flatMap((purpose) =>
    iconSizes.slice(1).map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  ),
  share_target: {
    action: "share",
    method: "POST",
    enctype: "multipart/form-data",
    params: {
      text: "text",
      url: "url",
      files: [
        {
          name: "file",
          accept: ["text/*", "application/*", "multipart/related", ".pgn", ".trf", ".csv", ".xlsx"],
        },
      ],
    },
  },
};

const page = readFileSync("../dist/kfactor.html", "utf8")
  .replace(
    "img-src data:; worker-src",
    "manifest-src 'self'; img-src 'self' data:; worker-src 'self'",
  )
  .replace(
    "<title>",
    `<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="icon-180.png" /><meta name="theme-color" content="${board}" /><title>`,
  );

const files = {
  "index.html": page,
  "manifest.json": JSON.stringify(manifest, null, 2),
  ...Object.fromEntries(iconSizes.map((size) => [`icon-${size}.png`, icon(size)])),
};
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
const version = createHash("sha256");
for (const [name, content] of Object.entries(files)) {
  writeFileSync(`${folder}/${name}`, content);
  version.update(content);
}

// Some hosts redirect index.html to its folder, and a browser takes no redirect from a cache.
const addresses = Object.keys(files).map((name) => name.replace("index.html", "./"));
await build({
  configFile: false,
  logLevel: "warn",
  define: {
    APP: JSON.stringify({ version: version.digest("hex").slice(0, 16), files: addresses }),
  },
  build: {
    outDir: folder,
    emptyOutDir: false,
    lib: {
      entry: "src/app/service-worker.ts",
      formats: ["iife"],
      name: "worker",
      fileName: () => "service-worker.js",
    },
  },
});
