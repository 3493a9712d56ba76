// Lays the package out in build/npm: one bundle with the library inside, its types, and the command.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { logColumns, optionTypes, reportTypes } from "./generate.js";
import { gzipped } from "./gzipped.js";

const folder = "../../build/npm";

const banner = ({ name }) => (name === "command" ? "#!/usr/bin/env node" : "");

function bundle(entry, outDir) {
  return build({
    configFile: false,
    logLevel: "warn",
    plugins: [gzipped],
    build: {
      outDir,
      emptyOutDir: true,
      rollupOptions: { external: /^node:/, output: { banner } },
      target: "es2022",
      lib: { entry, formats: ["es"], fileName: (_format, name) => `${name}.js` },
    },
  });
}

await bundle(["src/core.ts", "src/module.ts", "src/arguments.ts"], `${folder}-parts`);
writeFileSync(`${folder}-parts/package.json`, '{"type": "module"}');
const [{ Core }, { compileModule }, { keyOf }] = await Promise.all(
  ["core", "module", "arguments"].map((name) => import(`${folder}-parts/${name}.js`)),
);
const core = new Core(await compileModule());
const declared = core.send({ command: "types" });
const generated = {
  options: optionTypes(core.catalogue, keyOf),
  reports: reportTypes(declared),
  log: logColumns(declared),
};
for (const [name, parts] of Object.entries(generated)) {
  writeFileSync(`src/${name}.ts`, ["// Written by build.js.\n", ...parts].join("\n"));
}
await bundle("src/index.ts", folder);
await bundle(["src/command/command.ts", "src/command/program.ts"], `${folder}/command`);
copyFileSync("../../build/wasm/apps/wasm/command.wasm", `${folder}/command/command.wasm`);

execFileSync("tsc", ["--project", "."], { stdio: "inherit" });
for (const name of ["index", "api", "error", "options", "reports"]) {
  copyFileSync(`${folder}-types/${name}.d.ts`, `${folder}/${name}.d.ts`);
}

const { name, version, description, type, engines } = JSON.parse(readFileSync("package.json"));
const exports = { types: "./index.d.ts", default: "./index.js" };
const manifest = {
  name,
  version,
  description,
  private: true,
  type,
  engines,
  exports,
  bin: { kfactor: "command/command.js" },
  sideEffects: false,
};
writeFileSync(`${folder}/package.json`, JSON.stringify(manifest, null, 2));
copyFileSync("../../docs/javascript.md", `${folder}/README.md`);
