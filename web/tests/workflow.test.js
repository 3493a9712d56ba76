// Runs the commands of examples/club-page.yml against a local server.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { program } from "./browser.js";
import { daysAgo, startServer } from "./sites.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const workflow = readFileSync(join(root, "examples/club-page.yml"), "utf8");
const steps = [...workflow.matchAll(/^( +)run: \|\n((?:\1 .*\n)+)/gm)].map((found) => found[2]);
const settings = Object.fromEntries(
  [...workflow.matchAll(/^ {2}([A-Z]+): "(.*)"$/gm)].map((found) => found.slice(1)),
);

describe("the weekly workflow", () => {
  let server;
  let folder;
  before(async () => {
    server = await startServer();
  });
  after(() => server.stop());
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "kfactor-workflow-"));
    // The checkout, with the program in place of the script that would first build it.
    const scripts = join(folder, /^ +path: (.*)$/m.exec(workflow)[1], "scripts");
    mkdirSync(scripts, { recursive: true });
    symlinkSync(join(root, "scripts/packages.sh"), join(scripts, "packages.sh"));
    symlinkSync(program, join(scripts, "run"));
    writeFileSync(
      join(folder, ".curlrc"),
      `connect-to = "::127.0.0.1:${server.port}"\ninsecure\nnoproxy = "*"\n`,
    );
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  /** Gives the page that would be published. As on GitHub, the first failure ends the run. */
  async function run(tab, { faults = {}, ...changed } = {}) {
    Object.assign(server.reset(), {
      faults,
      sheets: tab === undefined ? {} : { "e/YOUR-SHEET": [tab] },
    });
    const env = { PATH: process.env.PATH, CURL_HOME: folder, ...settings, ...changed };
    for (const step of steps) {
      await promisify(execFile)("bash", ["--norc", "-eo", "pipefail", "-c", step], {
        cwd: folder,
        env,
      });
    }
    const site = /upload-pages-artifact.*\n.*\n +path: (.*)/.exec(workflow)[1];
    return readFileSync(join(folder, site, "index.html"), "utf8");
  }

  const headings = "date,white,black,result\r\n";
  const games = `${headings}${daysAgo(30)},Ann,Björn,1-0\r\n${daysAgo(2)},Ann,Björn,1-0`;

  it("makes the week's page of a published sheet", async () => {
    const page = await run(games, { HEADING: "-Rook & $(pawn)" });
    assert.match(page, /<h1>-Rook &amp; \$\(pawn\)<\/h1>/);
    // At K 20: 1500 + 10, then 20 × (1 − 0.529) for a lead of 20.
    const text = page.replace(/<[^>]*>/g, " ");
    assert.match(text, /Ann\s.*1519\s.*Björn\s.*1481\s/s);
    assert.match(text, /Games since [\d-]+:?\s+1\b/);
  });

  for (const [title, tab, changed] of [
    ["a private sheet's page to sign in", undefined, {}],
    ["a refusal", games, { faults: { 1: (response) => response.writeHead(401).end() } }],
    [
      "the address of the published web page",
      games,
      { SHEET: settings.SHEET.replace(/pub\?.*/, "pubhtml") },
    ],
  ]) {
    it(`fails on ${title}, and says how to publish`, async () => {
      await assert.rejects(run(tab, changed), { stderr: /no CSV\. .*Publish to web/ });
      assert.equal(existsSync(join(folder, "site")), false);
    });
  }

  for (const [title, tab] of [
    ["an empty tab", ""],
    ["headings without games", headings],
  ]) {
    it(`fails on ${title}`, () => assert.rejects(run(tab), { stderr: /games\.csv/ }));
  }
});
