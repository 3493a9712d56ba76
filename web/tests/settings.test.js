// A setting belongs to a system or a round, and the page remembers whose the fields are.

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  address,
  anotherTab,
  answers,
  button,
  checksInBrowser,
  example,
  field,
  paste,
  saved,
  shows,
  table,
  toView,
  unfold,
} from "./browser.js";

const systems = ["elo", "fide", "uschess", "glicko", "glicko2", "lichess", "chesscom", "dwz"];

/** Something other than the default for each field that a system can own. */
const settings = {
  "K-factor": "33",
  "Rated games so far": "6",
  "Highest rating so far": "2450",
  Speed: "rapid",
  "Last day": "2099-01-01",
  "Rating list (year-month)": "2099-03",
  "Your RD": "123",
  Volatility: "0.2",
  Tau: "1.1",
  "Earlier games": "won",
  Age: "12",
  Index: "2",
  "Your Quick rating": "1200",
  "FIDE rating, if unrated": "2000",
  "CFC rating, if unrated": "2000",
  "Dual-rated event": true,
  "A match": true,
  "Update after each game": true,
  Floor: "1800",
  Ceiling: "1900",
};

/** Sets every one that is on offer, at once. */
const setAll = (page) =>
  page.evaluate(async (all) => {
    for (const label of [...document.querySelectorAll("label")].reverse()) {
      // A Quick rating goes beside the Regular one, not in its place.
      const clashes =
        label.textContent === "Speed" && document.body.textContent.includes("Your Quick rating");
      const value = !clashes && all[label.textContent];
      if (value) {
        Object.assign(label.control, value === true ? { checked: true } : { value });
        label.control.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
  }, settings);

const answer = (page) => page.getByRole("status").innerText();

describe("settings", () => {
  const check = checksInBrowser();
  const twoRounds = "#event?rating=1650&opponents=1950,1700&results=0,1";

  for (const first of systems) {
    check(`of ${first} leak into no other system`, twoRounds, async (page) => {
      const choose = (system) => field(page, "Rating system").selectOption(system);
      const plain = {};
      for (const system of systems) {
        await choose(system);
        plain[system] = await answer(page);
      }
      await choose(first);
      await setAll(page);
      await answers(page, /floor \+.*Floor: 1800/);
      const set = await answer(page);
      // These two share the answers to "Which K?".
      const own = ["elo", "fide"].includes(first) ? ["elo", "fide"] : [first];
      for (const system of systems.filter((other) => !own.includes(other))) {
        await choose(system);
        assert.equal(await answer(page), plain[system]);
        await choose(first);
        assert.equal(await answer(page), set);
      }
    });

    check(`of ${first} are kept by the log`, `${twoRounds}&system=${first}`, async (page) => {
      await setAll(page);
      await unfold(page);
      await field(page, "Floor").fill("1000");
      const [rating] = /\d{4}(?=\??\s+[▲▼])/.exec(await answer(page));
      await button(page, "Add to my log").click();
      await toView(page, "See the history");
      await answers(page, new RegExp(` ${rating}\\?? [+−]`));
    });
  }

  check(
    "in force are named on the card, and cleared there",
    "#game?rating=1650&opponent=1950&result=loss&system=uschess&floor=1800",
    async (page) => {
      await field(page, "Rating system").selectOption("fide");
      await answers(page, /1647 −3\.00/);
      await page.getByText("Which K?").click();
      await field(page, "Year of birth").fill(String(new Date().getFullYear() - 12));
      await answers(page, /1644 −6\.00/);
      await page.getByRole("button", { name: /^Clear Year of birth/ }).click();
      await answers(page, /1647 −3\.00/);
    },
  );

  check(
    "that Switch takes along give what it promised",
    "#game?rating=2000&opponent=1450&result=loss&system=fide&speed=blitz",
    async (page) => {
      await field(page, "Rating system").selectOption("elo");
      await button(page, "K 40").click();
      await shows(page.getByLabel("Comparison"), /FIDE gives 1963 −36\.80/); // 40 × 0.92
      await button(page, "Switch").click();
      await answers(page, /FIDE standard 1963 −36\.80/);
    },
  );

  const lichess =
    "#event?system=lichess&rating=1500&opponents=1400,1550,1700&results=1,0,0&colours=w,b,w&opponent-rds=60,70,80";
  check("of a round follow it, and are not Game's", lichess, async (page) => {
    await button(page, "Remove round 1").dblclick();
    assert.equal(await field(page, "Your colours").inputValue(), "b, w");
    assert.equal(await field(page, "Opponents' RDs").inputValue(), "70, 80");
    await button(page, "Undo the removal").click();
    await field(page, "Opponents' ratings").fill("1400,1700");
    assert.equal(await field(page, "Opponents' RDs").inputValue(), "60, 80");
    await toView(page, "Game");
    await field(page, "Rating system").selectOption("lichess");
    assert.equal(await field(page, "Your colours").inputValue(), "");
    assert.equal(await field(page, "Opponents' RDs").inputValue(), "");
  });

  check("from a card go with the card", "", async (page) => {
    await paste(page.locator("body"), example("card.txt").toString());
    await answers(page, /Year of birth: 1975/);
    assert.match(await saved(page, "Download CSV"), /Rook, Ada/);
    await field(page, "Round 1 opponent").fill("2100");
    await shows(table(page, "Games"), /Rook, Ada .*2100/);
    await paste(
      page.locator("body"),
      example("card.txt")
        .toString()
        .replace("Céline", "Tom")
        .replace(/Year of birth.*\n/, ""),
    );
    await answers(page, /1864 \+14\.00(?!.*Year of birth)/);
  });

  check("and typed rounds survive Back", "", async (page) => {
    await toView(page, "Event");
    await field(page, "Results").fill("1 1 1 1 1");
    await page.goBack();
    await field(page, "Opponent's rating").waitFor();
    await toView(page, "Event");
    assert.equal(await field(page, "Results").inputValue(), "1 1 1 1 1");
  });

  check(
    "need no opponent for a bye, and a tap for the unrated",
    "#event?rating=1500?&opponents=1500?&results=1",
    async (page) => {
      await answers(page, /1510 \+10\.00/);
      await button(page, "Add a round").click();
      await field(page, "Round 2 result").selectOption({ label: "Half bye" });
      await answers(page, /1510 \+10\.00/);
      await button(page, "Add a round").click();
      await button(page, "Round 3 opponent is unrated").click();
      await field(page, "Round 3 result").selectOption({ label: "Win" });
      await shows(table(page, "Games"), /no opponent.*unrated opponent/);
      await button(page, "Your rating is unrated").click();
      assert.equal(await field(page, "Your rating").inputValue(), "unrated");
    },
  );

  for (const fragment of [
    "#game?rating=1400&opponent=1600&result=1&system=FIDE&k=40",
    "#game?rating=1400&opponent=1600&system=fide&k=40&result=W&utm_source=chat&fbclid=x",
    "#game?rating=1400&opponent=1600&system=fide&k=40?utm_source=chat",
  ]) {
    check(`are read from ${fragment}`, fragment, async (page) => {
      await answers(page, /1430 \+30\.40/); // 40 × (1 − 0.24)
      assert.ok(await page.getByRole("radio", { name: "Win" }).isChecked());
      assert.equal(await page.getByRole("alert").count(), 0);
    });
  }

  check("are remembered, but never mixed into a link", "#event", async (page) => {
    const born = String(new Date().getFullYear() - 12);
    await field(page, "Rating system").selectOption("fide");
    await unfold(page);
    await field(page, "Year of birth").fill(born);
    await field(page, "Opponents' ratings").fill("1800, 1900");
    await field(page, "Results").fill("1, ?");
    await answers(page, /1820 \+20\.00/);

    const linked = await anotherTab(page, "#game?rating=1500&opponent=1500");
    await answers(linked, /Textbook Elo 1510 \+10\.00/);
    await linked.goto(`${address}#event?rating=1500&opponents=1500&results=1`);
    await answers(linked, /Textbook Elo 1510 \+10\.00/);

    const later = await anotherTab(page, "");
    await toView(later, "Event");
    await answers(later, /FIDE standard 1820 \+20\.00/);
    await button(later, "New event").click();
    assert.equal(await field(later, "Results").inputValue(), "");
    assert.equal(await field(later, "Year of birth").inputValue(), born);

    await button(linked, "Back to my own").click();
    await shows(linked.getByRole("status"), /FIDE standard 1820/);
    await linked.goto(`${address}#game?rating=1600&opponent=1600`);
    await answers(linked, /Textbook Elo 1610 \+10\.00/);
  });
});
