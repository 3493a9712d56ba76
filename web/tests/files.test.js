import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import { strToU8, zipSync } from "fflate";
import {
  answers,
  button,
  checkQuality,
  checksInBrowser,
  drop,
  example,
  field,
  fragmentOf,
  paste,
  pause,
  phone,
  saved,
  shows,
  table,
  toView,
  unfold,
} from "./browser.js";

describe("files", () => {
  const check = checksInBrowser();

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
      await shows(table(page, "Players"), /New Perf\. Pawn, Dev .*?\+8\.20 1658/);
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
    await shows(table(page, "Players"), /Ada 1990 1 2100 10 2½\/3 1\/1 0\.66 \+3\.40 2103/);
  });

  const html =
    '<table><tr><th>No.<th>Name<th>Rtg<th>1.Rd<tr><td>1<td>&lt;img src=x&gt;<td>1800<td>2w1<tr><td>2<td>Bob<img src="http://localhost:9/x"><td>1800<td>1b0</table>';
  check("saved HTML is read, and its names stay text", {}, async (page) => {
    await drop(page, "table.html", Buffer.from(html));
    await shows(table(page, "Players"), /<img src=x> 1 1800 20\* 1\/1 1\/1 0\.50 \+10\.00 1810/);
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
    await answers(page, /2104 \+4 /);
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
    await shows(table(page, "Trials"), /Log loss Brier score Best home Log loss with it 4 0\.69/);
    await checkQuality(page);
  });

  check("a file of no known kind lists the kinds", {}, async (page) => {
    await drop(page, "notes.txt", Buffer.from("buy milk"));
    await shows(page.getByRole("alert"), /notes\.txt: .*no known kind\. Give PGN/);
  });

  const club = "date,white,black,result\n2026-01-08,Ada,Bob,1-0\n";

  check("a file's settings and its table of players go with it", "#tournament", async (page) => {
    await drop(page, "a.csv", Buffer.from("Bob,Ada,0-1\n"));
    await button(page, "Yes, read it so").click();
    await drop(page, "players.csv", example("players.csv"));
    await button(page, "K 10").click();
    await page.getByText("More settings").click();
    await field(page, "First day").fill("2020-01-01");
    await answers(page, /your correction: Columns K-factor: 10 .*First day: 2020-01-01/);
    await drop(page, "open.trf", example("open.trf"));
    await answers(page, /Example Open FIDE standard 6 players [^×]*$/);
    assert.equal(await button(page, "Close players.csv").count(), 0);
    assert.equal(await fragmentOf(page), "#tournament?");
  });

  check(
    "columns and a start rating are not left over for the next file",
    "#ladder",
    async (page) => {
      await drop(page, "a.csv", Buffer.from("2026-01-08,Bob,Ada,1-0\n"));
      await field(page, "Role of Column 3").selectOption("player1");
      await answers(page, /Leader Ada/);
      await drop(page, "b.csv", Buffer.from(club.replace("Ada", "Cy")));
      await answers(page, /Leader Cy/);

      await drop(page, "log.csv", example("log.csv"));
      await field(page, "Rating at the start").fill("2300");
      await drop(page, "junior.csv", example("junior.csv"));
      await button(page, "Close junior.csv").waitFor();
      assert.equal(await field(page, "Rating at the start").inputValue(), "");
    },
  );

  check("Back from a player stays in Tournament", "", async (page) => {
    await drop(page, "open.trf", example("open.trf"));
    await button(page, "Knight, Björn").click();
    await answers(page, /1974 −5\.60/);
    await page.goBack();
    await answers(page, /6 players/);
    await page.goForward();
    await answers(page, /1974 −5\.60/);
  });

  check("Cancel on a big PGN leaves the open list as it was", "#ladder", async (page) => {
    await drop(page, "club.csv", example("club.csv"));
    await button(page, "K 40").click();
    await answers(page, /Leader Ada.*K-factor: 40/);
    const before = await page.getByRole("status").innerText();
    await page.evaluate(() => {
      const game = `[White "A"]\n[Black "B"]\n[Result "1-0"]\n\n${"1. e4 e5 ".repeat(400)}1-0\n\n`;
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(Array(300).fill(new Blob([game.repeat(300)])), "big.pgn"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await button(page, "Cancel").click();
    await pause(page);
    assert.equal(await page.getByRole("progressbar", { includeHidden: true }).count(), 0);
    assert.equal(await page.getByRole("status").innerText(), before);
    await button(page, "K 10").click();
    await answers(page, /Leader Ada, 1510/);
  });

  check("the list is exported beside trials and a chart", { viewport: phone }, async (page) => {
    await drop(page, "club.csv", example("club.csv"));
    await field(page, "Find the K that suits this pool").check();
    await button(page, "Ada").click();
    const chart = page.getByRole("img", { name: /Ada from/ });
    await chart.waitFor();
    await pause(page);
    const { y, height } = await chart.boundingBox();
    assert.ok(y >= 0 && y + height <= phone.height, "the chart is in sight");
    assert.match(await saved(page, "Download CSV"), /^\uFEFFrank,name.*\r?\n1,Ada,/);
  });

  check(
    "a stray word, a link or a table of players leaves the tournament open",
    "",
    async (page) => {
      await drop(page, "club.csv", Buffer.from(club));
      await toView(page, "Tournament");
      await drop(page, "club.csv", Buffer.from(club));
      await answers(page, /2 players/);
      await paste(page.locator("body"), "hello");
      await shows(page.getByRole("alert"), /no known kind/);
      await paste(page.locator("body"), "https://chess-results.com/tnr1.aspx?lan=1&art=9");
      await shows(page.getByRole("alert"), /copy the page's text/);
      await drop(page, "a.png", Buffer.from("89504e470d0a1a0a0000000d49484452222c", "hex"));
      await shows(page.getByRole("alert"), /a\.png: .*image/);
      await drop(page, "p.csv", Buffer.from("name,rating\nAda,1800\nBob,1800\nZed,1500\n"));
      await shows(table(page, "Players"), /Ada 1 1800 20\* 1\/1 1\/1 0\.50 \+10\.00/);
      await shows(page.getByLabel("Notes"), /match nobody who played: "Zed"/);
    },
  );

  check("a pair of names is merged with a tap, even if one is charted", "#ladder", async (page) => {
    await drop(
      page,
      "club.csv",
      Buffer.from(`${club}2026-01-09,Jose Nunez,Ada,1-0\n2026-01-10,Bob,José Núñez,0-1\n`),
    );
    await button(page, "Jose Nunez").click();
    await page.getByRole("img", { name: /Jose Nunez from/ }).waitFor();
    await button(page, "Merge Jose Nunez into José Núñez").click();
    await answers(page, /3 players .*Leader José Núñez/);
    await unfold(page);
    await field(page, "Aliases").fill("Josef=Ada");
    await shows(page.getByLabel("Warnings"), /Nobody is called "Josef"/);
  });

  check("a charted player who is filtered out can be cleared", "#ladder", async (page) => {
    await drop(page, "club.csv", Buffer.from(`${club}2026-02-01,Bob,Cy,1-0\n`));
    await button(page, "Ada").click();
    await unfold(page);
    await field(page, "From").fill("2026-01-20");
    await answers(page, /No answer yet/);
    await button(page, "Clear Player: Ada").click();
    await answers(page, /2 players/);
  });

  check("an encoding can be chosen, and the settings stay", "#ladder", async (page) => {
    await drop(page, "club.csv", Buffer.from(club.replace("Ada", "\xc0\xe4\xe0"), "latin1"));
    await button(page, "K 40").click();
    await field(page, "Encoding").selectOption("windows-1251");
    await answers(page, /Leader Ада, 1520/);
  });

  check("a saved web page is read", "", async (page) => {
    await drop(
      page,
      "a.mhtml",
      readFileSync(new URL("../../tests/io/data/saved-page.mhtml", import.meta.url)),
    );
    await answers(page, /\d players/);
  });
});
