// A club's results outlast a careless keeper.

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  anotherTab,
  button,
  checkQuality,
  checksInBrowser,
  drop,
  field,
  fileOf,
  phone,
  saved,
  shows,
  toView,
} from "./browser.js";
import {
  chip,
  entry,
  exportedReport,
  listOn,
  listShows,
  pick,
  record,
  startClub,
  tap,
  toPane,
} from "./clubs.js";

async function resultsAre(page, pattern) {
  await toPane(page, "Results");
  await shows(page.getByRole("list", { name: "Results" }), new RegExp(`^[\\d-]+ ${pattern}$`));
}

function fillStorage() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
    } catch {
      // Then half as much.
    }
  }
}

describe("a stored club", () => {
  const check = checksInBrowser();
  const onPhone = { fragment: "#ladder", viewport: phone };

  check("keeps what two tabs record at once, through a rename", onPhone, async (page) => {
    await startClub(page, "Office");
    await record(page, "Ann", "Bob");
    // This tab hears of nothing, as one that acts in the same moment.
    await page.context().addInitScript(() => {
      addEventListener("storage", (event) => event.stopImmediatePropagation());
    });
    const other = await anotherTab(page, "");
    await pick(other, "Ann", "Eve");
    await pick(page, "Bob", "Eve");
    await Promise.all([tap(page, "Save"), tap(other, "Save")]);
    await toPane(page, "Players");
    await entry(page, "Ann").click();
    await field(page, "Name").fill("Anna");
    await tap(page, "Save");
    await record(other, "Ann", "Bob");
    await toPane(page, "Players");
    await shows(page.locator(".entries"), /^Anna 3 games Bob 3 games Eve 2 games$/);
    assert.equal((await exportedReport(page)).played, 4);
  });

  check("saves once for a double tap, and outlasts a reload and Back", onPhone, async (page) => {
    await startClub(page, "Office");
    await pick(page, "Ann");
    await page.reload();
    await pick(page, "Bob");
    await toPane(page, "Results");
    await page.goBack();
    await button(page, "Save").dblclick();
    await resultsAre(page, "Ann beat Bob");
    await entry(page, "Ann beat Bob").press("Enter");
    await chip(page, "Ann").press("Enter");
    await checkQuality(page);
    await page.goBack();
    await entry(page, "Ann beat Bob").press("Enter");
    await tap(page, "Remove");
    await page.getByText("No results yet").waitFor();
    await tap(page, "Undo the removal");
    await resultsAre(page, "Ann beat Bob");
  });

  check("is apart from another, in its settings and its Undo", onPhone, async (page) => {
    await startClub(page, "Chess");
    await toPane(page, "Club");
    await field(page, "K-factor").fill("x");
    await shows(page.locator(".field .error"), /"x"/);
    await field(page, "K-factor").fill("40");
    await checkQuality(page);
    await toPane(page, "Play");
    await record(page, "Ann", "Bob");
    await tap(page, "All clubs");
    await checkQuality(page);
    await startClub(page, "Darts");
    assert.equal(await page.getByRole("button", { name: /^Undo/ }).count(), 0);
    await record(page, "Ann", "Bob");
    await listShows(page, /Ann 1510/);
    await toView(page, "Event");
    assert.equal(await page.getByRole("button", { name: /^Undo/ }).count(), 0);
    await toView(page, "Ladder");
    await toPane(page, "Club");
    await page.getByText("Remove this club").click();
    await tap(page, "Remove it, with 1 result");
    await tap(page, "Undo the removal");
    await resultsAre(page, "Ann beat Bob");
    await tap(page, "All clubs");
    await tap(page, "Chess");
    await listShows(page, /Ann 1520/);
  });

  check("takes no doubles that its system cannot rate", onPhone, async (page) => {
    await startClub(page, "Office");
    await tap(page, "Doubles");
    await pick(page, "Ann", "Bob", "Cy", "Dee");
    await toPane(page, "Club");
    await field(page, "Rating system").selectOption("glicko2");
    await toPane(page, "Play");
    await tap(page, "Save");
    await shows(page.getByRole("alert"), /Glicko-2 rates only games of two/);
    await tap(page, "Doubles");
    await record(page);
    await resultsAre(page, "Ann beat Cy");
    await toPane(page, "Club");
    await field(page, "Rating system").selectOption("elo");
    await toPane(page, "Play");
    await tap(page, "Doubles");
    await record(page, "Ann", "Bob", "Cy", "Dee");
    await toPane(page, "Club");
    assert.ok(await page.locator("option[value=glicko2]").isDisabled());
  });

  check("says when the storage is full, and saves when there is room", onPhone, async (page) => {
    await startClub(page, "Office");
    await record(page, "Ann", "Bob");
    await page.evaluate(fillStorage);
    await record(page, "Bob", "Ann");
    await shows(page.locator(".done"), /not stored yet/);
    await toPane(page, "Club");
    assert.equal((await saved(page, "Save a backup")).match(/=1\/\w+=2/g).length, 2);
    await page.evaluate(() => localStorage.removeItem("filler"));
    await page.getByText(/could not be saved/).waitFor({ state: "detached" });
    await page.reload();
    await resultsAre(page, "Bob beat Ann Ann beat Bob");
  });

  check("is made of a file whole or not at all", onPhone, async (page) => {
    await page.evaluate(fillStorage);
    await page.evaluate(() => localStorage.setItem("filler", localStorage.filler.slice(12_000)));
    await drop(page, "log.csv", `winner,loser\n${"Ann,Bob\n".repeat(1000)}`);
    await tap(page, "Make this a club");
    await tap(page, "Start");
    await shows(page.getByRole("alert"), /no room to store 1,000 games/);
    const keys = await page.evaluate(() => Object.keys(localStorage));
    assert.deepEqual(
      keys.filter((key) => key.startsWith("kfactor.3.")),
      [],
    );
  });

  check("is restored from a backup that is dropped on any view", onPhone, async (page) => {
    await startClub(page, "Office");
    await record(page, "Ann", "Bob");
    await toPane(page, "Club");
    const backup = await saved(page, "Save a backup");
    for (const view of ["Ladder", "History"]) {
      await page.evaluate(() => localStorage.clear());
      await page.reload();
      await (view === "Ladder" || toView(page, view));
      await drop(page, "backup.json", backup);
      await tap(page, "Office");
      await resultsAre(page, "Ann beat Bob");
    }
  });

  check("is backed up, and restored over nothing", onPhone, async (page) => {
    const restore = (text) =>
      field(page, "Restore a backup").setInputFiles(fileOf("backup.json", text));
    await startClub(page, "Office");
    await record(page, "Ann", "Bob");
    await record(page, "Cy", "Ann");
    const list = await listOn(page);
    await toPane(page, "Club");
    const backup = await saved(page, "Save a backup");

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await tap(page, "All clubs");
    await page.getByText("Backup", { exact: true }).click();
    await restore(backup.replace("=1/", "=/"));
    await page.getByText(/backup is damaged/).waitFor();
    await field(page, "Open a file").setInputFiles(fileOf("backup.json", backup));
    await tap(page, "Office");
    assert.deepEqual(await listOn(page), list);

    await record(page, "Bob", "Cy");
    await toPane(page, "Results");
    await entry(page, "Cy beat Ann").press("Enter");
    await tap(page, "Remove");
    await toPane(page, "Club");
    await restore(backup);
    await shows(page.locator(".club .banner"), /in another form.* Office/);
    await resultsAre(page, "Bob beat Cy Ann beat Bob");
    await toPane(page, "Club");
    await tap(page, "Update from the file");
    await resultsAre(page, "Bob beat Cy Cy beat Ann Ann beat Bob");
  });

  check(
    "opens as version 3 stores it, and tells of damage",
    {
      fragment: "",
      prepare: () => {
        const records = {
          page: { club: "c" },
          "club.c": { "@name": "Office", k: "40" },
          "player.c.a": { "@name": "Ann", rating: "1600" },
          "player.c.b": { "@name": "Bob" },
          "player.c.r": { "@name": "Rob", "@into": "b" },
          "results.c.0": { 1: "2026-03-03 r=1=11/a=2=9 Table tennis", 2: "", 3: "what" },
        };
        for (const [key, one] of Object.entries(records)) {
          localStorage.setItem(`kfactor.3.${key}`, JSON.stringify(one));
        }
      },
    },
    async (page) => {
      // Bob was expected to score 36%.
      assert.deepEqual(await listOn(page), { Ann: "1574", Bob: "1526?" });
      await shows(page.getByRole("alert"), /1 stored result cannot be read/);
      await resultsAre(page, "Bob beat Ann 11–9 Table tennis");
    },
  );
});
