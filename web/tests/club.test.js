import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  answers,
  button,
  checkQuality,
  checksInBrowser,
  downloaded,
  drop,
  example,
  field,
  fragmentOf,
  phone,
  shows,
  table,
  unfold,
} from "./browser.js";

describe("a club", () => {
  const check = checksInBrowser();
  const onPhone = { fragment: "#ladder", viewport: phone };

  check("sees its week, and publishes it", onPhone, async (page) => {
    await drop(page, "club.csv", example("club.csv"));
    await answers(page, /4 players/);
    await field(page, "Changes since").fill("2026-01-22");
    await answers(page, /Games since 2026-01-22 2/);
    await shows(table(page, "Movers"), /Ada 1 1520 1519 −1/);
    assert.equal(await table(page, "Players").locator("svg").count(), 4);
    await checkQuality(page);

    await page.setContent((await downloaded(page, "html")).toString());
    await checkQuality(page);
    assert.equal(await table(page, "Head to head").count(), 0);
    await table(page, "Players").getByRole("link", { name: "Ada" }).click();
    await shows(table(page, "Head to head"), /Björn 1 0 0/);
    assert.equal(await table(page, "Players").count(), 0);
    await page.getByRole("link", { name: "← Rating list" }).click();
    await table(page, "Players").waitFor();
  });

  check(
    "keeps K when the automatic system is chosen by name",
    "#ladder?ladder.k=40",
    async (page) => {
      await drop(page, "log.csv", Buffer.from("winner,loser\nAnn,Bob\n"));
      await answers(page, /1520/);
      await field(page, "Rating system").selectOption("elo");
      await shows(page.locator("main"), /K 40/);
      assert.match(await fragmentOf(page), /ladder\.k=40/);
      assert.match(await fragmentOf(page), /ladder\.system=elo/);
    },
  );

  check("rates partners with one tap, and splits those present", onPhone, async (page) => {
    await drop(page, "doubles.csv", Buffer.from("home,away,result\nAnn & Bob,Cy & Dee,10-4\n"));
    await answers(page, /2 players/);
    await button(page, "Rate the partners").click();
    await answers(page, /4 players/);
    await unfold(page);
    await field(page, "Who is here").fill("Ann, Bob, Cy, Dee");
    await shows(table(page, "Pairings"), /Ann \(1510\) Bob \(1510\) 50%/);
    await field(page, "Two teams").check();
    await shows(page.locator("main"), /Ann & Cy: mean rating 1500, expected 50%/);
    await field(page, "Rating system").selectOption("openskill");
    await field(page, "Cells name partners").check();
    await shows(table(page, "Players"), /μ − 3σ.*Ann/);
  });

  check("fits all games at once, and goes back", onPhone, async (page) => {
    await drop(page, "engines.csv", example("engines.csv"));
    await answers(page, /Rate it with fit/);
    await field(page, "Method").selectOption("fit");
    await field(page, "Anchor").fill("Old=2000");
    await answers(page, /New against Old.*12\.5 ± 13\.3 Elo/);
    assert.equal(await table(page, "Players").locator("svg").count(), 2);
    await checkQuality(page);
    await field(page, "Estimate the first side’s advantage").check();
    await answers(page, /cannot tell the advantage/);
    await field(page, "Method").selectOption("");
    await answers(page, /Rate it with fit/);
  });

  check("can cancel a long fit", "#ladder?ladder.method=fit", async (page) => {
    const rows = Array.from(
      { length: 40_000 },
      (_, at) => `P${at % 4000},P${(at * at + 1) % 3989},1,1,1`,
    );
    await drop(page, "pool.csv", Buffer.from(`white,black,wins,draws,losses\n${rows.join("\n")}`));
    const fitting = () =>
      document.querySelector("progress")?.value > 0.4 &&
      document.querySelector("progress").value < 0.9;
    await page.getByText("pool.csv").waitFor();
    await page.waitForFunction(fitting, null, { timeout: 60_000 });
    await button(page, "Cancel").click();
    await page.locator("progress").waitFor({ state: "detached" });
    assert.equal(await table(page, "Players").count(), 0);
  });

  // A game in the European Go Database.
  const go = "#event?system=egf&rating=2188.993&opponents=2705.84&results=1";
  check("rates Go with a handicap", { fragment: go, viewport: phone }, async (page) => {
    await field(page, "Round 1 handicap").selectOption({ label: "Received 6" });
    await answers(page, /2196 \+6\.55/);
    assert.equal(await button(page, "Add to my log").count(), 0);
    await checkQuality(page);
    await field(page, "Your rating").fill("25k");
    await answers(page, /Before [−-]400/);
  });
});
