import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  answers,
  button,
  checkQuality,
  checksInBrowser,
  dropAll,
  field,
  fileOf,
  pause,
  phone,
  saved,
  shows,
  table,
} from "./browser.js";
import { lichessGames, ratingAfter } from "./sites.js";

const games = lichessGames(9);
const lines = (some) => some.map((game) => `${JSON.stringify(game)}\n`).join("");
const played = async (page) => JSON.parse(await saved(page, "Download JSON")).played;

const family = `date,player,opponent rating,result,speed
2026-01-10,Mia,1600,1,standard
2026-01-10,Mia,1600,1,standard
2026-01-11,Tom,1700,0,standard
`;
const players = "name,rating,k\nMia,1600,40\nTom,1700,20\n";

describe("several files in History", () => {
  const check = checksInBrowser();

  check("are dropped, added and closed, and overlaps count once", "#game", async (page) => {
    await dropAll(page, { a: lines(games.slice(0, 4)), b: lines(games.slice(2, 7)) });
    await answers(page, new RegExp(`Rating now.* ${ratingAfter(7)}\\b`));
    assert.equal(await played(page), 7);
    await field(page, "Add files").setInputFiles(fileOf("c", lines(games.slice(6))));
    await answers(page, new RegExp(`Rating now.* ${ratingAfter(9)}\\b`));
    await checkQuality(page);
    await button(page, "Close a").click();
    await page.locator('.view[aria-busy="false"]').getByText("2 files").first().waitFor();
    assert.equal(await played(page), 7);
  });

  check("one that cannot be read leaves the open ones", "#history", async (page) => {
    await field(page, "Open a file").setInputFiles([
      fileOf("a", lines(games.slice(0, 2))),
      fileOf("b", lines(games.slice(2, 4))),
    ]);
    await button(page, "Close 2 files").waitFor();
    await dropAll(page, { c: lines(games), "scan.pdf": "%PDF-1.7" });
    await shows(page.getByRole("alert"), /scan\.pdf/);
    assert.equal(await played(page), 4);
  });

  check("are refused in a view that takes one", "#ladder", async (page) => {
    await dropAll(page, { a: lines(games), b: lines(games) });
    await shows(page.getByRole("alert"), /Only History takes several/);
  });

  check(
    "a family has a table of players, and a tap shows a list",
    { fragment: "#history", viewport: phone },
    async (page) => {
      await dropAll(page, { "players.csv": players, "family.csv": family });
      await answers(page, /Mia.* 1640 /); // 40 × 2 × (1 − 0.5)
      await table(page, "Lists").getByText("Tom").click();
      await answers(page, /Tom.* 1690 /); // 20 × (0 − 0.5)
      await checkQuality(page);
      await pause(page);
      await table(page, "Lists").getByRole("button", { pressed: false }).press("Enter");
      await answers(page, /Mia.* 1640 /);
    },
  );
});
