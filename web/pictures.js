// Takes the manual's pictures, after scripts/web and scripts/run.

import { execFileSync } from "node:child_process";
import { answers, drop, example, launch, onPage, shows } from "./tests/browser.js";
import { listOn, pick, tap } from "./tests/clubs.js";

const week = ["../examples/data/table-tennis.csv", "--changes-since", "2026-03-08"];
const heading = ["--heading", "Tuesday table tennis"];
const list = execFileSync("../build/kfactor", ["ladder", ...week, ...heading, "--format", "html"]);

const browser = await launch();
await onPage(
  browser,
  { fragment: "#event", viewport: { width: 1100, height: 760 } },
  async (page) => {
    await drop(page, "card.txt", example("card.txt"));
    await answers(page, /1864/);
    await page.screenshot({ path: "../docs/page.png" });
    await page.setViewportSize({ width: 390, height: 760 });
    await page.goto("about:blank");
    await page.setContent(list.toString());
    await page.screenshot({ path: "../docs/club.png" });
  },
);
await onPage(
  browser,
  {
    fragment: "#ladder?ladder.heading=Tuesday+table+tennis",
    viewport: { width: 390, height: 900 },
  },
  async (page) => {
    await page.clock.setFixedTime("2026-03-12T19:00");
    await drop(page, "table-tennis.csv", example("table-tennis.csv"));
    await tap(page, "Make this a club");
    await tap(page, "Start");
    await page.locator(".picks").waitFor();
    const [first, second] = Object.keys(await listOn(page));
    await pick(page, second, first);
    await shows(page.locator(".recorder"), /→.*%/);
    await page.evaluate(() => document.activeElement.blur());
    await page.screenshot({ path: "../docs/phone-club.png" });
  },
);
await browser.close();
