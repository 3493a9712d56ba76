// The links, saved logs and exports of release 1.0. It knows the page by its text and roles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import Papa from "papaparse";
import { answers, checksInBrowser, drop, saved, shows } from "./browser.js";

const frozen = (name) => readFileSync(new URL(`../../tests/compat/${name}`, import.meta.url));

/** A pattern for text that has each of the figures, and not just as part of a longer number. */
function having(figures) {
  const whole = (figure) => `(?=.*(?<![\\d.])${figure.replace(".", "\\.")}(?!\\.?\\d))`;
  return new RegExp(`^${figures.split(" ").map(whole).join("")}`);
}

const rowsOf = (csv) =>
  Papa.parse(csv.toString().replace(/^\uFEFF/, ""), { skipEmptyLines: true }).data;

/** The page's export has every cell of 1.0's under the same heading, and perhaps further columns. */
async function assertExports(page, csv) {
  const expected = rowsOf(csv);
  const exported = rowsOf(await saved(page, /^Export/));
  const places = expected[0].map((heading) => exported[0].indexOf(heading));
  assert.deepEqual(
    exported.map((row) => places.map((place) => row[place])),
    expected,
  );
}

/** A history's headline gives the change in whole points, and its JSON the rest. */
async function assertHistory(page, figures) {
  const [rating, change] = figures.split(" ");
  await answers(page, having(rating));
  assert.equal(Math.abs(JSON.parse(await saved(page, "Download JSON")).change).toFixed(2), change);
  assert.equal(await page.getByRole("alert").count(), 0);
}

describe("release 1.0", () => {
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
});
