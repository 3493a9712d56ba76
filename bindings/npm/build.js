// Lays the package out in build/npm: one bundle with the library inside, and its types.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { gzipped } from "./gzipped.js";

const folder = "../../build/npm";

function bundle(entry, outDir) {
  return build({
    configFile: false,
    logLevel: "warn",
    plugins: [gzipped],
    build: {
      outDir,
      emptyOutDir: true,
      target: "es2022",
      lib: { entry, formats: ["es"], fileName: (_format, name) => `${name}.js` },
    },
  });
}

function typeOf({ kind, also, choices }) {
  const types = {
    flag: "boolean",
    choice: `${choices.map((choice) => `"${choice}"`).join(" | ")} | (string & {})`,
    date: "string",
    list: "readonly (number | string)[] | number | string",
    array: "readonly string[] | string",
    object: "Record<string, number | string> | string",
  };
  return types[also ?? kind] ?? "number | string";
}

/** An interface for each job, from the library's table of options. */
async function optionTypes() {
  await bundle(["src/core.ts", "src/module.ts", "src/arguments.ts"], `${folder}-parts`);
  writeFileSync(`${folder}-parts/package.json`, '{"type": "module"}');
  const [{ Core }, { compileModule }, { keyOf }] = await Promise.all(
    ["core", "module", "arguments"].map((name) => import(`${folder}-parts/${name}.js`)),
  );
  const { jobs, options } = new Core(await compileModule()).catalogue;
  return jobs.map(({ name, summary }) => {
    const members = options
      .filter(({ commands }) => commands.includes(name))
      .map((option) => `  /** ${option.help} */\n  ${keyOf(option.name)}?: ${typeOf(option)};\n`);
    const title = name[0].toUpperCase() + name.slice(1);
    return `/** ${summary} */\nexport interface ${title}Options {\n${members.join("")}}\n`;
  });
}

writeFileSync("src/options.ts", ["// Written by build.js.\n", ...(await optionTypes())].join("\n"));
await bundle("src/index.ts", folder);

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
  sideEffects: false,
};
writeFileSync(`${folder}/package.json`, JSON.stringify(manifest, null, 2));
copyFileSync("../../docs/javascript.md", `${folder}/README.md`);
