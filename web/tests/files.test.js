import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";
import {
  answers,
  button,
  checkQuality,
  drop,
  example,
  field,
  launch,
  onPage,
  paste,
  phone,
  saved,
  shows,
  table,
} from "./browser.js";

const program = fileURLToPath(new URL("../../build/check/kfactor", import.meta.url));
const stored = (page) => page.evaluate(() => localStorage.getItem("kfactor.log"));

describe("files and the log", () => {
  let browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser.close());
  const check = (title, options, steps) => it(title, () => onPage(browser, options, steps));

  check("a card pasted into any field fills the Event view", { viewport: phone }, async (page) => {
    await paste(
      field(page, "Your rating"),
      example("card.txt").toString().replace("+/-\t14", "+/-\t28"),
    );
    await answers(page, /FIDE standard 1864 \+14\.00/);
    await shows(table(page, "Games"), /3 Gambit, Fay unrated 1 unrated opponent/);
    await shows(page.locator(".warning"), /K 40 gives the page's figure/);
    await checkQuality(page);
    await button(page, "K 40").click();
    await answers(page, /1878 \+28\.00/);
    assert.equal(await page.locator(".warning").count(), 0);
    await button(page, "Remove round 1").click();
    await page.reload();
    await shows(table(page, "Games"), /1 Castle, Eli 1540/);
  });

  check("a list pasted into its box stays there", { fragment: "#event" }, async (page) => {
    assert.equal(await paste(field(page, "Results"), "1\n0\n1\n"), "not taken");
  });

  check(
    "a dropped TRF is sorted, searched and opened",
    { viewport: phone, colorScheme: "dark" },
    async (page) => {
      await drop(page, "open.trf", Buffer.from(example("open.trf").toString(), "latin1"));
      await answers(page, /Example Open FIDE standard 6 players/);
      await button(page, "Change").click();
      await shows(table(page, "Players"), /New Pawn, Dev 1650/);
      assert.equal(JSON.parse(await saved(page, "Download JSON")).played, 14);
      await field(page, "Search players").fill("bjorn");
      await button(page, "Knight, Björn").click();
      await answers(page, /1974 −5\.60/);
      await checkQuality(page);
    },
  );

  check("a table of players and the settings apply", { fragment: "#tournament" }, async (page) => {
    await field(page, "Open a file").setInputFiles({
      name: "club.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(`\uFEFF${example("club.csv")}`, "utf16le"),
    });
    await shows(page.getByLabel("Warnings"), /no ratings/);
    await field(page, "Add a table of players").setInputFiles({
      name: "p.csv",
      mimeType: "text/csv",
      buffer: example("players.csv"),
    });
    await button(page, "K 10").click();
    await shows(table(page, "Players"), /Ada 2100 10 1\/1 0\.66 \+3\.40 2103/);
  });

  const html =
    '<table><tr><th>No.<th>Name<th>Rtg<th>1.Rd<tr><td>1<td>&lt;img src=x&gt;<td>1800<td>2w1<tr><td>2<td>Bob<img src="http://localhost:9/x"><td>1800<td>1b0</table>';
  check("saved HTML is read, and its names stay text", {}, async (page) => {
    await drop(page, "table.html", Buffer.from(html));
    await shows(table(page, "Players"), /<img src=x> 1800 20\* 1\/1 0\.50 \+10\.00 1810/);
    assert.equal(await page.locator("img").count(), 0);
  });

  check("a workbook is read", { fragment: "#tournament" }, async (page) => {
    const row = (number, ...cells) =>
      `<row r="${number}">${cells.map((cell, index) => `<c r="${"ABC"[index]}${number}" t="inlineStr"><is><t>${cell}</t></is></c>`).join("")}</row>`;
    const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    await drop(
      page,
      "games.xlsx",
      zipSync({
        "xl/workbook.xml": strToU8(
          `<workbook xmlns:r="${relation}"><sheets><sheet name="a" r:id="a"/></sheets></workbook>`,
        ),
        "xl/_rels/workbook.xml.rels": strToU8(
          `<Relationships><Relationship Id="a" Type="${relation}/worksheet" Target="a.xml"/></Relationships>`,
        ),
        "xl/a.xml": strToU8(
          `<worksheet><sheetData>${row(1, "white", "black", "result")}${row(2, "Ada", "Bob", "1-0")}</sheetData></worksheet>`,
        ),
      }),
    );
    await shows(table(page, "Players"), /Ada .* Bob/);
  });

  check("PGN is followed for one player", { fragment: "#history" }, async (page) => {
    await drop(page, "match.pgn", example("match.pgn"));
    await answers(page, /Say whose to follow with “Player”/);
    await field(page, "Player").fill("ada");
    await answers(page, /2104 \+3\.60/);
  });

  check("a club's results become a list and a chart", { viewport: phone }, async (page) => {
    await drop(page, "club.csv", example("club.csv"));
    await answers(page, /Rating list .*4 players .*Leader Ada, 1519/);
    assert.match(
      await saved(page, "Download every game"),
      /2026-01-08,Ada,Björn,1,0\.5,1500,1500,1510,1490/,
    );
    await button(page, "Ada").click();
    await page.getByRole("img", { name: /Ada from 1500 to 1519/ }).waitFor();
    await button(page, "Dev").click();
    await page.getByRole("img", { name: /Ada from .*; Dev from/ }).waitFor();
    await field(page, "Find the K that suits this pool").check();
    await shows(table(page, "Trials"), /Log loss Brier score 4 0\.69/);
    await checkQuality(page);
  });

  check("a file of no known kind lists the kinds", {}, async (page) => {
    await drop(page, "notes.txt", Buffer.from("buy milk"));
    await shows(page.getByRole("alert"), /notes\.txt: .*no known kind\. Give PGN/);
  });

  check("the log is kept, edited, exported and imported", { viewport: phone }, async (page) => {
    await paste(page.locator("body"), example("card.txt").toString());
    await field(page, "Name of the event").fill("=Masters");
    await button(page, "Add to my log").click();
    await button(page, "Add to my log").click();
    await page.getByRole("link", { name: "See the history" }).click();
    await page.reload();
    await answers(page, /1864 \+14\.00/);
    await page.getByText("2026-04-12 =Masters (9)").click();
    await field(page, "Game 9 result").selectOption({ label: "Win" });
    await answers(page, /1874 \+24\.00/);
    await checkQuality(page);

    const csv = await saved(page, "Export");
    assert.match(csv, /"'=Masters"/);
    assert.equal(
      JSON.parse(execFileSync(program, ["history", "-", "--format", "json"], { input: csv }))
        .new_rating,
      1874,
    );
    const kept = await stored(page);
    await button(page, "Remove this event").click();
    await answers(page, /Follow a rating/);
    await field(page, "Import").setInputFiles({
      name: "my-log.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(csv),
    });
    await answers(page, /1874/);
    assert.deepEqual(JSON.parse(await stored(page)), JSON.parse(kept));
  });

  check("a log in the format of version 1 opens whole", { fragment: "#history" }, async (page) => {
    await page.evaluate(
      (log) => localStorage.setItem("kfactor.log", log),
      readFileSync(new URL("../../tests/compat/page/log-short.json", import.meta.url), "utf8"),
    );
    await page.reload();
    await answers(page, /FIDE rapid 1820 \+20\.00/);
    await shows(table(page, "Games"), /Rook, Ada 1800.* unrated opponent/);
  });

  for (const [raw, message] of [
    ['{"version":2,"games":[]}', /newer kfactor/],
    ['{"version":1,"events":[[{}]]}', /cannot be read/],
    ["{oops", /cannot be read/],
  ]) {
    check(`stored ${raw} is never overwritten`, { fragment: "#event" }, async (page) => {
      await page.evaluate((log) => localStorage.setItem("kfactor.log", log), raw);
      await button(page, "Add to my log").click();
      await shows(page.getByRole("alert"), message);
      assert.equal(await stored(page), raw);
    });
  }

  const fullStorage = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  check(
    "a failed save is shown, and can be exported",
    { fragment: "#event", before: fullStorage },
    async (page) => {
      await button(page, "Add to my log").click();
      await shows(page.getByRole("alert"), /could not be saved/);
      await page.getByRole("link", { name: "History", exact: true }).click();
      assert.match(await saved(page, "Export"), /1750/);
    },
  );
});
