import assert from "node:assert/strict";

import { describe } from "node:test";
import {
  answers,
  button,
  checkQuality,
  checksInBrowser,
  desktop,
  field,
  phone,
  saved,
  shows,
  table,
} from "./browser.js";

describe("the calculator", () => {
  const check = checksInBrowser();

  check("answers a game on every keystroke", {}, async (page) => {
    await answers(page, /New rating.* 1814 \+14\.07/);
    await field(page, "Your rating").fill("1400");
    await field(page, "Opponent's rating").fill("1600");
    await button(page, "K 40").click();
    await answers(page, /1430 \+30\.39 .*Expected score 0\.240 K 40/);
    await shows(table(page, "At stake"), /Win \+30\.39 1430 Draw \+10\.39 1410 Loss −9\.61 1390/);
    await shows(table(page, "At another K"), /10 \+7\.60 1408 20 \+15\.19 1415 40/);
    await shows(page.locator(".working"), /10\^\(\(1600 − 1400\) \/ 400\)/);
    await shows(page.getByLabel("Comparison"), /FIDE gives 1430 \+30\.40.*table/);
    assert.equal(
      await page
        .getByRole("img", { name: /this game marked/ })
        .locator("canvas")
        .count(),
      1,
    );
  });

  check("works by keyboard, with numeric keyboards", {}, async (page) => {
    assert.equal(await field(page, "Your rating").getAttribute("inputmode"), "decimal");
    await field(page, "Your rating").focus();
    await page.keyboard.press("Tab");
    await page.keyboard.type("1800");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    assert.ok(await page.getByRole("radio", { name: "Loss" }).isChecked());
    await answers(page, /1790 −10\.00/);
  });

  check("fills in K from the questions", {}, async (page) => {
    await button(page, "K 10").click();
    await page.getByText("Which K?").click();
    await field(page, "Rated games so far").fill("12");
    assert.equal(await field(page, "K-factor").inputValue(), "40");
    await shows(page.locator(".fold [aria-live]"), /until 30 rated games/);
  });

  check("offers a system's own fields only", {}, async (page) => {
    assert.equal(await field(page, "Speed").count(), 0);
    await field(page, "Rating system").selectOption("fide");
    await field(page, "Speed").selectOption("blitz");
    await answers(page, /FIDE blitz/);
    for (const [system, label, text, answer] of [
      ["uschess", "Rated games so far", "6", /US Chess Regular .*Formula special/],
      ["glicko2", "Your RD", "200", /Glicko-2 .*95% interval/],
      ["lichess", "Your RD", "200", /Lichess blitz \d+\?/],
      ["chesscom", "Your RD", "50", /Estimated Chess.com/],
    ]) {
      await field(page, "Rating system").selectOption(system);
      await field(page, label).fill(text);
      await answers(page, answer);
      assert.equal(await field(page, "K-factor").count(), 0);
    }
    await field(page, "Rating system").selectOption("uschess");
    await field(page, "Rated games so far").fill("");
    await field(page, "Rating system").selectOption("elo");
    await answers(page, /Textbook Elo 1814/);
  });

  check("marks each bad field and withdraws the answer", {}, async (page) => {
    await field(page, "Your rating").fill("<b>18");
    await field(page, "K-factor").fill("0");
    await answers(page, /^No answer yet Check “Your rating”/);
    assert.deepEqual(
      (await page.locator(".error").allInnerTexts()).map((text) => text.split(".")[0]),
      ['"<b>18" is not a rating', '"0" is not a K-factor'],
    );
    assert.equal(await page.getByRole("table").count(), 0);
    await checkQuality(page);
  });

  check("keeps an event's rows and lists in step", { fragment: "#event" }, async (page) => {
    await field(page, "Opponents' ratings").fill("1800\t1800\t0");
    await shows(page.locator(".error").last(), /3 opponents but 5 results/);
    await field(page, "Results").fill("W d L");
    await answers(page, /1810 \+10\.00/);
    await shows(table(page, "Games"), /unrated opponent/);
    await field(page, "Round 2 result").selectOption({ label: "Win" });
    await button(page, "Remove round 3").click();
    await button(page, "Add a round").click();
    await answers(page, /No answer yet/);
    await page.keyboard.type("1800");
    assert.equal(await field(page, "Results").inputValue(), "1, 1, ?");
    await field(page, "Target rating").fill("1830");
    await answers(page, /To reach 1830, score 1 from the 1 game left/);
    await shows(table(page, "Plan"), /0 \+10\.00 1810 1933 ½ \+20\.00 1820 2067/);
    await page.getByText("More settings", { exact: true }).click();
    await field(page, "Update after each game").check();
    await answers(page, /1820 \+19\.71/);
  });

  // The first rating that FIDE published for these games.
  const newcomer =
    "#event?rating=0&system=fide&opponents=1902,1877,1884,2012,1832&results=.5,.5,1,0,1";
  check(
    "gives a first rating, and its CSV",
    { fragment: newcomer, permissions: ["clipboard-read", "clipboard-write"] },
    async (page) => {
      await answers(page, /First rating.* 1922/);
      const csv = await saved(page, "Download CSV");
      assert.match(csv, /\ntotal,.*,1922,/);
      await button(page, "Copy CSV").click();
      assert.equal(`\uFEFF${await page.evaluate(() => navigator.clipboard.readText())}`, csv);
    },
  );

  check("loses nothing on reload or between views", {}, async (page) => {
    await field(page, "Opponent's rating").fill("1800");
    await page.getByRole("link", { name: "Event" }).click();
    await field(page, "Results").fill("1 1 half");
    await page.reload();
    assert.equal(await field(page, "Results").inputValue(), "1 1 half");
    await page.goBack();
    await answers(page, /1810 \+10\.00/);
  });

  for (const fragment of [
    "#gam",
    "#game?rating=%E2%8",
    "#game?system=<img src=x>",
    "#game?ratin",
  ]) {
    check(`explains the damaged link ${fragment}`, { fragment }, async (page) => {
      await shows(page.getByRole("alert"), /This link is damaged/);
      await answers(page, /1814/);
      assert.equal(await page.locator("img").count(), 0);
    });
  }

  const trapOnRequest = () => {
    const { Instance } = WebAssembly;
    WebAssembly.Instance = class {
      constructor(module, imports) {
        const { exports } = new Instance(module, imports);
        const call = () => (window.trap ? exports.reserve_input(-1) : exports.call());
        this.exports = { ...exports, call };
      }
    };
  };
  check("reports a trap and recovers", { prepare: trapOnRequest }, async (page) => {
    await page.evaluate(() => Object.assign(window, { trap: true }));
    await field(page, "Opponent's rating").fill("1700");
    await answers(page, /hit a fault and has restarted/);
    await page.evaluate(() => Object.assign(window, { trap: false }));
    await field(page, "Opponent's rating").fill("1800");
    await answers(page, /1810 \+10\.00/);
  });

  for (const fragment of [
    "#game",
    "#event?rating=1300&system=fide&opponents=1900,0,1500&results=0,1,?&target=1310",
  ]) {
    check(
      `${fragment} is accessible on a dark phone`,
      { fragment, viewport: phone, colorScheme: "dark" },
      checkQuality,
    );
    check(
      `${fragment} is accessible on a light desktop`,
      { fragment, viewport: desktop },
      checkQuality,
    );
  }
});
