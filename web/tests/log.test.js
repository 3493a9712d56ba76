import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import {
  address,
  anotherTab,
  answers,
  button,
  checkQuality,
  checksInBrowser,
  example,
  field,
  fileOf,
  paste,
  pause,
  phone,
  program,
  saved,
  shows,
  toView,
} from "./browser.js";

const stored = (page) => page.evaluate(() => localStorage.getItem("kfactor.log"));
const titles = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("kfactor.3.event."))
      .map(([, text]) => JSON.parse(text).title)
      .sort(),
  );
const backup = (page) => saved(page, "Save a backup");
const frozen = (name) =>
  readFileSync(new URL(`../../tests/compat/page/${name}`, import.meta.url), "utf8");
const importing = (page, csv) => field(page, "Import").setInputFiles(fileOf("my-log.csv", csv));

async function add(page, title, query) {
  await page.goto(`${address}#event?title=${title}&${query}`);
  await pause(page);
  await button(page, "Add to my log").click();
}

const win = (date, opponent = 1800) =>
  `system=fide&rating=1800&opponents=${opponent}&results=1&date=${date}`;

/** The backup alone gives the rating: on the command line, and in a browser that has nothing else. */
async function assertBackupGives(page, rating) {
  await answers(page, new RegExp(` ${rating} `));
  const input = await backup(page);
  const report = JSON.parse(
    execFileSync(program, ["history", "-", "--format", "json"], { input, stdio: "pipe" }),
  );
  assert.equal(report.shown_rating, String(rating));
  await page.evaluate(() => localStorage.clear());
  const clean = await anotherTab(page, "#history");
  await importing(clean, input);
  await answers(clean, new RegExp(` ${rating} `));
  assert.equal(await backup(clean), input);
}

describe("my log", () => {
  const check = checksInBrowser();

  check("gives a junior what Event gave, and is edited", { viewport: phone }, async (page) => {
    await paste(page.locator("body"), example("card.txt").toString().replace("1975", "2012"));
    await answers(page, /1878 \+28\.00/);
    await field(page, "Name of the event").fill("=Masters");
    await button(page, "Add to my log").dblclick();
    await toView(page, "See the history");
    await page.reload();
    await answers(page, /1878 \+28 /);
    await page.getByText("2026-04-12 =Masters (9)").click();
    await button(page, "Open in Event").click();
    await field(page, "Round 9 result").selectOption({ label: "Win" });
    await toView(page, "History");
    await answers(page, /1898 \+48 /);
    await checkQuality(page);
    await assertBackupGives(page, 1898);
  });

  check("keeps systems apart", "", async (page) => {
    await add(page, "Open", win("2026-01-10"));
    // The example of US Chess's paper.
    await add(
      page,
      "Swiss",
      "system=uschess&rating=1500&games=6&opponents=1400,1550,1650&results=1,=,0",
    );
    await toView(page, "See the history");
    await answers(page, /US Chess.* 1511 /);
    await pause(page);
    await button(page, "FIDE standard").click();
    await answers(page, /FIDE standard 1810 /);
    await pause(page);
    await button(page, /^US Chess/).click();
    await assertBackupGives(page, 1511);
  });

  check("puts an event on the list of its last day", "", async (page) => {
    await add(page, "Summer", `${win("2025-07-25")}&last-day=2025-08-02`);
    await add(page, "Weekend", win("2025-08-10", 1801));
    await toView(page, "See the history");
    await assertBackupGives(page, 1820);
  });

  check("holds the start rating and the year of birth", "#history", async (page) => {
    await importing(page, "date,opponent_rating,result\n2026-01-10,1700,1\n");
    await answers(page, /does not show the player's rating/);
    // The field stays for somebody who types slowly.
    await field(page, "Rating at the start").pressSequentially("1");
    await answers(page, /At the start 1 /);
    await page.keyboard.type("700");
    await field(page, "Year of birth").pressSequentially("2012");
    await assertBackupGives(page, 1720);
  });

  check("loses nothing between two tabs", "", async (page) => {
    await add(page, "A", win("2026-01-10"));
    await toView(page, "History");
    await page.getByText("2026-01-10 A (1)").click();
    await button(page, "Remove this event").click();
    await add(await anotherTab(page, ""), "B", win("2026-06-10"));
    await button(page, "Undo the removal").click();
    assert.deepEqual(await titles(page), ["A", "B"]);
  });

  const failingStorage = () => {
    const { setItem } = Storage.prototype;
    window.full = true;
    Storage.prototype.setItem = function (...item) {
      if (window.full) {
        throw new DOMException("full", "QuotaExceededError");
      }
      setItem.apply(this, item);
    };
  };
  check(
    "tries a failed save again, on top of another tab's",
    { prepare: failingStorage },
    async (page) => {
      await add(page, "A", win("2026-01-10"));
      await shows(page.getByRole("alert"), /could not be saved/);
      await add(await anotherTab(page, ""), "B", win("2026-06-10"));
      await toView(page, "History");
      assert.match(await backup(page), /"A",.*"B",/s);
      await page.evaluate(() => Object.assign(window, { full: false }));
      await page.getByRole("alert").waitFor({ state: "detached" });
      assert.deepEqual(await titles(page), ["A", "B"]);
    },
  );

  check("takes a double tap for one, and undoes step by step", "#history", async (page) => {
    await importing(page, frozen("log-full.csv"));
    await page.getByText("Spring League (2)").click();
    await page.getByText(/Winter "Open" \(5\)/).click();
    await button(page, "Remove game 1").dblclick();
    await page.getByText(/Winter "Open" \(4\)/).waitFor();
    await button(page, "Remove this event").first().dblclick();
    assert.deepEqual(await titles(page), ["Spring League"]);
    for (const action of ["removal", "removal", "import"]) {
      await pause(page);
      await button(page, `Undo the ${action}`).click();
    }
    assert.deepEqual(await titles(page), []);
  });

  check("leaves an event that has grown since the backup, unless asked", "", async (page) => {
    await add(page, "Open", "system=fide&rating=1800&opponents=1800,1800&results=1,?");
    await toView(page, "History");
    const earlier = await backup(page);
    await toView(page, "Event");
    await field(page, "Results").fill("1, 1");
    await toView(page, "History");
    await answers(page, /1820 \+20 /);
    await shows(page.locator("main"), /Last backup on \d{4}-\d\d-\d\d, and changed since/);

    await importing(page, earlier);
    await button(page, "Update from the file").click();
    await answers(page, /1810 \+10 /);
    await pause(page);
    await button(page, "Undo the import").click();
    await answers(page, /1820 \+20 /);
  });

  check("marks a typo, and still restores its backup", "#history", async (page) => {
    await importing(page, frozen("log-short.csv"));
    await page.getByText("Club Rapid (2)").click();
    await field(page, "Game 2 opponent").fill("18oo");
    await answers(page, /No answer yet Game 2 of your log: "18oo" is not a rating/);
    assert.equal(await field(page, "Game 2 opponent").getAttribute("aria-invalid"), "true");
    const copy = await backup(page);
    await button(page, "Remove this event").click();
    await importing(page, copy);
    await page.getByText("Check game 2").click();
    await field(page, "Game 2 opponent").fill("1800");
    await answers(page, /1820 \+20 /);
  });

  check("takes neither a report nor half a backup for a backup", "", async (page) => {
    await add(page, "Open", win("2026-01-10"));
    await toView(page, "History");
    const input = await backup(page);
    await importing(
      page,
      execFileSync(program, ["history", "-", "--format", "csv"], { input, stdio: "pipe" }),
    );
    await shows(page.locator("main"), /Nothing imported\. This is a report, not a backup/);
    await importing(page, input.slice(0, -40));
    await shows(page.locator("main"), /Nothing imported\. This backup is damaged/);
  });

  check("adds only the new games of a log that has grown", "#history", async (page) => {
    const log = "date,rating,opponent_rating,result\n2026-01-10,1800,1800,1\n";
    await importing(page, log);
    await answers(page, /1810 \+10 /);
    await importing(page, `${log}2026-01-10,1800,1800,1\n2026-01-11,1800,1800,1\n`);
    await shows(page.locator("main"), /Games added: 2\. Already in the log: 1\./);
    await answers(page, /1830 \+30 /);
  });

  check("leaves a damaged record as it is", "#history", async (page) => {
    await page.evaluate(() => localStorage.setItem("kfactor.3.event.x", "{oops"));
    await page.reload();
    await add(page, "Open", win("2026-01-10"));
    await toView(page, "History");
    await answers(page, /1810 \+10 /);
    await shows(page.getByRole("alert"), /Part of your saved log cannot be read/);
    assert.match(await saved(page, "Download the stored data"), /\{oops/);
  });

  check("of version 1 is migrated, and its old export adds nothing", "#history", async (page) => {
    await page.evaluate((log) => localStorage.setItem("kfactor.log", log), frozen("log-full.json"));
    await page.reload();
    await importing(page, frozen("log-full.csv"));
    await shows(page.locator("main"), /Games added: 0\. Already in the log: 7\./);
    await assertBackupGives(page, 1828); // 20 × (0.5 + 0.42 + 0.5)
    assert.equal(JSON.parse(await stored(page)).version, 3);
  });

  const countRequests = () => {
    navigator.storage.persist = async () => Object.assign(window, { asked: true });
  };
  check("asks the browser to keep it", { prepare: countRequests }, async (page) => {
    await add(page, "Open", win("2026-01-10"));
    assert.ok(await page.evaluate(() => window.asked));
    await toView(page, "History");
    await shows(page.locator("main"), /No backup yet/);
  });

  for (const [raw, message] of [
    ['{"version":4,"games":[]}', /newer kfactor/],
    ['{"version":1,"events":[[{}]]}', /cannot be read/],
    ['{"version":2,"events":[{"id":"a"}]}', /cannot be read/],
    ["{oops", /cannot be read/],
  ]) {
    check(`stored as ${raw} is never overwritten`, "#event", async (page) => {
      await page.evaluate((log) => localStorage.setItem("kfactor.log", log), raw);
      await button(page, "Add to my log").click();
      await shows(page.getByRole("alert"), message);
      assert.equal(await stored(page), raw);
    });
  }
});
