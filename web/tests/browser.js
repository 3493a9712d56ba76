import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, it } from "node:test";
import { fileURLToPath } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";

export const address = new URL("../../dist/kfactor.html", import.meta.url).href;
export const phone = { width: 360, height: 740 };
export const desktop = { width: 1200, height: 860 };

/** In milliseconds. Only a failing test waits so long, or one on a very busy machine. */
const patience = 60_000;

export const program = fileURLToPath(new URL("../../build/check/kfactor", import.meta.url));

export const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

export function launch(args = []) {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
}

/** Times clicks as a person would, however fast the machine: only a double click is quick. */
function paceClicks() {
  let clock = 0;
  const pace = (click) => {
    clock += click.detail > 1 ? 100 : 1000;
    Object.defineProperty(click, "timeStamp", { value: clock });
  };
  addEventListener("click", pace, true);
}

/** Runs `steps` on a fresh page. Fails on an error not `expected`, and a request not to `hosts`. */
export async function onPage(
  browser,
  { fragment = "", prepare, hosts = [], expected, ...options },
  steps,
) {
  const context = await browser.newContext({ viewport: desktop, ...options });
  try {
    await context.addInitScript(paceClicks);
    const page = await context.newPage();
    const problems = [];
    context.setDefaultTimeout(patience);
    page.on("pageerror", (error) => problems.push(error.message));
    const isAllowed = (url) => hosts.some((host) => url.startsWith(`https://${host}/`));
    page.on("console", (message) => {
      if (message.type() === "error" && !isAllowed(message.location().url)) {
        problems.push(message.text());
      }
    });
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(blob|data):/.test(url) && !isAllowed(url)) {
        problems.push(`request for ${url}`);
      }
    });
    if (prepare) {
      await page.addInitScript(prepare);
    }
    await page.goto(address + fragment);
    await page.locator("main").waitFor();
    await steps(page);
    assert.deepEqual(
      problems.filter((problem) => !expected?.test(problem)),
      [],
    );
  } finally {
    await context.close();
  }
}

/** Within a `describe`: starts a browser, and gives the function that declares a test in it. */
export function checksInBrowser() {
  let browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser.close());
  return (title, options, steps) =>
    it(title, () =>
      onPage(browser, typeof options === "string" ? { fragment: options } : options, steps),
    );
}

/** A second tab of the same browser. */
export async function anotherTab(page, fragment) {
  const tab = await page.context().newPage();
  await tab.goto(address + fragment);
  return tab;
}

/** From the page itself: `page.url()` can be a step behind. */
export const fragmentOf = (page) => page.evaluate(() => location.hash);

export const toView = (page, name) => page.getByRole("link", { name, exact: true }).click();

/** Opens every fold. */
export const unfold = (page) =>
  page.evaluate(() => {
    for (const fold of document.querySelectorAll("details")) {
      fold.open = true;
    }
  });

/** Lets the page settle between two steps. */
export const pause = (page) => page.waitForTimeout(500);

export const fileOf = (name, content) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});

export const field = (page, label) => page.getByLabel(label, { exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const table = (page, name) => page.getByRole("table", { name, exact: true });

/** Waits until the element's text matches. */
export async function shows(locator, pattern) {
  let text = "";
  for (let tries = 0; tries < patience / 50 && !pattern.test(text); tries++) {
    await new Promise((resolve) => setTimeout(resolve, tries === 0 ? 0 : 50));
    text = (await locator.innerText()).replace(/[\s▲▼]+/g, " ");
  }
  assert.match(text, pattern);
}

export const answers = (page, pattern) => shows(page.getByRole("status"), pattern);

export const example = (name) =>
  readFileSync(new URL(`../../examples/data/${name}`, import.meta.url));

export function paste(target, text) {
  return target.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    return element.dispatchEvent(event) ? "not taken" : "taken";
  }, text);
}

/** Drops files, which are given as bytes or text by their names. */
export function dropAll(page, files) {
  return page.evaluate(
    (entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, numbers] of entries) {
        dataTransfer.items.add(new File([new Uint8Array(numbers)], name));
      }
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );
}

export const drop = (page, name, bytes) => dropAll(page, { [name]: bytes });

/** Opens the menu of downloads, if there is one. */
export const openDownloads = (page) =>
  page.evaluate(() => document.querySelector(".downloads")?.setAttribute("open", ""));

/** By a key, since a click is lost if the page moves under it. */
async function downloadBy(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, name).press("Enter"),
  ]);
  return readFileSync(await download.path());
}

/** The text of the file that a button downloads. */
export async function saved(page, name) {
  await page
    .getByRole("button", { name, exact: true, includeHidden: true })
    .waitFor({ state: "attached" });
  await openDownloads(page);
  return String(await downloadBy(page, name));
}

/** With every fold open: no axe-core violation and no sideways scroll. */
export async function checkQuality(page) {
  await unfold(page);
  const { violations } = await new AxeBuilder({ page }).analyze();
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
}

/** The bytes of the report, downloaded as a document of that kind. */
export async function downloaded(page, kind) {
  const labels = { html: "Web page", xlsx: "Excel workbook", markdown: "Markdown" };
  await page.locator(".downloads").waitFor();
  await openDownloads(page);
  return downloadBy(page, labels[kind]);
}
