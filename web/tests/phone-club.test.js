// A club that is kept on the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import {
  button,
  checkQuality,
  checksInBrowser,
  drop,
  example,
  field,
  phone,
  shows,
  table,
} from "./browser.js";
import {
  addName,
  checkAgainstCommandLine,
  chip,
  entry,
  listOn,
  listShows,
  pick,
  record,
  startClub,
  tap,
  toPane,
} from "./clubs.js";

/** Textbook Elo, by hand. A game is its winner and its loser. */
function elo(games, k = 20) {
  const ratings = {};
  for (const [winner, loser] of games) {
    const [one, other] = [ratings[winner] ?? 1500, ratings[loser] ?? 1500];
    const change = k * (1 - 1 / (1 + 10 ** ((other - one) / 400)));
    Object.assign(ratings, { [winner]: one + change, [loser]: other - change });
  }
  return ratings;
}

const stakes = (page) => page.getByRole("list", { name: "At stake" });
const done = (page) => page.locator(".done");
const tonight = (page) => page.getByRole("list", { name: "Games for tonight" });

async function makeClub(page) {
  await tap(page, "Make this a club");
  await tap(page, "Start");
}

describe("a club on a phone", () => {
  const check = checksInBrowser();
  const onPhone = { fragment: "#ladder", viewport: phone };

  check(
    "is kept for four weeks, offline, with a wrong entry mended",
    { ...onPhone, offline: true },
    async (page) => {
      const weeks = {
        "2026-03-03": ["Ann Bob", "Cy Dee", "Ann Cy", "Ann Cy"],
        "2026-03-10": ["Bob Dee", "Dee Ann", "Cy Bob"],
        "2026-03-17": ["Eve Bob", "Ann Eve", "Bob Cy"],
        "2026-03-24": ["Dee Cy", "Ann Bob"],
      };
      await startClub(page, "Office");
      for (const [day, games] of Object.entries(weeks)) {
        await page.clock.setFixedTime(`${day}T12:00`);
        await page.reload();
        for (const game of games) {
          await record(page, ...game.split(" "));
        }
      }
      await toPane(page, "Results");
      await entry(page, "Dee beat Ann").click();
      await pick(page, "Dee", "Ann", "Ann", "Dee");
      await tap(page, "Save");
      await shows(done(page), /^Corrected: Ann beat Dee Ann \d+ → \d+ \+/);
      await shows(
        page.locator(".entries"),
        /2026-03-10 Cy beat Bob Ann beat Dee Bob beat Dee 2026-03-03/,
      );

      const played = Object.values(weeks)
        .flat()
        .map((game) => game.replace("Dee Ann", "Ann Dee").split(" "));
      const report = await checkAgainstCommandLine(page);
      assert.equal(report.played, 12);
      for (const { name, new_rating } of report.players) {
        assert.ok(Math.abs(new_rating - elo(played)[name]) < 1e-9, name);
      }
      await shows(table(page, "Movers"), /Dee 1 /);
    },
  );

  check(
    "records a game in three taps, and tells the stakes",
    { ...onPhone, hasTouch: true },
    async (page) => {
      await startClub(page, "Office");
      await pick(page, "Ann", "Bob");
      await shows(stakes(page), /^Won Ann 1500 → 1510 \+10 Lost Bob 1500 → 1490 −10$/);
      await shows(page.locator(".expected"), /Ann: 50%/);
      await tap(page, "Save");
      await record(page, "Cy", "Dee");
      await shows(page.locator(".picks"), /^Cy Dee Ann Bob$/);

      await chip(page, "Bob").tap();
      await chip(page, "Ann").tap();
      await shows(page.locator(".expected"), /Bob: 47%/);
      await checkQuality(page);
      await button(page, "Save").tap();
      await shows(done(page), /Saved: Bob beat Ann Bob 1490 → 1501 \+11 Ann 1510 → 1499 −11/);
      await checkQuality(page);
      await tap(page, "Undo the result");
      await listShows(page, /Ann 1510.*Bob 1490/);
    },
  );

  check("mixes draws, scores, doubles and tables, under awkward names", onPhone, async (page) => {
    const [lee, ab, sum, twelve, ace] = [
      "Lee, Ann; Jr|",
      "A & B/C+D",
      "=1+1",
      "12",
      `"Ace" O'Neil`,
    ];
    await startClub(page, "-Tom's $(club)");
    await tap(page, "Draw");
    await record(page, twelve, sum);
    await tap(page, "Score");
    await pick(page, lee, ab);
    await field(page, `Score of ${lee}`).fill("9");
    await shows(page.getByRole("alert"), /each side a number/);
    await field(page, `Score of ${ab}`).fill("11");
    await tap(page, "Let the highest score win");
    await record(page);
    await shows(done(page), /C\+D beat Lee, Ann; Jr\| 11–9/);
    await tap(page, "Score");
    await tap(page, "Doubles");
    await record(page, ab, sum, lee, twelve);
    await shows(done(page), /C\+D 1510 → 1520 \+10 .* Lee, Ann; Jr\| 1490 → 1480/);
    await tap(page, "Many");
    await pick(page, ace, lee, sum);
    await tap(page, `${sum} tied with the place above`);
    await checkQuality(page);
    await record(page);
    await shows(done(page), /1\. "Ace" O'Neil, 2\. Lee, Ann; Jr\|, 2\. =1\+1/);

    await toPane(page, "Players");
    await entry(page, lee).click();
    await tap(page, "Retire");
    await toPane(page, "Club");
    await field(page, "Rating system").selectOption("openskill");
    const report = await checkAgainstCommandLine(page);
    assert.deepEqual([report.system, report.played], ["openskill", 4]);
    assert.deepEqual(report.players.map(({ name }) => name).sort(), [ab, sum, twelve, ace].sort());
    assert.equal(await chip(page, lee).count(), 0);
  });

  check(
    "queries a name that is nearly known, and refuses one that is nobody",
    onPhone,
    async (page) => {
      await startClub(page, "Office");
      await record(page, "Céline", "Robert");
      await addName(page, "Celine");
      await tap(page, "It is Céline");
      await addName(page, "bye");
      await shows(page.getByRole("alert"), /“bye” stands for nobody/);
      await addName(page, " ROBERT ");
      await shows(stakes(page), /Won Céline .* Lost Robert /);
      await addName(page, "Roberta");
      await tap(page, "Add Roberta as a new player");
      await shows(stakes(page), /Lost Roberta 1500/);
    },
  );

  check(
    "keeps a long name on one line",
    { ...onPhone, viewport: { width: 320, height: 600 } },
    async (page) => {
      await startClub(page, "Office");
      await pick(page, "Ann", "Christopher", "Bob");
      const lines = await chip(page, "Christopher").evaluate((one) => {
        const range = new Range();
        range.selectNodeContents(one);
        return range.getClientRects().length;
      });
      assert.equal(lines, 1);
      await pick(page, "W".repeat(60));
      await checkQuality(page);
    },
  );

  check("renames, merges and separates players who have met", onPhone, async (page) => {
    await startClub(page, "Office");
    await record(page, "Ann", "Bob");
    await record(page, "Robert", "Bob");
    await record(page, "Robert", "Ann");
    await toPane(page, "Players");
    await entry(page, "Bob").press("Enter");
    await field(page, "Name").fill("ann");
    await tap(page, "Save");
    await shows(page.getByRole("alert"), /taken by Ann/);
    await field(page, "Name").fill("Bobby");
    await tap(page, "Save");
    await entry(page, "Bobby").press("Enter");
    await field(page, "Same player as").selectOption({ label: "Robert" });
    await shows(page.getByRole("alert"), /Both played in 1 game/);
    await checkQuality(page);
    await tap(page, "Merge Bobby into Robert");
    await toPane(page, "Results");
    await shows(page.locator(".entries"), /Robert beat Robert Does not count/);
    assert.equal((await checkAgainstCommandLine(page)).played, 2);
    assert.deepEqual(await listOn(page), { Robert: "1501?", Ann: "1499?" });

    await toPane(page, "Players");
    await entry(page, "Robert").press("Enter");
    await tap(page, "Separate Bobby again");
    assert.equal((await checkAgainstCommandLine(page)).played, 3);
  });

  check("pairs those who are here, from its first night on", onPhone, async (page) => {
    await startClub(page, "Office");
    await toPane(page, "Players");
    for (const [name, rating] of Object.entries({
      Ann: 1900,
      "B & B": 1800,
      Cy: 1500,
      Dee: 1400,
    })) {
      await addName(page, name);
      await entry(page, name).press("Enter");
      await field(page, "Starting rating").fill(`${rating}`);
      await tap(page, "Save");
    }
    await toPane(page, "Tonight");
    await pick(page, "Ann", "B & B", "Cy", "Dee");
    await tap(page, "Two fair teams");
    await shows(tonight(page), /^Ann & Dee 50% B & B & Cy 50%$/);
    await tap(page, "Even pairings");
    await shows(tonight(page), /^Ann 64% B & B 36% Cy 64% Dee 36%$/);
    await checkQuality(page);
    await tap(page, "Dee 36%");
    await record(page);
    await page.reload();
    await toPane(page, "Tonight");
    await shows(tonight(page), /^Ann 64% B & B 36% ✓ Dee beat Cy$/);
    await checkAgainstCommandLine(page);
    assert.equal((await listOn(page)).Dee, "1413");
  });

  check("saves a player at once, however slow the worker is", onPhone, async (page) => {
    await page.evaluate(() => {
      Worker.prototype.postMessage = () => {};
    });
    await startClub(page, "Office");
    await toPane(page, "Players");
    await addName(page, "Ann");
    await entry(page, "Ann").press("Enter");
    await field(page, "Starting rating").fill("1900");
    await tap(page, "Save");
    await page.reload();
    await toPane(page, "Players");
    await entry(page, "Ann").press("Enter");
    assert.equal(await field(page, "Starting rating").inputValue(), "1900");
  });

  check("refuses a starting rating that would not count", onPhone, async (page) => {
    const start = async (rating) => {
      await field(page, "Starting rating").fill(rating);
      await tap(page, "Save");
    };
    await startClub(page, "Office");
    await record(page, "Ann", "Bob");
    await toPane(page, "Players");
    await addName(page, "Zoe");
    await entry(page, "Zoe").press("Enter");
    for (const rating of ["0", "-50", "99999"]) {
      await start(rating);
      await shows(
        page.getByRole("alert"),
        new RegExp(`^“${rating}” is no starting rating .* 1500`),
      );
    }
    await start("1900");

    // It is lent by a merger, and a rename does not make it a gift.
    await entry(page, "Zoe").press("Enter");
    await field(page, "Same player as").selectOption({ label: "Ann" });
    await tap(page, "Merge Zoe into Ann");
    await entry(page, "Ann").press("Enter");
    await field(page, "Name").fill("Anna");
    await tap(page, "Save");
    await toPane(page, "Play");
    await listShows(page, /Anna 1902/);
    await toPane(page, "Players");
    await entry(page, "Anna").press("Enter");
    await tap(page, "Separate Zoe again");
    await toPane(page, "Play");
    await listShows(page, /Anna 1510\?/);
  });

  check("names a player whose starting rating misfits a new system", onPhone, async (page) => {
    await startClub(page, "Office");
    await record(page, "Bob", "Ann");
    await toPane(page, "Players");
    await entry(page, "Bob").press("Enter");
    await field(page, "Starting rating").fill("1900");
    await tap(page, "Save");
    await toPane(page, "Club");
    await field(page, "Rating system").selectOption("openskill");
    await toPane(page, "Play");
    await shows(field(page, "Warnings"), /The starting rating of Bob is skipped: "1900"/);
  });

  check("ranks neither the provisional nor the idle", onPhone, async (page) => {
    await page.clock.setFixedTime("2025-10-07T12:00");
    await startClub(page, "Office");
    await toPane(page, "Club");
    await page.getByText("More settings").click();
    await field(page, "Games as a newcomer").fill("2");
    await toPane(page, "Play");
    await record(page, "Old", "Ann");
    await record(page, "Old", "Bob");
    await page.clock.setFixedTime("2026-03-03T12:00");
    await record(page, "Ann", "Bob");
    await record(page, "Cy", "Bob");
    await listShows(page, / 1 .*Ann 1500 .* 2 .*Bob 1471 .*– new Cy 1509\? .*idle Old 1520/);

    await toPane(page, "Club");
    await page.getByText("More settings").click();
    await field(page, "Fewest games").fill("9");
    await toPane(page, "Play");
    await shows(page.locator(".club-list"), /Nobody is on the list/);
  });

  check("has a list for each title", onPhone, async (page) => {
    const title = "=Tiles, 2nd ed='s";
    await startClub(page, "Games night");
    await record(page, "Bob", "Cy");
    await page.getByText("Today, no game title").click();
    await field(page, "Game title").fill(title);
    await record(page, "Ann", "Bob");
    await field(page, "Ratings for").selectOption(title);
    await checkAgainstCommandLine(page);
    assert.deepEqual(await listOn(page), { Ann: "1510?", Bob: "1490?" });
    await pick(page, "Bob", "Ann");
    await shows(stakes(page), /Bob 1490 → 1501/);
  });

  const sheet = () => {
    window.sent = [];
    navigator.share = async ({ text, files }) => window.sent.push(text ?? (await files[0].text()));
  };
  check("shares through the phone’s sheet", { ...onPhone, prepare: sheet }, async (page) => {
    await page.clock.setFixedTime("2026-03-03T12:00");
    await startClub(page, "Office <b>");
    await toPane(page, "Club");
    await page.getByText("More settings").click();
    await field(page, "Games as a newcomer").fill("2");
    await toPane(page, "Play");
    await record(page, "Ann", "Bob");
    await page.clock.setFixedTime("2026-03-10T12:00");
    await record(page, "Ann", "Bob");
    await record(page, "Cy", "Bob");
    await tap(page, "Share as text");
    await tap(page, "Share as a page");
    await page.waitForFunction(() => window.sent.length === 2);
    const [text, html] = await page.evaluate(() => window.sent);
    assert.match(
      text,
      /^Office <b>\n\n1\. Ann: 1519 \(\+9\)\n2\. Bob: 1471 \(-19\)\n• Cy: 1509\?\n\n/,
    );
    assert.match(text, /Games since 2026-03-04: 2$/);
    await page.setContent(html);
    await shows(page.locator("h1"), /Office <b>/);
    await shows(table(page, "Movers"), /Ann/);
  });

  check(
    "copies and downloads where there is no sheet",
    { ...onPhone, permissions: ["clipboard-read", "clipboard-write"] },
    async (page) => {
      await startClub(page, "Office");
      await record(page, "Ann", "Bob");
      await tap(page, "Share as text");
      await page.getByText("Copied.").waitFor();
      assert.match(await page.evaluate(() => navigator.clipboard.readText()), /Ann: 1510/);
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        tap(page, "Share as a page"),
      ]);
      assert.match(readFileSync(await download.path(), "utf8"), /<h1>Office/);
    },
  );

  const files = [
    ["table-tennis.csv", "ladder.k=32&ladder.new-k=48"],
    ["table-tennis.csv", "ladder.system=glicko2&ladder.period-days=7"],
    ["doubles.csv", "ladder.system=openskill&ladder.teams=on"],
    ["open.trf", "ladder.new-k=40"],
    ["match.pgn", "ladder.system=fide"],
    ["club.csv", "ladder.new-k=40", "players.csv"],
  ];
  for (const [name, settings, players] of files) {
    check(`is made of ${name} with ${settings}`, `#ladder?${settings}`, async (page) => {
      await drop(page, name, example(name));
      await table(page, "Players").waitFor();
      if (players) {
        await drop(page, players, example(players));
        await page.getByText(players, { exact: true }).waitFor();
      }
      const before = await listOn(page);
      await makeClub(page);
      await checkAgainstCommandLine(page);
      assert.deepEqual(await listOn(page), before);
    });
  }

  check("is made of games without days, and of members without games", onPhone, async (page) => {
    await drop(page, "log.csv", "winner,loser\nAnn,Bob\nCy,Dee\n");
    await table(page, "Players").waitFor();
    await drop(page, "members.csv", "name,rating,games,k\nAnn,1900,,40\nCy,1700,0,\nEve,1600,,\n");
    await listShows(page, /Ann 1904/);
    await makeClub(page);
    await chip(page, "Eve").waitFor();
    assert.deepEqual(await listOn(page), { Ann: "1904", Cy: "1705?", Bob: "1498?", Dee: "1495?" });
    await pick(page, "Eve", "Fay");
    await shows(stakes(page), /Eve 1600 → 1607/);
    await record(page);
    assert.equal((await checkAgainstCommandLine(page)).played, 3);
    await toPane(page, "Results");
    await entry(page, "Ann beat Bob").press("Enter");
    await page.getByText("Undated, no game title").waitFor();
  });

  check(
    "is not made of a file whose list it cannot keep",
    "#ladder?ladder.home=100",
    async (page) => {
      await drop(page, "league.csv", example("league.csv"));
      await makeClub(page);
      await shows(page.getByRole("alert"), /would give another list.*home ground/);
      await drop(page, "long.csv", `winner,loser\n${"Ann,Bob\n".repeat(30_001)}`);
      await shows(page.getByRole("status"), /30001/);
      await makeClub(page);
      await shows(page.getByRole("alert"), /room for 30,000 games.*30,001/);
      assert.deepEqual(
        await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("club"))),
        [],
      );
    },
  );
});
