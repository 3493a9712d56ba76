import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  anotherTab,
  answers,
  button,
  checkQuality,
  checksInBrowser,
  drop,
  example,
  field,
  fragmentOf,
  pause,
  phone,
  shows,
  toView,
} from "./browser.js";

const french = "joueur1;joueur2;resultat;lieu\nMia;Tom;V;Lyon\nTom;Ben;D;Nice\nMia;Ben;N;Lyon\n";
const club = "white,black,result\nAda,Bob,1-0\n";

const open = (page, text, name = "games.csv") => drop(page, name, Buffer.from(text));
const show = (page) => page.getByText("How this file is read", { exact: true }).click();
const games = (page, pattern) =>
  shows(page.getByRole("list", { name: "The first games" }), pattern);

async function swapColours(page) {
  await open(page, club);
  await answers(page, /Leader Ada[^:]*$/);
  await show(page);
  await field(page, "Role of white").selectOption("black");
  await answers(page, /Leader Bob.*your correction: Columns/);
}

/** Once there is a `window.held`, the worker's replies wait in it. */
function holdReplies() {
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(hear) {
      this.removeEventListener("message", this.listener);
      this.listener = (event) =>
        window.held && "reply" in event.data ? window.held.push(() => hear(event)) : hear(event);
      this.addEventListener("message", this.listener);
    },
  });
}

describe("how a file is read", () => {
  const check = checksInBrowser();

  check("a question opens it, and one tap accepts", { viewport: phone }, async (page) => {
    await open(page, french);
    await games(page, /Mia beat Tom\. Ben beat Tom\. Mia and Ben drew\./);
    await answers(page, /No answer yet/);
    assert.equal(await field(page, "Meaning of D").inputValue(), "loss");
    await checkQuality(page);
    await button(page, "Yes, read it so").click();
    await answers(page, /3 players.*your correction: Result words/);
    await field(page, "Meaning of V").selectOption("loss");
    await games(page, /^Tom beat Mia\. Ben beat Tom\./);
    await field(page, "has the value").fill("nice");
    await page.keyboard.press("Enter");
    await answers(page, /2 players.*Only where: lieu=nice/);
    await button(page, "Clear lieu=nice").click();
    await answers(page, /3 players/);
  });

  check("a correction follows the headings, and nothing else", "#ladder", async (page) => {
    await swapColours(page);
    assert.equal(await fragmentOf(page), "#ladder?");
    await open(page, "white,black,result,room\nCy,Dee,1-0,A\n");
    await answers(page, /Leader Cy[^:]*$/);
    await page.reload();
    await page.locator("main").waitFor();
    await open(page, club.replace("Bob", "Eve"));
    await answers(page, /Leader Eve.*your correction/);
    await toView(page, "Tournament");
    await page.goBack();
    await answers(page, /Leader Eve.*your correction/);
  });

  check("a correction is undone or forgotten, in every tab", "#ladder", async (page) => {
    await swapColours(page);
    const tab = await anotherTab(page, "#ladder");
    await tab.locator("main").waitFor();
    await open(tab, club);
    await answers(tab, /Leader Bob/);
    await button(page, "Forget my correction").click();
    await answers(tab, /Leader Ada[^:]*$/);
    await pause(page);
    await button(page, "Undo").click();
    await answers(tab, /Leader Bob/);
    await pause(page);
    await button(page, "Undo").click();
    await answers(page, /Leader Ada[^:]*$/);
  });

  check("a table without headings keeps its correction to itself", "#ladder", async (page) => {
    await open(page, "Bob,Ada,0-1\n");
    await button(page, "Yes, read it so").click();
    await answers(page, /Leader Ada/);
    await open(page, "Cy,Dee,0-1\n");
    await answers(page, /No answer yet[^×]*See the proposal below\. ?$/);
  });

  check("arrow keys leave the other columns as they were", "#ladder", async (page) => {
    await open(page, "note,date,white,black,result\nx,2026-01-08,Ada,Bob,1-0\n");
    await show(page);
    await field(page, "Role of note").focus();
    for (let step = 0; step < 4; step++) {
      await page.keyboard.press("ArrowDown");
    }
    await answers(page, /Leader Ada.*your correction/);
    await games(page, /Ada beat Bob on 2026-01-08/);
    assert.equal(await field(page, "Role of note").inputValue(), "round");
  });

  check(
    "a late reply to an earlier choice leaves the menu alone",
    { fragment: "#ladder", prepare: holdReplies },
    async (page) => {
      await open(page, "note,date,white,black,result\nx,2026-01-08,Ada,Bob,1-0\n");
      await show(page);
      await answers(page, /Leader Ada/);
      await games(page, /Ada beat Bob/);
      await page.evaluate(() => Object.assign(window, { held: [] }));
      await field(page, "Role of note").selectOption("event");
      await page.waitForFunction(() => window.held.length > 0);
      await field(page, "Role of note").evaluate(async (menu) => {
        menu.value = "round";
        menu.dispatchEvent(new Event("change"));
        await new Promise(queueMicrotask); // drawn, but not yet painted
        window.held.pop()();
      });
      await page.waitForFunction(() => window.held.length > 0);
      assert.equal(await field(page, "Role of note").inputValue(), "round");
    },
  );

  check("the order of dates is asked, and low scores can win", "#ladder", async (page) => {
    await open(
      page,
      "date,home,away,home_score,away_score\n01/02/2026,Ada,Bob,3,1\n02/01/2026,Ada,Bob,0,2\n",
    );
    await button(page, "2026-01-02").click();
    await answers(page, /Leader Bob/);
    await field(page, "Lower score wins").check();
    await answers(page, /Leader Ada/);
    await field(page, "Order in dates").selectOption("dmy");
    await games(page, /^Bob beat Ada on 2026-02-01/);
  });

  check(
    "a link's columns hold until a menu changes them",
    "#ladder?ladder.columns=black,white,result",
    async (page) => {
      await open(page, club);
      await answers(page, /Leader Bob/);
      await show(page);
      await field(page, "Role of white").selectOption("white");
      await answers(page, /Leader Ada[^×]*$/);
    },
  );

  check(
    "History reads a log's columns, and PGN has none",
    "#history?history.rating=1650",
    async (page) => {
      await drop(page, "log.csv", example("log.csv"));
      await show(page);
      await games(page, /^A win against 1750/);
      await field(page, "Meaning of 1").selectOption("loss");
      await games(page, /^A loss against 1750.* A draw against 1820/);
      await drop(page, "match.pgn", example("match.pgn"));
      await button(page, "Close match.pgn").waitFor();
      assert.equal(await page.getByText("How this file is read").count(), 0);
    },
  );

  const prepare = () => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  };
  check("a browser that stores nothing can still correct", { prepare }, async (page) => {
    await swapColours(page);
    await page.getByText("holds for this file alone").waitFor();
  });

  check("each encoding shows a name", "#ladder", async (page) => {
    await drop(page, "a.csv", Buffer.from(club.replace("Ada", "\xc0\xe4\xe0"), "latin1"));
    await shows(field(page, "Encoding"), /Western European: Àäà .*Cyrillic: Ада/);
  });
});
