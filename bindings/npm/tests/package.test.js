import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { it } from "node:test";
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { launch } from "../../../web/tests/browser.js";
import { chesscomGames, lichessGames, ratingAfter } from "../../../web/tests/sites.js";
import { example, KfactorError, kfactor, project, root } from "./installed.js";

const near = (found, wanted) =>
  assert.ok(Math.abs(found - wanted) < 1e-9, `${found} is not ${wanted}`);
const elo = (own, other, score, k) => k * (score - 1 / (1 + 10 ** ((other - own) / 400)));
const ratings = ({ players }) => players.map(({ name, new_rating }) => [name, new_rating]);

it("rates a game at once, by Elo's formula", () => {
  const report = kfactor.game({ rating: 1400, opponent: 1600, result: "win", k: 40 });
  near(report.change, elo(1400, 1600, 1, 40));
  assert.deepEqual(JSON.parse(JSON.stringify(report)), report);
});

it("corrects a reading by objects, or by the error's offers", async () => {
  const file = "player1,player2,result,town\nMia,Tom,V,Lyon\nTom,Ben,D,Nice\nMia,Ben,N,Lyon\n";
  const { offers } = await kfactor.ladder({ file }).catch((error) => error);
  const proposed = Object.fromEntries(offers.map(({ option, value }) => [option, value]));
  assert.equal((await kfactor.ladder({ file, ...proposed })).played, 3);
  const report = await kfactor.read({
    file,
    columns: { player1: "black", player2: "white" },
    words: { V: "win", N: "draw" },
    where: { town: "lyon" },
  });
  assert.deepEqual(report.first_games, ["Tom beat Mia.", "Ben and Mia drew."]);
  assert.deepEqual(report.readings[0].encodings, ["utf-8"]);
});

it("reads a table in every form that a program may hold it", async () => {
  const text = "white,black,result\nAda,Björn,1-0\nBjörn,Ada,½-½\n";
  const cells = text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const bytes = Buffer.from(text);
  const gain = 10 + elo(1510, 1490, 0.5, 20);
  for (const file of [
    text,
    bytes,
    new Blob([text]),
    gzipSync(bytes),
    zipSync({ "games.csv": bytes }),
    cells,
    [
      { white: "Ada", black: "Björn", result: 1 },
      { result: 0.5, black: "Ada", white: "Björn" },
    ],
  ]) {
    const { players } = await kfactor.ladder({ file });
    assert.deepEqual(
      players.map(({ name }) => name),
      ["Ada", "Björn"],
    );
    near(players[0].change, gain);
  }
});

it("takes the sites' parsed objects, and a history from several files", async () => {
  const [lichess, chesscom] = [lichessGames(8), chesscomGames(8)];
  const months = [{ games: [] }, { games: chesscom.slice(0, 5) }, { games: chesscom.slice(5) }];
  for (const file of [lichess, chesscom, { games: chesscom }, months]) {
    assert.equal((await kfactor.ladder({ file })).played, 8);
    assert.equal((await kfactor.history({ file })).new_rating, ratingAfter(8));
  }
  const overlapping = [
    JSON.stringify(lichess[0]),
    lichess.slice(0, 6),
    Buffer.from(JSON.stringify(lichess.slice(4))),
  ];
  const { played, new_rating } = await kfactor.history({ file: overlapping });
  assert.deepEqual([played, new_rating], [8, ratingAfter(8)]);
  await assert.rejects(kfactor.ladder({ file: overlapping }), /ladder takes one file/);
  await assert.rejects(
    kfactor.history({ file: [lichess, "games.pgn"] }),
    /`file\[1\]`.*not a file's content/,
  );
});

it("warns of a guessed code page, and never guesses one for UTF-8", async () => {
  const warnings = async (reading) => (await kfactor.ladder(reading)).warnings.join();
  const log = `white,black,result,note\nZoë,Al,1-0,${"this is the end of the game ".repeat(99)}`;
  const file = Buffer.from(log);
  assert.equal((await kfactor.ladder({ file })).players[0].name, "Zoë");
  assert.equal(await warnings({ file }), "");
  assert.match(await warnings({ file: Buffer.from(log, "latin1") }), /is read as .* gives "Zoë"/);
  const players = Buffer.from("name,rating\nZoë,1800\n", "latin1");
  assert.match(await warnings({ file, players }), /is read as .* gives "Zoë"/);
  assert.match(await warnings({ file, players, encoding: "utf-8" }), /gives "Zo\uFFFD"/);
});

it("reads the letters that Windows-1252 has beyond Latin-1", async () => {
  const file = Buffer.from(
    "white,black,result\n\x8Aimon \x8Eak,Fran\xE7ois C\x9Cur,1-0\n",
    "latin1",
  );
  const stated = await kfactor.ladder({ file, encoding: "windows-1252" });
  assert.deepEqual(ratings(stated), [
    ["Šimon Žak", 1510],
    ["François Cœur", 1490],
  ]);
  assert.equal((await kfactor.ladder({ file })).players[0].name, "Šimon Žak");
});

it("reads every member of a gzip file, or refuses it", async () => {
  const first = gzipSync("white,black,result\nAda,Bob,1-0\n");
  const second = gzipSync("Bob,Ada,1-0\n");
  const ladder = (...parts) => kfactor.ladder({ file: Buffer.concat(parts) });
  assert.equal((await ladder(first, second)).played, 2);
  assert.equal((await ladder(first, second, Buffer.alloc(512))).played, 2);
  for (const rest of [
    Buffer.from(second).fill(0, 0, 1),
    Buffer.from(second).fill(1, 0, 1),
    second.subarray(0, -5),
  ]) {
    await assert.rejects(ladder(first, rest), /cannot be read to its end/);
  }
});

it("reads a workbook, and writes one", async () => {
  const report = await kfactor.tournament({ file: example("open.trf") });
  const parts = Object.values(unzipSync(report.toXlsx())).map((part) => strFromU8(part));
  assert.match(parts.join(), /Knight, Björn/);
  const file = readFileSync(join(root, "tests/io/data/hidden-first-sheet.xlsx"));
  const native = execFileSync(
    join(root, "build/package/kfactor"),
    ["ladder", "-", "--format", "csv"],
    { input: file },
  );
  assert.equal((await kfactor.ladder({ file })).toCsv(), native.toString());
});

it("keeps overlapping calls and their documents apart", async () => {
  const [club, match] = await Promise.all(
    ["club.csv", "match.pgn"].map((name) => kfactor.ladder({ file: example(name) })),
  );
  assert.match(club.toHtml(), /Céline/);
  assert.doesNotMatch(match.toMarkdown(), /Céline/);
  assert.deepEqual(ratings(await kfactor.ladder({ file: club.toGamesCsv() })), ratings(club));
});

it("chooses PGN's games by a tag", async () => {
  const game = '[White "A"]\n[Black "B"]\n[Result "1-0"]\n\n1-0\n\n';
  const report = await kfactor.ladder({
    file: `[ECO "B00"]\n${game}${game}`,
    where: { eco: "b00" },
  });
  assert.deepEqual([report.played, report.skipped], [1, { "filtered out": 1 }]);
});

it("takes arrays, sets and maps for options of several values", async () => {
  const event = kfactor.event({
    rating: 1500,
    k: 10,
    opponents: Float64Array.of(1500, 1600),
    results: [1, "½"],
  });
  near(event.change, 5 + elo(1500, 1600, 0.5, 10));
  const report = await kfactor.ladder({
    file: "winner;loser\nRook, Ada;Bob\nAda;Robert\n",
    aliases: new Map([
      ["Bob", "Robert"],
      ["Ada", "Rook, Ada"],
    ]),
    player: new Set(["Rook, Ada", "Robert"]),
  });
  assert.equal(report.head_to_head.wins, 2);
});

it("reads nested cells, and keeps no hold on the caller's objects", async () => {
  const file = [{ white: { name: "Ann" }, black: ["Bob", "Cy"], result: true }];
  const aliases = { Ann: "Anne" };
  const report = await kfactor.ladder({ file, teams: true, aliases });
  aliases.Ann = "Other";
  assert.deepEqual(ratings(report), [
    ["Anne", 1510],
    ["Bob", 1490],
    ["Cy", 1490],
  ]);
  assert.match(report.toCsv(), /Anne/);
  await assert.rejects(kfactor.ladder({ file: [{ ...file[0], date: new Date() }] }), /A Date/);
});

it("refuses what it would otherwise drop or misread, in the caller's names", async () => {
  const game = { rating: 1400, opponent: 1600, result: 1 };
  const file = example("club.csv");
  for (const [call, pattern] of [
    [() => kfactor.game({ ...game, k: Number.NaN }), /^`k`: "NaN"/],
    [() => kfactor.game({ ...game, date: new Date() }), /^`date`: A Date/],
    [() => kfactor.game({ ...game, kFactor: 40 }), /^`kFactor`: .* not an option of game/],
    [() => kfactor.event({ rating: 1400, opponents: [1500, null], results: [1, 1] }), /Item 2/],
    [() => kfactor.ladder({ file: "results.csv" }), /Read the file first/],
    [() => kfactor.ladder({ file, regressTo: 1500 }), /Give that with `regress`/],
    [() => kfactor.read({ file, players: file }), /takes no table of players/],
    [() => kfactor.ladder({ file, encoding: "latin-99" }), /^`encoding`: /],
    [
      () =>
        kfactor.ladder({
          strict: true,
          file: [
            { white: "A", black: "B", result: 1 },
            { white: "A", result: 1 },
          ],
        }),
      /line 2/,
    ],
  ]) {
    await assert.rejects(
      async () => call(),
      (error) => error instanceof KfactorError && pattern.test(error.message),
    );
  }
});

symlinkSync(join(root, "examples"), join(project, "examples"));
for (const page of ["javascript.md", "pool.md"]) {
  it(`runs the examples of ${page}, which print what their comments say`, () => {
    const manual = readFileSync(join(root, "docs", page), "utf8");
    const code = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join("");
    const shown = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
    assert.ok(shown.length > 0);
    writeFileSync(join(project, "manual.js"), code);
    assert.equal(
      execFileSync("node", ["manual.js"], { cwd: project, encoding: "utf8" }),
      shown.join(""),
    );
  });
}

it("works in a browser without a bundler, and reads HTML there", async () => {
  const module = readFileSync(join(project, "node_modules/kfactor/index.js"));
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", url === "/" ? "text/html" : "text/javascript");
    response.end(url === "/" ? "<title>A club</title>" : module);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const report = await page.evaluate(async () => {
      const { load } = await import("/kfactor.js");
      const file = "<table><tr><th>Winner<th>Loser<tr><td>Ada<td>Bob</table>";
      return (await load()).ladder({ file });
    });
    assert.deepEqual(ratings(report), [
      ["Ada", 1510],
      ["Bob", 1490],
    ]);
  } finally {
    await browser.close();
    server.close();
  }
});
