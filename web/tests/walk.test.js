// A seeded random walk over two tabs, against a plain model of what the user has entered. Every
// opponent is rated as the player is, so a change is K × (score − half of the games).

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  address,
  anotherTab,
  answers,
  checksInBrowser,
  field,
  fragmentOf,
  paste,
  toView,
} from "./browser.js";
import { cardOf, mia, tom } from "./cards.js";

const seeds = process.env.WALK_SEEDS?.split(",").map(Number) ?? [1, 2];
const steps = 45;

function randomOf(seed) {
  let state = seed * 7919;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
}

const titleIn = (tab) =>
  tab.evaluate(() => new URLSearchParams(location.hash.split("?")[1]).get("title"));

/** A key takes no part in the guard against double taps. */
const press = (tab, name) => tab.getByRole("button", { name, exact: true }).press("Enter");

/** A browser takes a moment to pass on what a tab has stored, and no user is quicker than that. */
async function caughtUp(tab, writer) {
  const stored = await writer.evaluate(() => Object.entries(localStorage).sort().join());
  await tab.waitForFunction((text) => Object.entries(localStorage).sort().join() === text, stored);
}

async function assertShows(tab, { rating, k, results, target }) {
  const change = k * results.reduce((sum, result) => sum + result - 0.5, 0);
  const aim = target ? `.*Target rating: ${target}|${target}` : "";
  await answers(
    tab,
    new RegExp(` ${rating + change} .*Before ${rating} K ${k} Score \\d+/${results.length} `),
  );
  await answers(tab, new RegExp(aim));
  assert.equal(await field(tab, "Target rating").inputValue(), target);
  assert.deepEqual((await field(tab, "Results").inputValue()).split(/, ?/).map(Number), results);
}

async function choose(tab, title) {
  const option = field(tab, "Open event").locator("option", { hasText: `${title} (` });
  await field(tab, "Open event").selectOption(await option.getAttribute("value"));
}

function movesOf(model, pick) {
  const addRound = async (tab, event) => {
    await press(tab, "Add a round");
    await tab.keyboard.type(String(event.rating));
    event.results.push(pick([0, 1]));
    await field(tab, `Round ${event.results.length} result`).selectOption(
      `${event.results.at(-1)}`,
    );
  };
  const aim = async (tab, event) => {
    event.target = String(event.rating + pick([100, 150, 200, 250]));
    await field(tab, "Target rating").fill(event.target);
  };
  return {
    addRound: (tab, event) => event.results.length < 10 && addRound(tab, event),
    aim,
    async paste(tab) {
      const player = pick([mia, tom]);
      const title = `${pick(["Cup", "Open"])} of ${player.name.slice(-3)}`;
      const event = model.get(title) ?? {
        ...player,
        k: player === tom ? 40 : 20,
        results: [],
        target: "",
      };
      model.set(title, event);
      event.results.push(...(event.results.length < 10 ? [pick([0, 1])] : []));
      await paste(tab.locator("body"), cardOf({ ...event, title }));
      await tab.waitForFunction(
        ([name, rounds]) =>
          new URLSearchParams(location.hash).get("title") === name &&
          document.querySelectorAll("li.round").length === rounds,
        [title, event.results.length],
      );
    },
    switchEvent: (tab) => model.size > 1 && choose(tab, pick([...model.keys()])),
    async playGame(tab) {
      await toView(tab, "Game");
      await field(tab, "Rating system").selectOption(pick(["lichess", "fide", "uschess"]));
      await field(tab, "Your rating").fill(pick(["900", "2500"]));
      await tab.goBack();
    },
    async followLink(tab) {
      const [title, rating] = [`Link ${model.size}`, pick([1900, 2000, 2100])];
      model.set(title, { rating, k: 20, results: [1], target: "" });
      await tab.goto(
        `${address}#event?rating=${rating}&opponents=${rating}&results=1&title=${title}`,
      );
      await assertShows(tab, model.get(title));
      await aim(tab, model.get(title));
    },
    async back(tab) {
      if (await tab.evaluate(() => navigation.currentEntry.index > 0)) {
        await tab.goBack();
      }
    },
    reload: (tab) => tab.reload(),
    async undo(tab, event, other) {
      await press(tab, "Remove round 1");
      await caughtUp(other, tab);
      await aim(other, model.get(await titleIn(other)));
      await caughtUp(tab, other);
      await toView(tab, "History");
      await press(tab, "Undo the removal");
      await tab.goBack();
      await assertShows(tab, event);
    },
  };
}

describe("a random walk over two tabs", () => {
  const check = checksInBrowser();
  const start = "#event?rating=1800&opponents=1800&results=1&title=First";

  for (const seed of seeds) {
    check(`loses and mixes nothing, from seed ${seed}`, start, async (page) => {
      const pick = randomOf(seed);
      const model = new Map([["First", { rating: 1800, k: 20, results: [1], target: "" }]]);
      const moves = movesOf(model, pick);
      await moves.aim(page, model.get("First"));
      const tabs = [page, await anotherTab(page, await fragmentOf(page))];
      const taken = [];
      try {
        while (taken.length < steps) {
          const [tab, other] = pick([tabs, tabs.toReversed()]);
          const move = pick(Object.keys(moves));
          taken.push(`${move} in tab ${tabs.indexOf(tab)}`);
          await moves[move](tab, model.get(await titleIn(tab)), other);
          await caughtUp(other, tab);
          for (const one of tabs) {
            await field(one, "Target rating").waitFor();
            await assertShows(one, model.get(await titleIn(one)));
          }
        }
        const fresh = await anotherTab(page, "#event");
        for (const [title, event] of model) {
          await choose(fresh, title);
          await assertShows(fresh, event);
        }
      } catch (cause) {
        throw new Error(`After ${taken.join(", ")}`, { cause });
      }
    });
  }
});
