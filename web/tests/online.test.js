import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, it } from "node:test";
import {
  answers,
  button,
  checkQuality,
  drop,
  example,
  field,
  fragmentOf,
  onPage,
  pause,
  phone,
  program,
  saved,
  shows,
  toView,
} from "./browser.js";
import { chesscomGames, hosts, lichessGames, ratingAfter, startSites } from "./sites.js";

async function ask(page, name, site = "Lichess") {
  await field(page, "Site").selectOption({ label: site });
  await field(page, "User name").fill(name);
  await page.keyboard.press("Enter");
}

const says = (page, pattern) => shows(page.locator(".account"), pattern);
const tap = (page, name) => pause(page).then(() => button(page, name).click());

/** The answer is the rating after the last of so many games, and rests on `count` of them. */
async function rates(page, games, count = games) {
  await page.locator('.view[aria-busy="false"]').waitFor();
  await answers(page, new RegExp(` ${ratingAfter(games)}\\b`));
  assert.equal(JSON.parse(await saved(page, "Download JSON")).played, count);
}

const status = (code) => (response) => response.writeHead(code).end();
const firstLines = (text, lines) => `${text.split("\n", lines).join("\n")}\n`;
const stallAfter = (lines) => (response, text) => response.write(firstLines(text, lines));

describe("a user name", () => {
  let sites;
  before(async () => {
    sites = await startSites();
  });
  after(() => sites.stop());
  const check = (title, given, steps, fragment = "#history") =>
    it(title, () => {
      Object.assign(sites.reset(), given);
      return onPage(sites.browser, { fragment, hosts, viewport: phone }, steps);
    });

  async function assertSavedFileRates(page, games) {
    const input = await saved(page, "Save the games");
    const report = JSON.parse(
      execFileSync(program, ["history", "-", "--format", "json"], { input }),
    );
    assert.deepEqual([report.played, report.new_rating], [games, ratingAfter(games)]);
  }

  const ann = { lichess: lichessGames(1000), chesscom: chesscomGames(1600) };

  check("Lichess gives the latest games first, and then more", ann, async (page) => {
    await ask(page, " @Ann ");
    await says(page, /397 games of Ann on Lichess\. There may be older/); // pages of 100, 100 and 199 overlap by a game
    await rates(page, 1000, 397);
    await checkQuality(page);
    await tap(page, "Fetch all");
    await says(page, /1,000 games of Ann on Lichess\. There are no older/);
    await rates(page, 1000);
    await assertSavedFileRates(page, 1000);
    assert.equal(sites.asked[0].address.search, "?moves=false&opening=true&max=100");
  });

  for (const [site, title, gamesOf] of [
    ["lichess", "Lichess", lichessGames],
    ["chesscom", "Chess.com", chesscomGames],
  ]) {
    check(`on ${title} is remembered, and refreshed`, { [site]: gamesOf(200) }, async (page) => {
      await ask(page, "Ann", title);
      await says(page, /There are no older/);
      await rates(page, 200);
      await tap(page, "Add to my log");
      await shows(page.locator("main"), /Games added: 200\./);
      await page.reload();
      await rates(page, 200);
      sites[site] = gamesOf(800); // into the next month
      await tap(page, `Refresh Ann on ${title}`);
      await shows(page.locator("main"), /Games added: 600\./);
      await rates(page, 800);
    });
  }

  check("Chess.com goes back month by month", ann, async (page) => {
    await ask(page, "https://www.chess.com/member/ANN?ref=1");
    await says(page, /856 games of ANN on Chess\.com\./); // all but January's 31 × 24
    await rates(page, 1600, 856);
    await tap(page, "Fetch more");
    await says(page, /1,600 games.*no older/);
    await rates(page, 1600);
    await assertSavedFileRates(page, 1600);
    await button(page, "Show more of 1000").waitFor();
    assert.equal((await saved(page, "Download CSV")).match(/Rival/g).length, 1600);
    await button(page, "List them all").click();
    await button(page, "Show more of 1600").waitFor();
    assert.deepEqual(
      sites.asked.map(({ address }) => address.pathname.replace("/pub/player/ann/games/", "")),
      ["archives", "2024/03", "2024/02", "2024/01"],
    );
  });

  for (const [site, key, games] of [
    ["Lichess", "lichess", lichessGames],
    ["Chess.com", "chesscom", chesscomGames],
  ]) {
    check(`asked again, ${site} adds the games since`, { [key]: games(1) }, async (page) => {
      await ask(page, "ann", site);
      await rates(page, 1);
      sites[key] = games(800);
      await button(page, "Fetch games").click();
      await says(page, /800 games of ann on \S+\. /);
      await rates(page, 800);
    });
  }

  const twins = lichessGames(150);
  twins[49].createdAt = twins[50].createdAt;
  check("a page may end between games of one instant", { lichess: twins }, async (page) => {
    await ask(page, "lichess.org/@/ann/perf/blitz", "Chess.com");
    await says(page, /150 games of ann on Lichess\. There are no older/);
  });

  check(
    "nothing is sent until asked, and then only the name, a request at a time",
    ann,
    async (page) => {
      await page
        .context()
        .addCookies([{ name: "id", value: "1", url: "https://lichess.org", sameSite: "None" }]);
      await field(page, "User name").fill("ann");
      await page.reload();
      await ask(page, "../ann?");
      await says(page, /Type a user name/);
      assert.deepEqual(sites.asked, []);
      const again = ask(page, "ann")
        .then(() => page.locator("form").dispatchEvent("submit"))
        .then(() => pause(page));
      sites.faults[1] = (response, text) => again.then(() => response.end(text));
      await says(page, /397 games of ann on Lichess\. /);
      assert.equal(sites.asked.filter(({ address }) => !/until/.test(address)).length, 1);
      assert.equal(sites.mostAtOnce, 1);
      for (const { method, headers } of sites.asked) {
        assert.deepEqual([method, headers.cookie, headers.referer], ["GET", undefined, undefined]);
      }
      const policy = await page.locator("meta[http-equiv]").getAttribute("content");
      assert.deepEqual(/; connect-src ([^;]*);/.exec(policy)[1].split(" "), [
        "https://lichess.org",
        "https://api.chess.com",
        "https://docs.google.com/spreadsheets/",
        "https://*.googleusercontent.com",
      ]);
    },
    "#history?history.player=ann",
  );

  check(
    "429 makes a minute's pause, which outlasts Cancel",
    { ...ann, faults: { 2: status(429) } },
    async (page) => {
      await page.clock.install();
      await ask(page, "ann");
      await says(page, /Lichess asks for a pause\. Going on in (60|5\d) s/);
      await rates(page, 1000, 100);
      await button(page, "Cancel fetching").click();
      await page.clock.fastForward(20_000);
      await tap(page, "Fetch more");
      await says(page, /Going on in [1-3]\d s/);
      assert.equal(sites.asked.length, 2);
      await page.clock.fastForward(40_000);
      await says(page, /\d games of ann on Lichess\. There may/);
      assert.ok(sites.asked.length > 2);
    },
  );

  // A browser drops what it has not yet read of a broken reply.
  const breakOnceRead = async (response, text, page) => {
    stallAfter(31)(response, text);
    await says(page, /130 games/);
    response.destroy();
  };
  for (const [what, fault, message, count] of [
    ["a broken connection", breakOnceRead, /cut short/, 130],
    [
      "half a line",
      (response, text) => response.end(`${firstLines(text, 31)}{"id`),
      /cut short/,
      130,
    ],
    ["no network", (response) => response.destroy(), /Lichess cannot be reached/, 100],
    ["a server's error", status(503), /error 503/, 100],
    ["a web page", (response) => response.end("<html>Sign in"), /not a list of games/, 100],
  ]) {
    check(`after ${what}, the games stay and the rest can follow`, ann, async (page) => {
      sites.faults[2] = (response, text) => fault(response, text, page);
      await ask(page, "ann");
      await shows(page.getByRole("alert"), message);
      await rates(page, 1000, count);
      await button(page, "Fetch all").click();
      await says(page, /no older/);
      await rates(page, 1000);
    });
  }

  check(
    "a stalled reply is given up, or cancelled",
    { ...ann, faults: { 1: stallAfter(7), 2: stallAfter(6) } },
    async (page) => {
      await page.clock.install();
      await ask(page, "ann");
      await says(page, /7 games of ann on Lichess so far/);
      await page.clock.fastForward(30_000);
      await says(page, /Lichess has stopped answering/);
      await rates(page, 1000, 7);
      await button(page, "Fetch more").click();
      await says(page, /12 games of ann on Lichess so far/);
      await tap(page, "Cancel fetching");
      await says(page, /Fetch games 12 games of ann on Lichess\. /);
      await rates(page, 1000, 12);
    },
  );

  const faults = { 2: (response, text) => response.end(text.slice(0, 999)) };
  check(
    "a month that is cut is tried again, and one that is withheld is named",
    { ...ann, faults },
    async (page) => {
      await ask(page, "ann", "Chess.com");
      await says(page, /reply from Chess\.com was cut short/);
      sites.faults = { 5: status(404) };
      await button(page, "Fetch games").click();
      await says(page, /904 games.*does not give those of 2024-02/); // all but February's 29 × 24
    },
  );

  check(
    "an unknown, closed or empty account leaves what is shown",
    { lichess: lichessGames(5) },
    async (page) => {
      await ask(page, "ann");
      await says(page, /no older/);
      await ask(page, "bob");
      await says(page, /Lichess has no account “bob”, or it is closed/);
      await ask(page, "ann", "Chess.com");
      await says(page, /Chess\.com gives no games of ann/);
      sites.faults[sites.asked.length + 1] = status(410);
      await ask(page, "ann", "Chess.com");
      await says(page, /Chess\.com has no account “ann”, or it is closed/);
      await rates(page, 5);
    },
  );

  check(
    "late games push aside neither a view nor a file",
    { ...ann, faults: { 2: stallAfter(6) } },
    async (page) => {
      let answer;
      sites.faults[1] = (response, text) => {
        answer = () => response.end(text);
      };
      await ask(page, "ann");
      await toView(page, "Game");
      while (sites.asked.length < 2) {
        await pause(page);
        answer?.();
        answer = undefined;
      }
      assert.match(await fragmentOf(page), /#game/);
      await toView(page, "History");
      await says(page, /105 games/);
      await drop(page, "log.csv", example("log.csv"));
      await button(page, "Show them").waitFor();
      await button(page, "Close log.csv").waitFor();
      await button(page, "Show them").click();
      await rates(page, 1000, 105);
    },
  );
});
