// The links, saved logs and exports of releases 1.0 and 1.1. It knows the page by its text and roles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import Papa from "papaparse";
import {
  anotherTab,
  answers,
  checksInBrowser,
  drop,
  field,
  saved,
  shows,
  toView,
} from "./browser.js";

const frozen = (name) => readFileSync(new URL(`../../tests/compat/${name}`, import.meta.url));

/** A pattern for text that has each of the figures, and not just as part of a longer number. */
function having(figures) {
  const whole = (figure) => `(?=.*(?<![\\d.])${figure.replace(".", "\\.")}(?!\\.?\\d))`;
  return new RegExp(`^${figures.split(" ").map(whole).join("")}`);
}

const rowsOf = (csv) =>
  Papa.parse(csv.toString().replace(/^\uFEFF/, ""), { skipEmptyLines: true }).data;

/** The backup has every cell of an old export under the same heading, and perhaps further columns. */
async function assertExports(page, csv) {
  const expected = rowsOf(csv);
  const exported = JSON.parse(await saved(page, "Save a backup")).log;
  const places = expected[0].map((heading) => exported[0].indexOf(heading));
  assert.deepEqual(
    exported.map((row) => places.map((place) => row[place])),
    expected.map((row) => row.map((cell) => cell.replace(/^'=/, "="))), // a guard for spreadsheets
  );
}

/** A history's headline gives the change in whole points, and its JSON the rest. */
async function assertHistory(page, figures) {
  const [rating, change] = figures.split(" ");
  await answers(page, having(rating));
  assert.equal(Math.abs(JSON.parse(await saved(page, "Download JSON")).change).toFixed(2), change);
  assert.equal(await page.getByRole("alert").count(), 0);
}

describe("earlier releases", () => {
  const check = checksInBrowser();

  for (const { link, file, headline, anywhere } of JSON.parse(frozen("page/links.json"))) {
    check(`the link "${link.slice(0, 70)}" shows ${headline ?? anywhere}`, link, async (page) => {
      if (file) {
        await drop(page, file, frozen(`inputs/${file}`));
      }
      if (headline && link.startsWith("#history")) {
        return assertHistory(page, headline);
      }
      if (headline) {
        await answers(page, having(headline));
      }
      await shows(page.locator("body"), having(anywhere ?? headline));
      assert.equal(await page.getByRole("alert").count(), 0);
    });
  }

  for (const [name, figures] of [
    ["log-short", "1820 20.00"], // a win against an equal at K 40
    ["log-full", "1828 28.40"], // 20 × (0.5 + 0.42 + 0.5)
    ["log-2", "1864 14.00"], // as its card says
  ]) {
    const csv = frozen(`page/${name}.csv`);

    check(`the saved ${name} opens whole`, "#history", async (page) => {
      const log = frozen(`page/${name}.json`).toString();
      await page.evaluate((text) => localStorage.setItem("kfactor.log", text), log);
      await page.reload();
      await assertHistory(page, figures);
      await assertExports(page, csv);
    });

    check(`the export of ${name} is imported whole`, "#history", async (page) => {
      await page
        .getByLabel(/^Import/)
        .setInputFiles({ name: "my-log.csv", mimeType: "text/csv", buffer: csv });
      await assertHistory(page, figures);
      await assertExports(page, csv);
    });
  }

  check("the unfinished event of 1.1 opens, beside its log", "", async (page) => {
    await page.evaluate((items) => Object.assign(localStorage, items), {
      "kfactor.log": `${frozen("page/log-2.json")}`,
      "kfactor.fields": `${frozen("page/fields-2.json")}`,
    });
    await anotherTab(page, ""); // which migrates it
    const later = await anotherTab(page, "");
    await answers(later, /FIDE standard 1874 \+10\.00.*To reach 1880/);
    assert.equal(await field(later, "Results").inputValue(), "1, ?");
    assert.equal(await field(later, "Name of the event").inputValue(), "Summer Open");
    await toView(later, "Game");
    assert.equal(await field(later, "Opponent's rating").inputValue(), "1864");
    await toView(later, "History");
    await assertExports(later, frozen("page/log-2.csv"));
    assert.equal(await later.evaluate(() => localStorage["kfactor.log"]), '{"version":3}');
  });
});
