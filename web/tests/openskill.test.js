import assert from "node:assert/strict";
import { it } from "node:test";
import { rate } from "openskill";
import { between, builtModule } from "./module.js";

const sheetOf = (rows) => [rows.map((cells, line) => [line + 1, ...cells.map(String)])];

it("OpenSkill agrees with npm's openskill over 100 ladders of 20 games", (test) => {
  const send = builtModule();
  let worst = 0;
  for (let count = 0; count < 100; count++) {
    const pool = Array.from({ length: 15 }, () => ({
      mu: between(500, 4500) / 100,
      sigma: between(50, 900) / 100,
    }));
    const table = [
      ["name", "rating", "rd"],
      ...pool.map(({ mu, sigma }, at) => [`P${at}`, mu, sigma]),
    ];
    const log = [["game", "player", "team", "place"]];
    for (let game = 1; game <= 20; game++) {
      const free = [...pool.keys()];
      const teams = Array.from({ length: between(2, 5) }, () =>
        Array.from({ length: between(1, 3) }, () => free.splice(between(0, free.length - 1), 1)[0]),
      );
      const rank = teams.map(() => between(1, 4));
      const after = rate(
        teams.map((team) => team.map((at) => pool[at])),
        { rank, tau: 25 / 300 },
      );
      for (const [side, team] of teams.entries()) {
        for (const [seat, at] of team.entries()) {
          log.push([game, `P${at}`, side, rank[side]]);
          pool[at] = after[side][seat];
        }
      }
    }
    send({ command: "open_table", name: "games", sheets: sheetOf(log) });
    send({ command: "open_players", name: "players", sheets: sheetOf(table) });
    const { report, errors } = send({
      command: "ladder",
      options: { system: "openskill", date: "2026-01-01" },
      file: true,
      players: true,
    });
    assert.equal(report?.played, 20, JSON.stringify(errors));
    for (const { name, new_rating, new_rd } of report.players) {
      const { mu, sigma } = pool[name.slice(1)];
      worst = Math.max(worst, Math.abs(new_rating - mu), Math.abs(new_rd - sigma));
    }
  }
  test.diagnostic(`largest difference: ${worst}`);
  assert.ok(worst < 1e-9, String(worst));
});
