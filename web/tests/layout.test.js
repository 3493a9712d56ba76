// Every view on a small phone, with large text, and on paper.

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  answers,
  button,
  checksInBrowser,
  drop,
  example,
  field,
  fileOf,
  phone,
  table,
  unfold,
} from "./browser.js";

const longLog = `date,rating,opponent_rating,result\n${Array.from({ length: 300 }, (_, day) => `${new Date(Date.UTC(2025, 0, day + 1)).toISOString().slice(0, 10)},${day ? "" : 1800},1800,${day % 2}`).join("\n")}`;

const views = {
  game: [/1814/, () => {}],
  event: [/1864/, (page) => drop(page, "card.txt", example("card.txt"))],
  norm: [/IM norm in reach/, (page) => drop(page, "card.txt", example("norm-card.txt"))],
  history: [
    /FIDE standard/,
    (page) => field(page, "Import").setInputFiles(fileOf("log.csv", longLog)),
  ],
  tournament: [/6 players/, (page) => drop(page, "open.trf", example("open.trf"))],
  ladder: [
    /Leader/,
    (page) => drop(page, "a-club-with-a-very-long-name-indeed.csv", example("club.csv")),
  ],
};

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

describe("the layout", () => {
  const check = checksInBrowser();

  for (const [view, [answer, fill]] of Object.entries(views)) {
    check(
      `of ${view} fits 320 px, large text and paper`,
      { fragment: `#${view}`, viewport: { width: 320, height: 640 }, colorScheme: "dark" },
      async (page) => {
        await fill(page);
        await answers(page, answer);
        await unfold(page);
        await unfold(page); // those within
        assert.equal(await overflow(page), 0);
        await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
        assert.equal(await overflow(page), 0);

        await page.emulateMedia({ media: "print" });
        assert.equal(
          await page.locator(":is(input, select, textarea, nav, .actions):visible").count(),
          0,
        );
        assert.equal(
          await page.getByRole("status").evaluate((card) => getComputedStyle(card).color),
          "rgb(29, 37, 34)",
        );
        assert.ok(await page.getByRole("table").first().isVisible());
      },
    );
  }

  check(
    "keeps a long log and its backup within reach",
    { fragment: "#history", viewport: phone },
    async (page) => {
      await field(page, "Import").setInputFiles(fileOf("log.csv", longLog));
      await answers(page, /FIDE standard/);
      await page.evaluate(() => scrollTo(0, 0));
      const inSight = async (name) => (await button(page, name).boundingBox()).y < phone.height;
      const top = async (selector) => (await page.locator(selector).boundingBox()).y;
      assert.ok((await top(".inputs")) < (await top(".downloads")));
      assert.ok((await top(".downloads")) < (await top(".details")));
      await button(page, "My log ↓").click();
      assert.ok(await inSight("Save a backup"));
      assert.ok((await page.evaluate(() => document.body.scrollHeight)) < 7000);

      await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
      assert.equal(await table(page, "Games").locator("tbody tr:not(.remark)").count(), 300);
    },
  );

  check("shows K in a tournament on a phone", { viewport: phone }, async (page) => {
    await drop(page, "open.trf", example("open.trf"));
    await button(page, "K").waitFor();
  });

  const oddLanguage = () =>
    Object.defineProperty(Navigator.prototype, "language", { get: () => "C" });
  check("survives an invalid language", { prepare: oddLanguage }, (page) => answers(page, /1814/));
});
