import assert from "node:assert/strict";
import { it } from "node:test";
import peer from "glicko2";
import { between, builtModule, oneOf } from "./module.js";

it("Glicko-2 agrees with npm's glicko2 on 1,000 rating periods", (test) => {
  const send = builtModule();
  const worst = { rating: 0, rd: 0, volatility: 0 };
  for (let count = 0; count < 1000; count++) {
    const [rating, rd, volatility, tau] = [
      between(800, 2600),
      between(30, 350),
      between(30, 100) / 1000,
      between(3, 12) / 10,
    ];
    const games = Array.from({ length: between(1, 15) }, () => ({
      rating: rating + between(-600, 600),
      rd: between(30, 350),
      score: oneOf(0, 0.5, 1),
    }));

    const pool = new peer.Glicko2({ tau });
    const player = pool.makePlayer(rating, rd, volatility);
    pool.updateRatings(
      games.map((game) => [player, pool.makePlayer(game.rating, game.rd, 0.06), game.score]),
    );

    const list = (key) => games.map((game) => game[key]).join(" ");
    const { report } = send({
      command: "event",
      options: {
        system: "glicko2",
        date: "2026-01-01",
        rating: `${rating}`,
        rd: `${rd}`,
        volatility: `${volatility}`,
        tau: `${tau}`,
        opponents: list("rating"),
        "opponent-rds": list("rd"),
        results: list("score"),
      },
    });
    worst.rating = Math.max(worst.rating, Math.abs(report.new_rating - player.getRating()));
    worst.rd = Math.max(worst.rd, Math.abs(report.new_rd - player.getRd()));
    worst.volatility = Math.max(
      worst.volatility,
      Math.abs(report.new_volatility - player.getVol()),
    );
  }
  test.diagnostic(`largest differences: ${JSON.stringify(worst)}`);
  // The limits for rating and RD are those that docs/accuracy.md states.
  // The paper stops its search for the volatility within 1e-6, so two programs may differ by that.
  assert.ok(
    worst.rating < 1e-5 && worst.rd < 1e-5 && worst.volatility < 1e-6,
    JSON.stringify(worst),
  );
});
