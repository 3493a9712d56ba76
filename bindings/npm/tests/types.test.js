import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { example, kfactor, project } from "./installed.js";

const game = { rating: 1500, opponent: 1600, date: "2027-01-15" };
const event = { rating: 1800, opponents: [1750, 1820, "?"], results: [1, "?", "?"], target: 1810 };
const systems = [
  "elo",
  "fide",
  "uschess",
  "dwz",
  "glicko",
  "glicko2",
  "lichess",
  "chesscom",
  "egf",
];
const text = (name) => ({ file: example(name).toString() });
const club = text("club.csv");
const season = Array.from({ length: 300 }, (_, at) => ({
  home: `P${at % 7}`,
  away: `P${(at + 1 + (at % 5)) % 7}`,
  result: (at % 3) / 2,
}));

const calls = [
  ...systems.map((system) => ["game", { ...game, system, result: "win" }]),
  ["game", game],
  ["game", { ...game, system: "uschess", dualRated: true, rating: "612P4", result: 1 }],
  ["event", event],
  ["event", { rating: "unrated", system: "fide", opponents: [1750], results: [1] }],
  ["event", text("card.txt")],
  ["event", text("norm-card.txt")],
  ["norm", { ...text("norm-card.txt"), rounds: 9 }],
  [
    "norm",
    {
      federation: "GER",
      opponents: Array(8).fill(2500),
      titles: Array(8).fill("GM"),
      federations: Array(4).fill(["HUN", "NED"]).flat(),
      results: Array(8).fill(1),
      rounds: 9,
    },
  ],
  ["k", { rating: 1650, games: 12 }],
  ["history", { ...text("log.csv"), rating: 1650 }],
  ["history", { ...text("junior.csv"), rating: "unrated" }],
  ["history", text("fide-page.txt")],
  ["tournament", { ...text("open.trf"), norms: true }],
  ["tournament", { ...text("open.trf"), player: "Rook" }],
  ["tournament", { ...text("open.trf"), player: ["Rook", "Pawn"], rounds: 7, target: 2100 }],
  ["tournament", text("uschess.txt")],
  [
    "ladder",
    {
      ...club,
      changesSince: "2026-01-10",
      player: ["Ada", "Dev"],
      present: ["Ada", "Dev", "Björn"],
    },
  ],
  ["ladder", { ...text("doubles.csv"), teams: true, system: "openskill" }],
  ["ladder", { file: season, tune: true }],
  ["ladder", { file: "white,black,result\nA,B,1-0\nA,,1-0\nB,A,\n" }],
  ["read", club],
  ["read", { file: "player1,player2,result\nA,B,V\nB,C,D\nA,C,N\n" }],
  ["fit", text("engines.csv")],
  [
    "fit",
    {
      file: [...season, { home: "Best", away: "P1", result: 1 }],
      home: "fit",
      anchor: { P1: 2000 },
    },
  ],
];

/** What tsc says of the source, as a user's project would run it. */
function complaints(source) {
  writeFileSync(
    join(project, "typed.ts"),
    `import { load } from "kfactor";\nconst kfactor = await load();\n${source}`,
  );
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  const { status, stdout } = spawnSync("tsc", [...options, "typed.ts"], {
    cwd: project,
    encoding: "utf8",
  });
  return status === 0 ? "" : `${status}: ${stdout}`;
}

it("declares every key of the real reports, and none that they lack", async () => {
  let source =
    'type Keys<Report> = Omit<Awaited<Report>, "toCsv" | "toHtml" | "toMarkdown" | "toXlsx" | "toGamesCsv">;\n';
  for (const [index, [command, options]] of calls.entries()) {
    const report = JSON.stringify(await kfactor[command](options), null, 1);
    source += `const call${index} = kfactor.${command}(${JSON.stringify(options)});\n`;
    source += `export const report${index}: Keys<typeof call${index}> = ${report};\n`;
  }
  assert.equal(complaints(source), "");
  assert.match(complaints(source.replace('"pool_size"', '"size"')), /size/);
  assert.match(complaints(source.replace('"provisional"', '"novel": 1, "provisional"')), /novel/);
});

it("lets the compiler find a misspelt option, and a result that is not there", () => {
  assert.match(complaints("kfactor.k({ rating: 1500, birthyear: 2010 });"), /birthyear/);
  assert.match(complaints("kfactor.game({ rating: 1500, opponent: 1600 }).change;"), /change/);
  assert.match(complaints('kfactor.k({ rating: 1500, system: "glico" });'), /glico/);
  assert.match(complaints('kfactor.game({ rating: 1, opponent: 1, result: "wni" });'), /wni/);
  assert.match(complaints('kfactor.event({ opponents: [1], results: ["wni"] });'), /wni/);
});

it("has a type for results that the library reads, and for a workbook that a Blob takes", () => {
  const declared = readFileSync(join(project, "node_modules/kfactor/options.d.ts"), "utf8");
  const results = JSON.parse(
    `[${/Result = number \| (.*);/.exec(declared)[1].replaceAll("|", ",")}]`,
  );
  const opponents = results.map(() => 1800);
  assert.equal(kfactor.event({ rating: 1800, opponents, results }).games.length, results.length);
  assert.equal(complaints("new Blob([kfactor.k({ rating: 1500 }).toXlsx()]);"), "");
});
