// The package's command, held against the native program.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { example, project, root } from "./installed.js";

const program = join(project, "node_modules/.bin/kfactor");
const native = join(root, "build/package/kfactor");
const data = join(root, "examples/data");
const write = (name, content) => writeFileSync(join(project, name), content);

function run(words, input = "", path = program) {
  const { status, stdout, stderr } = spawnSync(path, words, {
    cwd: project,
    input,
    maxBuffer: 1e8,
  });
  // An unpacker's reason is its own.
  const plainly = (text) => String(text).replace(/(?<=to its end )\(.*?\)/s, "");
  return { status, out: plainly(stdout), errors: plainly(stderr) };
}

function assertSame(words, input) {
  const answer = run(words, input);
  assert.deepEqual(answer, run(words, input, native), words.join(" "));
  return answer;
}

/** Long enough to be streamed, and hard to pack. */
const longLog = `winner,loser\n${Array.from(
  { length: 60_000 },
  (_, at) => `Zoë ${(at * at) % 997},Bo ${(at * 7919) % 991}\n`,
).join("")}`;

it("runs by npx", () => {
  const words = ["--offline", "kfactor", "game", "1400", "1600", "win", "-k", "40"];
  assert.match(execFileSync("npx", words, { cwd: project, encoding: "utf8" }), /\+30\.39/);
});

it("has the same help, errors and exit statuses", () => {
  const statuses = [
    ["--help"],
    ["ladder", "--help"],
    ["k", "1650", "--games", "12"],
    [],
    ["game", "1400", "1600", "wni"],
    ["ladder", "--tpo", "3"],
    ["ladder", "absent.csv"],
    ["tournament", join(data, "open.trf"), "--encoding", "morse"],
  ].map((words) => assertSame(words).status);
  assert.deepEqual(statuses, [0, 0, 0, 2, 2, 2, 1, 2]);
});

for (const folder of [data, join(root, "tests/io/data")]) {
  for (const file of readdirSync(folder)) {
    it(`reads ${file} alike`, () => {
      assertSame(["ladder", join(folder, file)]);
    });
  }
}

it("takes several files, a pipe, and FIDE's list as text and as XML", () => {
  write("wide.csv", "winner,loser\n丁立人,Rene\u0301\n");
  const both = assertSame(["ladder", "wide.csv", "-"], gzipSync(example("club.csv")));
  assert.match(both.out, /Games: 7/);
  const trf = join(data, "open.trf");
  write("list.zip", zipSync({ "list.txt": example("fide-list.txt") }));
  const player = "<fideid>1002</fideid>\n<name>Knight, Bj&#246;rn</name><rating>1650</rating>";
  write("list.xml", `<playerslist>\n<player>${player}<k>10</k></player>\n</playerslist>`);
  for (const list of ["list.zip", "list.xml"]) {
    assert.equal(assertSame(["tournament", trf, "--players", list]).status, 0);
  }
});

it("streams archives, and refuses damaged ones", () => {
  const [gzip, zip] = [gzipSync(longLog), zipSync({ "é.csv": Buffer.from(longLog) })];
  const damaged = (bytes, at) => Buffer.from(bytes).fill(bytes.at(at) ^ 1, at, at + 1);
  const more = Buffer.from("winner,loser\nAnn,Cy\n");
  const archives = [
    [0, gzip],
    [0, Buffer.concat([gzip, gzipSync("Ann,Cy\n"), Buffer.alloc(300_000)])],
    [0, zip],
    [0, zipSync({ "a.csv.gz": gzip, "b.csv": more })],
    [1, gzip.subarray(0, -9)],
    [1, damaged(gzip, gzip.length - 6)],
    [1, Buffer.concat([gzip, Buffer.alloc(300_000), gzip])],
    [1, damaged(zip, zip.length - 200)],
    [1, zip.subarray(0, -30)],
  ];
  for (const [status, bytes] of archives) {
    write("archive", bytes);
    assert.equal(run(["ladder", "archive"]).status, status);
    assert.equal(run(["ladder", "-"], bytes).out, run(["ladder", "-"], bytes, native).out);
  }
});

it("names the packing that it cannot take off", () => {
  for (const packer of ["zstd", "xz", "bzip2"]) {
    const { status, errors } = run(["ladder", "-"], execFileSync(packer, { input: longLog }));
    assert.equal(status, 1);
    assert.match(errors, new RegExp(`packed with ${packer}.*${packer} -dc`));
  }
});

it("writes the same workbook", () => {
  const [ours, theirs] = [program, native].map((path) => {
    run(["tournament", join(data, "open.trf"), "--output", "Öffnung.xlsx"], "", path);
    return unzipSync(readFileSync(join(project, "Öffnung.xlsx")));
  });
  const text = (parts) => Buffer.from(parts["xl/worksheets/sheet1.xml"]).toString();
  assert.deepEqual(Object.keys(ours), Object.keys(theirs));
  assert.equal(text(ours), text(theirs));
});

it("writes a file whole or not at all, and never over its input", async () => {
  write("log.csv", longLog);
  writeFileSync(join(project, "games.csv"), "earlier", { mode: 0o600 });
  const parts = () => readdirSync(project).filter((name) => name.includes(".part-"));
  assert.equal(run(["ladder", "log.csv", "--export", "./log.csv"]).status, 2);
  assert.equal(run(["ladder", "absent.csv", "--export", "games.csv"]).status, 1);
  const waiting = spawn(program, ["ladder", "-", "--export", "games.csv"], { cwd: project });
  while (parts().length === 0) {
    await setTimeout(20);
  }
  waiting.kill("SIGINT");
  assert.deepEqual(await once(waiting, "exit"), [null, "SIGINT"]);
  assert.deepEqual([parts(), readFileSync(join(project, "games.csv"), "utf8")], [[], "earlier"]);

  assert.equal(run(["ladder", "log.csv", "--export", "games.csv"]).status, 0);
  assert.equal(readFileSync(join(project, "games.csv"), "utf8").split("\n").length, 60_002);
  assert.equal(statSync(join(project, "games.csv")).mode & 0o777, 0o600);
});

it("takes a full disk and a closed pipe for no success", () => {
  write("log.csv", longLog);
  const statusOf = (line) => spawnSync("bash", ["-c", line, program], { cwd: project }).status;
  assert.equal(statusOf('"$0" k 1500 > /dev/full'), 1);
  assert.equal(statusOf('set -o pipefail; "$0" ladder log.csv --export - | head -n 1'), 141);
});

it("carries the page and the notices", () => {
  const { stdout } = spawnSync(process.execPath, [program, "web"], { env: { PATH: project } });
  assert.ok(existsSync(String(stdout).trim()));
  assert.match(readFileSync(join(project, "node_modules/kfactor/NOTICES"), "utf8"), /parse5/);
});
