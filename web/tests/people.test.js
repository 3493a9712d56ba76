// People, their lists and their events: nothing is written over, and nothing is mixed.

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  address,
  anotherTab,
  answers,
  button,
  checkQuality,
  checksInBrowser,
  dropAll,
  field,
  fragmentOf,
  paste,
  pause,
  phone,
  shows,
  table,
  toView,
  unfold,
} from "./browser.js";
import { calculationOf, cardOf, mia, tom } from "./cards.js";
import { chesscomGames, lichessGames, ratingAfter } from "./sites.js";

const give = (page, card) => paste(page.locator("body"), cardOf({ title: "Open", ...card }));
const tap = (page, name) => pause(page).then(() => button(page, name).click());
const textIn = (page, label) => field(page, label).inputValue();

async function type(page, opponents, results) {
  await field(page, "Opponents' ratings").fill(opponents);
  await field(page, "Results").fill(results);
}

async function log(page, card, answer) {
  await give(page, card);
  await answers(page, answer);
  await tap(page, "Add to my log");
}

/** Presses Tab until the control of that name has the focus. */
async function tabTo(page, control) {
  for (let presses = 0; presses < 120; presses++) {
    if (await control.evaluate((one) => one === document.activeElement)) {
      return;
    }
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab does not reach ${control}`);
}

describe("people", () => {
  const check = checksInBrowser();

  check("a card leaves the typed event, and its year is its own", "#event", async (page) => {
    assert.equal(await field(page, "Open event").count(), 0);
    await type(page, "1800", "1");
    await give(page, { ...tom, results: [1] });
    await answers(page, /1520 \+20\.00.*Year of birth: 2014/);
    await button(page, "New event").click();
    await type(page, "1800, 1800", "1, 1");
    await answers(page, /Textbook Elo 1820 \+20\.00(?!.*Year of birth)/);
    await field(page, "Open event").selectOption({ label: "Me: Unnamed event (1)" });
    await answers(page, /1810 \+10\.00/);
  });

  check("two children are two ratings on one screen", { viewport: phone }, async (page) => {
    await log(page, { ...mia, results: [1, 1] }, /1720 /);
    await log(page, { ...tom, results: [0] }, /1480 /);
    await checkQuality(page);
    await toView(page, "History");
    await shows(table(page, "Lists"), /Mia.* 1720 .*Tom.* 1480 /);
    await field(page, "Whose history").selectOption({ label: tom.name });
    await answers(page, /Tom.* 1480 /);
    await checkQuality(page);
    await button(page, "Remove, with every event").click();
    await answers(page, / 1720 /);
    await toView(page, "Norm");
    await tap(page, "Undo the removal");
    await toView(page, "History");
    await shows(table(page, "Lists"), /Mia.* 1720 .*Tom.* 1480 /);
  });

  check("FIDE's pages name nobody, and are still two children's", "", async (page) => {
    const keep = async (month, rating, answer) => {
      await paste(page.locator("body"), calculationOf(month, rating));
      await answers(page, answer);
      await tap(page, "Add to my log");
    };
    await keep("March", 1696, /1706 /);
    await keep("March", 1436, /1446 /);
    await keep("April", 1706, /1716 /);
    await keep("April", 1446, /1456 /);
    await toView(page, "History");
    await shows(table(page, "Lists"), /Me .* 1716 \+20 .*Rated 1436 .* 1456 \+20 /);
  });

  check("a card updates its own event, and no other", "", async (page) => {
    await log(page, { ...mia, results: [1] }, /1710 /);
    await unfold(page);
    await field(page, "Highest rating so far").fill("2450");
    await field(page, "Target rating").fill("1720");
    await field(page, "Rounds in all").fill("5");
    await give(page, { ...mia, results: [1, 1], day: "13.04.2026" });
    await answers(page, /1710 \+10\.00.* K 10 .*1720.*3 games left/);
    await give(page, { ...mia, results: [1] }); // an old one takes no round away
    await pause(page);
    assert.equal(await textIn(page, "Results"), "1, 1");
    await log(page, { ...mia, title: "Cup", results: [0, 0, 0], day: "20.04.2026" }, /1685 /);
    await toView(page, "History");
    await answers(page, /1695 −5 /);
  });

  check("a later card's rating tells the list of an earlier one", "", async (page) => {
    await log(page, { ...mia, rating: 1800, results: [1], day: "30.03.2026" }, /1810 /);
    await log(page, { ...mia, rating: 1810, title: "Cup", results: [1] }, /1820 /);
    await toView(page, "History");
    await answers(page, / 1820 \+20 /);
  });

  check("Game is a scratch pad, and Norm is FIDE's", "#event", async (page) => {
    await field(page, "Rating system").selectOption("uschess");
    const before = await page.getByRole("status").innerText();
    await toView(page, "Game");
    await field(page, "Rating system").selectOption("lichess");
    await field(page, "Your rating").fill("2300");
    await toView(page, "Event");
    assert.equal(await page.getByRole("status").innerText(), before);
    await field(page, "Rating system").selectOption("lichess");
    await field(page, "Speed").selectOption("rapid");
    await toView(page, "Norm");
    await field(page, "Your federation").fill("GER");
    await answers(page, /^(?!.*rapid).*norm/i);
  });

  check("the answers to “Which K?” outlast a change of system", "", async (page) => {
    await page.getByText("Which K?").click();
    await field(page, "Rated games so far").fill("12");
    await field(page, "Rating system").selectOption("fide");
    await answers(page, /FIDE standard.* K 40/);
    await field(page, "Rating system").selectOption("lichess");
    const later = await anotherTab(page, "");
    await field(later, "Rating system").selectOption("fide");
    await answers(later, /FIDE standard.* K 40/);
  });

  check("a bookmark opens its own event, and a link another", "#event", async (page) => {
    await type(page, "1800, 1800", "1, ?");
    const marked = await anotherTab(page, await fragmentOf(page));
    await field(marked, "Target rating").fill("1815");
    await answers(page, /To reach 1815/);
    await marked.goto(`${address}#event?rating=2000&opponents=2000&results=0&birth-year=2014`);
    await button(marked, "New event").click();
    await type(marked, "1800, 1800, 1800", "1, 1, ?");
    const later = await anotherTab(page, ""); // it opens on the unfinished event
    await answers(later, /1820 \+20\.00/);
    await answers(page, /1810 \+10\.00.*To reach 1815/);
  });

  check("an event stays open after a later game", "#event", async (page) => {
    await type(page, "1800, 1800", "1, 1");
    await toView(page, "Game");
    await field(page, "Your rating").fill("1500");
    await answers(await anotherTab(page, "#event"), /1820 \+20\.00/);
  });

  const newcomer =
    "#event?system=fide&rating=unrated&opponents=1902,1877,1884&results=.5,.5,1&date=2025-11-01";
  check("Event knows the earlier events, and its link carries them", newcomer, async (page) => {
    await tap(page, "Add to my log");
    await tap(page, "New event");
    await type(page, "2012, 1832", "0, 1");
    await answers(page, /First rating.* 1922 /); // which FIDE published for these five games
    const link = await fragmentOf(page);
    await tap(page, "Add to my log");
    await toView(page, "History");
    await answers(page, /First rating.* 1922 /);
    await toView(page, "Event");
    await tap(page, "New event");
    await type(page, "1922", "1");
    await unfold(page);
    await field(page, "First day").fill(`${new Date().getFullYear() + 1}-03-01`);
    await answers(page, /1942 \+20\.00.* K 40/);
    await page.evaluate(() => localStorage.clear());
    await answers(await anotherTab(page, link), /First rating.* 1922 /);
  });

  check("downloads are kept as they are shown", "#history", async (page) => {
    const lines = (games) => games.map((game) => JSON.stringify(game)).join("\n");
    const games = lichessGames(9);
    const variant = { ...games[0], id: "chess960", variant: "chess960", perf: "chess960" };
    const keep = async (files, said) => {
      await dropAll(page, files);
      await tap(page, "Add to my log");
      await shows(page.locator("main"), said);
    };
    await keep({ "a.ndjson": lines([...games.slice(0, 6), variant]) }, /Games added: 7\./);
    const month = JSON.stringify({ games: chesscomGames(5) });
    await keep({ "b.ndjson": lines(games.slice(3)), "c.json": month }, /added: 8\. .* log: 3\./);
    const lists = table(page, "Lists");
    await shows(lists, new RegExp(`Lichess blitz ${ratingAfter(9)} \\+3 \\d+ 9 `));
    await shows(lists, new RegExp(`Chess.com blitz ${ratingAfter(5)} `));
    await shows(lists, /960.* 1506 /i);
  });

  check("Game, Event, Norm and History work by keyboard alone", "", async (page) => {
    const use = async (control, ...keys) => {
      await tabTo(page, control);
      for (const key of keys) {
        await (/^[A-Z][a-z]/.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
      }
    };
    const go = (name) => use(page.getByRole("link", { name, exact: true }), "Enter");
    await use(field(page, "Opponent's rating"), "1800", "Tab", "ArrowRight", "ArrowRight");
    await answers(page, /1790 −10\.00/);
    await use(button(page, "Undo the change"), "Enter");
    await answers(page, /1800 /);
    await go("Event");
    await use(button(page, "New event"), "Enter");
    await use(field(page, "Your rating"), "2400");
    await use(button(page, "Add a round"), "Enter", "2400", "Tab", "w");
    await answers(page, /2405 \+5\.00/);
    await use(button(page, "Add to my log"), "Enter");
    await go("Norm");
    await use(field(page, "Your federation"), "GER");
    await use(field(page, "Round 1 title"), "g", "Tab", "ned");
    await shows(table(page, "Rounds"), /GM.*NED|NED.*GM/);
    await go("History");
    await answers(page, /2405 \+5 /);
    await use(page.locator("summary", { hasText: "Unnamed event" }), "Enter");
    await use(button(page, "Remove this event"), "Enter");
    await answers(page, /Follow a rating/);
    await use(button(page, "Undo the removal"), "Enter");
    await answers(page, /2405 \+5 /);
  });
});
