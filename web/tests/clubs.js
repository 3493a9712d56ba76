// What the keeper of a club does on the page, and the command line's list to check it by.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { button, field, program, shows, table } from "./browser.js";

/** A tap that is not taken for the second half of a double one. */
export const tap = (page, name) => button(page, name).press("Enter");

export async function toPane(page, name) {
  await tap(page.getByRole("navigation", { name: "The club" }), name);
  await page.locator(`.club[data-pane=${name}]`).waitFor();
}

export async function startClub(page, name) {
  await tap(page, "Start a club");
  await field(page, "Name of the club").fill(name);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name, exact: true }).waitFor();
}

export async function addName(page, name) {
  await page.locator(".new-name input").fill(name);
  await page.keyboard.press("Enter");
}

export const chip = (page, name) => button(page.locator(".picks"), name);

/** Picks the players in turn, and adds those who are new. */
export async function pick(page, ...names) {
  await page.locator(".new-name").waitFor();
  for (const name of names) {
    await ((await chip(page, name).count())
      ? chip(page, name).press("Enter")
      : addName(page, name));
    await chip(page, name).waitFor();
  }
}

export async function record(page, ...names) {
  await pick(page, ...names);
  await tap(page, "Save");
  await shows(page.locator(".done"), /^Saved: /);
}

export const entry = (page, pattern) =>
  page.locator(".entries").getByRole("button", { name: pattern });

export const listShows = (page, pattern) => shows(table(page, "Players"), pattern);

/** Each row's name and rating, as the page shows them. */
export async function listOn(page) {
  await page.locator("[aria-busy=false] table").first().waitFor();
  return table(page, "Players").evaluate((list) => {
    const headings = [...list.tHead.rows[0].cells].map((cell) => cell.textContent);
    const text = (row, heading) => row.cells[headings.indexOf(heading)].textContent;
    const rows = [...list.tBodies[0].rows];
    return Object.fromEntries(rows.map((row) => [text(row, "Name"), text(row, "Rating")]));
  });
}

/** Downloads what the club exports, and runs the command that it shows in a shell. */
export async function exportedReport(page) {
  const folder = mkdtempSync(join(tmpdir(), "kfactor-club-"));
  try {
    await toPane(page, "Club");
    const command = await page.locator("code").innerText();
    for (const one of await page.getByRole("button", { name: /^Download the/ }).all()) {
      const [download] = await Promise.all([page.waitForEvent("download"), one.click()]);
      await download.saveAs(join(folder, download.suggestedFilename()));
    }
    await toPane(page, "Play");
    symlinkSync(program, join(folder, "kfactor"));
    return JSON.parse(
      execFileSync("/bin/sh", ["-c", `./${command} --format json`], { cwd: folder }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const ratingsIn = ({ players }) =>
  Object.fromEntries(
    players.map((one) => [one.name, `${one.shown_rating}${one.provisional ? "?" : ""}`]),
  );

export async function checkAgainstCommandLine(page) {
  const report = await exportedReport(page);
  assert.deepEqual(await listOn(page), ratingsIn(report));
  return report;
}
