// The lists of players: what is in view, their order, paper, offers and the keyboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import {
  answers,
  button,
  checksInBrowser,
  downloaded,
  drop,
  example,
  field,
  saved,
  shows,
  table,
} from "./browser.js";

const size = 280;
const nameOf = (number) =>
  `Featherstone${String.fromCharCode(97 + (number % 26), 97 + Math.floor(number / 26))},Maximiliane`;

/** Seven rounds, with every column that a real file has. */
function largeEvent() {
  const lines = Array.from({ length: size }, (_, at) => {
    const rounds = [1, 2, 3, 4, 5, 6, 7].map((round) => {
      const other = at ^ round;
      const isFirst = at < other;
      const result = (Math.min(at, other) * round) % 3;
      return [other + 1, isFirst ? "w" : "b", isFirst ? result : 2 - result];
    });
    const points = rounds.reduce((sum, [, , halves]) => sum + halves / 2, 0);
    const games = rounds.map(
      ([other, colour, halves]) => `  ${String(other).padStart(4)} ${colour} ${"0=1"[halves]}`,
    );
    return `001 ${String(at + 1).padStart(4)} ${at % 4 ? "m" : "w"}${at % 9 ? "   " : " IM"} ${nameOf(at).padEnd(33)} ${2380 - 3 * at} GER ${String(1000 + at).padStart(11)} 1977/01/01 ${points.toFixed(1).padStart(4)}     ${games.join("")}`;
  });
  return ["012 Long Names Open", "042 2025/05/01", ...lines].join("\n");
}

async function openLarge(page) {
  await drop(page, "large.trf", largeEvent());
  await answers(page, /280 players/);
}

/** The headings that show without scrolling, and the words that are broken over two lines. */
const inView = (page) =>
  table(page, "Players").evaluate((list) => {
    const edge = list.parentElement.getBoundingClientRect().right + 1;
    const headings = [...list.querySelectorAll("th")]
      .filter((cell) => cell.offsetWidth > 0 && cell.getBoundingClientRect().right <= edge)
      .map((cell) => cell.textContent);
    const broken = [];
    const texts = document.createTreeWalker(list, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        broken.push(...(range.getClientRects().length > 1 ? [word] : []));
      }
    }
    return { headings, broken };
  });

async function hasInView(page, wanted) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const { headings, broken } = await inView(page);
  assert.deepEqual(
    wanted.filter((heading) => !headings.includes(heading)),
    [],
    `${page.viewportSize().width} px`,
  );
  assert.deepEqual(broken, []);
}

const namesShown = (page) => table(page, "Players").locator("td.name").allTextContents();

/** Tabs on until the control has the focus. */
async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; presses < 150; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) {
      return;
    }
    await page.keyboard.press("Tab");
  }
  assert.fail("Tab does not reach it");
}

async function press(page, control) {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

describe("a list of players", () => {
  const check = checksInBrowser();

  check("keeps the answer in view and names whole, also when downloaded", {}, async (page) => {
    await openLarge(page);
    const published = await page.context().newPage();
    await published.setContent((await downloaded(page, "html")).toString());
    for (const shown of [page, published]) {
      await shown.bringToFront();
      for (const [width, more] of [
        [1920, ["Fed", "Expected"]],
        [1280, ["Rank", "Rating", "K"]],
        [390, []],
      ]) {
        await shown.setViewportSize({ width, height: 800 });
        await hasInView(shown, ["Name", "Points", "Change", "New", "Perf.", ...more]);
      }
    }
    await page.bringToFront();
    await button(page, "Show all columns").click();
    await button(page, "Fed").waitFor();
  });

  for (const [setting, wanted] of [
    ["method=fit", ["Rating", "±"]],
    ["changes-since=2026-03-08", ["Rating", "Change"]],
  ]) {
    check(
      `fits a phone with ${setting}`,
      { fragment: `#ladder?ladder.${setting}`, viewport: { width: 320, height: 640 } },
      async (page) => {
        await drop(
          page,
          "club.csv",
          example("table-tennis.csv").toString().replaceAll("Ann", "Annunziatella"),
        );
        await answers(page, /8 players/);
        await hasInView(page, ["Name", ...wanted]);
      },
    );
  }

  check("has one order and one filter for the screen and the downloads", {}, async (page) => {
    await drop(page, "open.trf", example("open.trf"));
    await button(page, "Name").click();
    await shows(page.locator("main"), /6 players: by name\./);
    await button(page, "Name").click();
    await shows(page.locator("main"), /by name in reverse/);
    await button(page, "Best performance").click();
    await shows(page.locator("main"), /by performance\./);
    const { players } = JSON.parse(await saved(page, "Download JSON"));
    const best = players.toSorted((one, other) => other.performance - one.performance);
    assert.deepEqual(
      await namesShown(page),
      best.map(({ name }) => name),
    );

    await field(page, "Search players").fill("nobody");
    await shows(page.locator("main"), /0 of 6 players/);
    await field(page, "Search players").fill("rook");
    await shows(page.locator("main"), /1 of 6 players/);
    assert.doesNotMatch(await saved(page, "Download CSV"), /Knight/);
  });

  check("prints what the download has, in as few pages", {}, async (page) => {
    await openLarge(page);
    const published = await page.context().newPage();
    await published.setContent((await downloaded(page, "html")).toString());
    const pagesOf = async (shown) =>
      (await shown.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
    assert.ok((await pagesOf(page)) <= 6);
    assert.ok((await pagesOf(published)) <= 6);

    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    const rowsOf = async (shown) => {
      await shown.emulateMedia({ media: "print" });
      const rows = await table(shown, "Players").locator("tr").allTextContents();
      return rows.map((row) => row.replace(/[\s▲▼]/g, "").replaceAll("−", "-"));
    };
    assert.deepEqual(await rowsOf(page), await rowsOf(published));
    // A button would be missing from the headings of every page but the first.
    assert.equal(await page.locator("thead button").count(), 0);
    const text = await page.locator("body").innerText();
    assert.match(text, /^Long Names Open/);
    assert.match(text, /K is assumed/);
    assert.doesNotMatch(text, /1977\t20|Born|table of players|picks another/);
  });

  check("offers a file's sections", "#tournament", async (page) => {
    await drop(page, "two.csv", "event,white,black,result\nOpen,Ann,Bob,1-0\nMinor,Cy,Dee,0-1\n");
    await button(page, "Minor").click();
    await shows(table(page, "Players"), /Dee.*Cy/);
  });

  check("offers the fit for a table of counts", "#ladder", async (page) => {
    await drop(page, "counts.csv", "player,opponent,wins,draws,losses\nAnn,Bob,5,2,3\n");
    await button(page, "Switch to the fit").click();
    await answers(page, /Ann against Bob/);
  });

  check(
    "keeps its settings for the corrected file, and doubles for another system",
    "#ladder",
    async (page) => {
      const games = "white,black,result\nAnn & Bob,Cy & Dee,1-0\n";
      await drop(page, "doubles.csv", games);
      await button(page, "Rate the partners").click();
      await answers(page, /4 players/);
      await drop(page, "players.csv", "name,rating\nAnn,1900\n");
      await answers(page, /Leader Ann, 19/);
      await drop(page, "doubles (1).csv", `${games}Ann & Cy,Bob & Eve,1-0\n`);
      await answers(page, /5 players.*Leader Ann, 19/);
      await drop(page, "other.csv", games);
      await answers(page, /2 players/);
      await button(page, "Rate the partners").click();
      await answers(page, /4 players/);
      await page.getByLabel(/^(Rating )?system$/i).selectOption("openskill");
      await answers(page, /OpenSkill 4 players/);
    },
  );

  check("of a tournament is worked by keyboard alone", {}, async (page) => {
    await press(page, page.getByRole("link", { name: "Tournament" }));
    await drop(page, "open.trf", example("open.trf"));
    await press(page, button(page, "Change"));
    await shows(page.locator("main"), /by change\./);
    await page.keyboard.press("Enter"); // the heading keeps the focus
    await shows(page.locator("main"), /by change in reverse/);
    await press(page, button(page, "Rook, Ada"));
    await answers(page, /2104/);
    await press(page, button(page, "Back to everybody"));
    await answers(page, /6 players/);
  });

  check("of a ladder is worked by keyboard alone", {}, async (page) => {
    await press(page, page.getByRole("link", { name: "Ladder" }));
    await drop(page, "club.csv", "white,black,result\nAnn,Bob,1-0\nBob,Cy,1-0\n");
    await tabTo(page, field(page, "Search players"));
    await page.keyboard.type("cy");
    await shows(page.locator("main"), /1 of 3 players: with "cy"/);
    await press(page, button(page, "Cy"));
    await page.getByRole("img", { name: /Rating over time: Cy/ }).waitFor();
    await press(page, page.locator(".downloads summary"));
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, button(page, "Download CSV")),
    ]);
    assert.match(readFileSync(await download.path(), "utf8"), /^.*\r?\n3,Cy,.*\s*$/);
  });
});
