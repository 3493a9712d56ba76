import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/** A project outside the checkout, with the package from dist/ installed in it. */
export const project = mkdtempSync(join(tmpdir(), "kfactor-"));
process.on("exit", () => rmSync(project, { recursive: true }));

const packed = readdirSync(join(root, "dist")).find((name) => name.endsWith(".tgz"));
writeFileSync(join(project, "package.json"), '{"type": "module"}');
execFileSync("npm", ["install", "--offline", "--no-audit", join(root, "dist", packed)], {
  cwd: project,
});
writeFileSync(join(project, "entry.js"), 'export * from "kfactor";');

export const { load, KfactorError } = await import(pathToFileURL(join(project, "entry.js")));
export const kfactor = await load();
export const example = (name) => readFileSync(join(root, "examples/data", name));
