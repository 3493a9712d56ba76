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
