// Prints a row of the benchmark for each length of history: a pool beside npm's openskill.

import { rate, rating } from "openskill";
import { load } from "../build/npm/index.js";

const kfactor = await load();
const timed = 50_000;
const pairOf = (game) => [`P${game % 1000}`, `P${(game + 1 + ((game * 7919) % 999)) % 1000}`];

function gamesPerSecond(play, history) {
  let start = 0;
  for (let game = 0; game < history + timed; game++) {
    start = game === history ? performance.now() : start;
    play(...pairOf(game));
  }
  return Math.round((1000 * timed) / (performance.now() - start));
}

const ratings = new Map();
const theirs = gamesPerSecond((...names) => {
  const after = rate(names.map((name) => [ratings.get(name) ?? rating()]));
  for (const [at, name] of names.entries()) {
    ratings.set(name, after[at][0]);
  }
}, 10_000);

for (const history of [10_000, 500_000]) {
  const pool = kfactor.pool({ system: "openskill" });
  const ours = gamesPerSecond((winner, loser) => pool.record({ winner, loser }), history);
  const ratio = (theirs / ours).toFixed(2);
  console.log(
    `| A pool in JavaScript, after ${history} games | ${ours} games a second | openskill: ${theirs} | ${ratio} × |`,
  );
}
