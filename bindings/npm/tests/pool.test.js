import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { rate, rating } from "openskill";
import { KfactorError, kfactor, root } from "./installed.js";

it("rates teams as the openskill package does, across a save after every game", () => {
  const names = ["Ann", "@bob", 'Lee, "Cy"', "AC/DC", 123456789012345678n];
  const theirs = new Map(names.map((name) => [name, rating()]));
  let saved;
  for (let game = 0; game < 12; game++) {
    const [one, two, three, four] = names.map((_, at) => names[(game + at * 2) % names.length]);
    const sides = [[one, two], [three], [four]];
    const pool = kfactor.pool({ system: "openskill", players: saved });
    const { players } = pool.record({ first: sides[0], second: three, third: four });
    saved = pool.save();
    const after = rate(sides.map((side) => side.map((name) => theirs.get(name)))).flat();
    for (const [at, name] of sides.flat().entries()) {
      theirs.set(name, after[at]);
      assert.equal(players[at].name, String(name));
      assert.ok(Math.abs(players[at].new_rating - after[at].mu) < 1e-9);
      assert.ok(Math.abs(players[at].new_rd - after[at].sigma) < 1e-9);
    }
  }
});

it("takes every game that the manual shows, and lists them as a ladder does", async () => {
  const manual = readFileSync(join(root, "docs/pool.md"), "utf8");
  const games = [...manual.matchAll(/\| `(\{.*\})` \|/g)].map(([, row]) =>
    JSON.parse(row.replace(/(\w+): /g, '"$1": ')),
  );
  const pool = kfactor.pool();
  for (const game of games) {
    pool.record(game);
  }
  assert.equal(pool.list().played, 6);
  assert.equal(pool.list({ top: 2 }).players.length, 2);
  assert.match(pool.list({ heading: "Our club" }).toMarkdown(), /Our club/);
  const fixture = [{ white: "Ann", black: "Bob", result: "" }];
  const ladder = await kfactor.ladder({ file: fixture, players: pool.save() });
  const state = ({ players }) =>
    players.map(({ rating: _start, change: _change, ...rest }) => rest);
  assert.deepEqual(state(ladder), state(pool.list()));
  assert.equal(ladder.forecasts[0].expected, pool.expected("Ann", "Bob"));
});

it("takes a rating of zero, and keeps two pools apart", () => {
  const [one, other] = [kfactor.pool({ players: [{ name: "Ann", rating: 0 }] }), kfactor.pool()];
  assert.equal(one.record({ winner: "Bob", loser: "Ann" }).players[1].rating, 0);
  assert.deepEqual(other.list().players, []);
  assert.equal(kfactor.pool({ players: other.save() }).expected("Ann", "Bob"), 0.5);
});

it("refuses a bad game with a code, and stays as it was", () => {
  const pool = kfactor.pool();
  pool.record({ winner: "Ann", loser: "Bob" });
  const before = pool.save();
  for (const [code, game] of [
    ["no_game", "Ann beat Bob"],
    ["bad_name", { winner: "Cy", loser: undefined }],
    ["same_player", { winner: "Cy", loser: ["Bob", "cy"] }],
    ["bad_result", { home: "Cy", away: "Bob", home_score: 1, away_score: Number.NaN }],
    ["bad_date", { winner: "Cy", loser: "Bob", date: new Date() }],
  ]) {
    assert.throws(
      () => pool.record(game),
      (error) => error instanceof KfactorError && error.code === code,
    );
  }
  assert.equal(pool.save(), before);
  assert.throws(() => kfactor.pool({ players: "list.csv" }), { code: "bad_option" });
  assert.throws(() => kfactor.pool({ tune: true }), { option: "tune" });
});
