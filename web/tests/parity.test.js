import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { answers, drop, field, launch, onPage, program, saved, shows } from "./browser.js";
import { between, builtModule, oneOf } from "./module.js";

function assertSame(actual, expected, tolerance, path) {
  if (typeof expected === "number") {
    assert.ok(
      typeof actual === "number" && Math.abs(actual - expected) <= tolerance,
      `${path}: ${actual} is not ${expected}`,
    );
  } else if (expected !== null && typeof expected === "object") {
    assert.deepEqual(Object.keys(actual), Object.keys(expected), path);
    for (const key of Object.keys(expected)) {
      assertSame(
        actual[key],
        expected[key],
        key === "comparison" ? 1e-9 : tolerance,
        `${path}.${key}`,
      );
    }
  } else {
    assert.equal(actual, expected, path);
  }
}

const send = builtModule();
const { systems } = send({ command: "catalogue" });
assert.notEqual(systems.length, 0);
for (const system of systems.filter(({ jobs }) => jobs.includes("event"))) {
  it(`WebAssembly and the native program agree on ${system.name}`, () => {
    for (let count = 0; count < 25; count++) {
      const command = oneOf("game", "event", "event");
      const rounds = Array.from({ length: between(1, 20) });
      const rating = between(0, 9) === 0 ? "unrated" : String(between(1000, 2850));
      const given =
        command === "game"
          ? { rating, opponent: String(between(1000, 2850)), result: oneOf("1", "=", "0") }
          : { rating };
      const year = system.name === "dwz" ? 2027 : between(2008, 2026);
      const named = { system: system.name, date: `${year}-0${between(1, 9)}-15` };
      if (command === "event") {
        named.opponents = rounds.map(() => between(1000, 2850)).join();
        named.results = rounds.map(() => oneOf("1", "1", "0", "0", "½", "1F", "?")).join();
      }
      if (system.speeds.length > 0) {
        named.speed = oneOf(...system.speeds);
      }
      const words = [
        command,
        ...Object.values(given),
        ...Object.entries(named).flatMap(([name, value]) => [`--${name}`, value]),
      ];
      const native = spawnSync(program, [...words, "--format", "json"], { encoding: "utf8" });
      assert.equal(native.status, 0, native.stderr);
      const { report } = send({ command, options: { ...given, ...named } });
      assertSame(
        report,
        JSON.parse(native.stdout),
        system.name === "fide" ? 0 : 1e-9,
        words.join(" "),
      );
    }
  });
}

/** All of the program's refusal, but for options, a proposal and an unpacker's reason. */
function wholeRefusal(stderr, name) {
  const refusal = stderr.replace("kfactor: standard input", name).replace(/\s+/g, " ").trim();
  const pieces = refusal.replace(/ As proposed.*/, "").split(/--[a-z-]+|(?<=to its end \()[^)]+/);
  return new RegExp(
    pieces.map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("[^()]+"),
  );
}

describe("the page and the program read files alike", () => {
  const folderOf = (path) => fileURLToPath(new URL(`../../${path}/`, import.meta.url));
  const [examples, oddities] = [folderOf("examples/data"), folderOf("tests/io/data")];
  const workbookLogs = ["dates-1904-local-format.xlsx", "rating-with-unit.xlsx"];
  const ownLogs = [...workbookLogs, "log.csv"];
  const file = (folder, command) => (name) => [name, command, readFileSync(folder + name)];
  const log = "white,black,result\nZoë,Jürgen,½-½\n";
  const stored = Buffer.from(zipSync({ "a.csv": Buffer.from(log) }, { level: 0 }));
  const files = [
    ...["open.trf", "crosstable.txt", "uschess.txt", "match.pgn"].map(file(examples, "tournament")),
    ...["log.csv", "card.txt", "fide-page.txt"].map(file(examples, "history")),
    file(examples, "ladder")("club.csv"),
    ...workbookLogs.map(file(oddities, "history")),
    ...readdirSync(oddities)
      .filter((name) => !ownLogs.includes(name) && !/^(README|values|\.)|mhtml$/.test(name))
      .map(file(oddities, "ladder")),
    ["utf-16.csv", "ladder", Buffer.from(log, "utf16le")],
    ["latin-1.csv", "ladder", Buffer.from(log, "latin1")],
    ["log.csv.gz", "ladder", gzipSync(log)],
    ["altered.zip", "ladder", Buffer.from(stored.toString("latin1").replace("Zo", "Jo"), "latin1")],
    ["scan.pdf", "ladder", Buffer.from("%PDF-1.7")],
  ];

  let browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser.close());

  /** Without the remarks on the encoding, and the lines of HTML, which a browser does not tell. */
  const figures = ({ notes, warnings, ...report }) => ({ ...report, warned: warnings.length });

  for (const [name, command, input] of files) {
    const rating = ownLogs.includes(name) ? ["--rating", "1650"] : [];
    const fragment = `#${command}${rating.length > 0 ? "?history.rating=1650" : ""}`;
    it(name, () =>
      onPage(browser, { fragment }, async (page) => {
        const native = spawnSync(program, [command, "-", ...rating, "--format", "json"], {
          input,
          encoding: "utf8",
        });
        await drop(page, name, input);
        if (native.status === 0) {
          const report = JSON.parse(await saved(page, "Download JSON"));
          assertSame(
            figures(report),
            figures(JSON.parse(native.stdout.replaceAll("standard input", name))),
            1e-9,
            name,
          );
        } else {
          assert.equal(native.status, 1, native.stderr);
          await shows(page.locator("main"), wholeRefusal(native.stderr, name));
        }
      }),
    );
  }

  it("the page takes an encoding too", () =>
    onPage(browser, { fragment: "#ladder" }, async (page) => {
      await drop(page, "a.csv", Buffer.from("white,black,result\n\xCD\xF5,Bob,1-0\n", "latin1"));
      await field(page, "Encoding").selectOption({ label: "Chinese, simplified: 王" });
      await answers(page, /王/);
    }));
});
