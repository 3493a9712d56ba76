// The page and the terminal draw one view, so whatever figure one shows, the other shows too.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe } from "node:test";
import { fileURLToPath } from "node:url";
import { answers, button, checksInBrowser, drop, example, field, shows, table } from "./browser.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const plain = (text) => text.replace(/[\s▲▼]+/g, " ").replaceAll("−", "-");

function terminal(words) {
  const options = { cwd: `${root}/examples/data`, encoding: "utf8", stdio: "pipe" };
  return execFileSync(`${root}/build/check/kfactor`, words.split(" "), options);
}

/** Each row of a table in the text, which is a line with a figure and a gap between two cells. */
const rowsIn = (text) =>
  text
    .split("\n")
    .filter((line) => /\d/.test(line) && /\S {2,}\S.* {2,}\S/.test(line) && !/[▁-█]/.test(line))
    .map((line) => plain(line.replace(/ {2}(in use|best|reaches the target)$/, "")).trim());

/** The terminal leaves out the columns that do not fit. */
function hasInOrder(line, row) {
  const wanted = row.split(" ");
  for (const word of line.split(" ")) {
    wanted.splice(0, word === wanted[0] ? 1 : 0);
  }
  return wanted.length === 0;
}

describe("the page shows what the terminal shows", () => {
  const check = checksInBrowser();

  for (const [words, fragment, file, sample] of [
    ["game 1400 1600 win -k 40", "#game?rating=1400&opponent=1600&k=40", "", "40 +30.39 1430"],
    ["event --from card.txt", "#event", "card.txt", "Eli 1540 1 0.86 +2.80"],
    ["history log.csv --rating 1800", "#history?history.rating=1800", "log.csv", "1½/3"],
    ["tournament open.trf", "#tournament", "open.trf", "4/5"],
    ["tournament uschess.txt", "#tournament", "uschess.txt", "standard"],
    ["ladder club.csv --tune", "#ladder?ladder.tune=on", "club.csv", "Ada 1519?"],
    ["ladder club.csv --system glicko2", "#ladder?ladder.system=glicko2", "club.csv", "RD Games"],
  ]) {
    check(`for ${words}`, fragment, async (page) => {
      const text = terminal(words);
      if (file) {
        await drop(page, file, example(file));
      }
      await shows(page.locator("main"), new RegExp(sample.replace(/[+.?]/g, "\\$&")));
      for (const fold of await page.locator("details.folded").all()) {
        await fold.locator("summary").click();
        await fold.locator("table").first().waitFor();
      }
      const shown = plain(await page.locator("main").innerText());
      assert.ok(plain(text).includes(sample));
      const rows = rowsIn(text);
      const shownRows = await page.locator("tr").allInnerTexts();
      // A row's note has the next row to itself on the page.
      const notes = new Set(await page.locator("tr.remark").allInnerTexts());
      const lines = shownRows.map((row, at) =>
        notes.has(shownRows[at + 1]) ? `${row} ${shownRows[at + 1]}` : row,
      );
      assert.ok(rows.length >= 3);
      assert.deepEqual(
        rows.filter((row) => !lines.some((line) => hasInOrder(plain(line), row))),
        [],
      );
      const figures = (words) => new Set(words.match(/\d+(\.\d+)?½?/g));
      const outsideCharts = text.replace(/^.*[▁-█].*\n( +\d{4}-\S+ +\d{4}-\S+\n)?/gm, "");
      const onThePage = figures(shown);
      assert.deepEqual(
        [...figures(outsideCharts)].filter((figure) => !onThePage.has(figure)),
        [],
      );
    });
  }

  check("for a player in a ladder, once unfolded", "#ladder", async (page) => {
    await drop(page, "club.csv", example("club.csv"));
    await button(page, "Ada").click();
    await page.getByText("Games of Ada").click();
    await shows(table(page, "Games"), /2026-01-08 Björn 1500 1 0\.50 \+10\.00 1510/);
  });

  check("but names an option by its field", "#tournament", async (page) => {
    await drop(page, "open.trf", example("open.trf"));
    assert.match(plain(terminal("tournament open.trf")), /give FIDE's list with --players/);
    await shows(page.getByLabel("Notes"), /give FIDE's list with a table of players/);
    await field(page, "K-factor").fill("--date");
    await answers(page, /“K-factor”: "--date" is not a K-factor/);
  });
});
