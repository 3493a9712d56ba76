// dist/app/, served from a sub-folder of a static host.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before, describe, it } from "node:test";
import { address, answers, button, example, launch, shows, toView } from "./browser.js";
import { listShows, record, startClub } from "./clubs.js";

const types = {
  html: "text/html",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
};

/** Runs `steps` on the installed app. `host.edit` changes the text of what is served. */
async function installed(browser, steps) {
  const host = { edit: undefined };
  const server = createServer((request, response) => {
    const [, name] = /^\/club\/kfactor\/([\w.-]*)$/.exec(request.url) ?? [];
    if (name === undefined) {
      response.writeHead(404).end();
      return;
    }
    const file = name || "index.html";
    const content = readFileSync(new URL(`../../dist/app/${file}`, import.meta.url));
    response.writeHead(200, {
      "content-type": types[file.split(".").pop()],
      "cache-control": "max-age=600",
    });
    response.end(host.edit && !file.endsWith("png") ? host.edit(content.toString()) : content);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.stop = () => server.close().closeAllConnections();
  const context = await browser.newContext();
  try {
    const page = await context.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/club/kfactor/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await steps(page, host);
  } finally {
    await context.close();
    host.stop();
  }
}

describe("the app", () => {
  let browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser.close());
  const check = (title, steps) => it(title, () => installed(browser, steps));

  check("can be installed, and works with its host gone", async (page, host) => {
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    assert.equal(JSON.parse(data).display, "standalone");
    host.stop();
    await page.goto(new URL("index.html#game?rating=1400&opponent=1600&k=40", page.url()).href);
    await answers(page, /1430 \+30\.39/);
  });

  check("opens on its club, with its host gone", async (page, host) => {
    const start = new URL("./", page.url()).href;
    host.stop();
    await toView(page, "Ladder");
    await startClub(page, "Office");
    await record(page, "Ann", "Bob");
    await page.goto("about:blank");
    await page.goto(start);
    await listShows(page, /Ann 1510/);
  });

  check("refills a cache that was emptied", async (page, host) => {
    await page.evaluate(async () => {
      await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
    });
    await page.reload();
    const isKept = () => page.evaluate(async () => (await caches.match("./")) !== undefined);
    for (let tries = 0; tries < 100 && !(await isKept()); tries++) {
      await page.waitForTimeout(100);
    }
    host.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto(new URL("index.html#game?rating=1400&opponent=1600&k=40", page.url()).href);
    await answers(page, /1430 \+30\.39/);
  });

  check("updates, and keeps the log", async (page, host) => {
    await toView(page, "Event");
    await button(page, "Add to my log").click();
    host.edit = (text) =>
      text.replace("<title>", "<title>Newer ").replace(/version:"\w+"(?=,files)/, 'version:"2"');
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await button(page, "Reload").click();
    await page.waitForFunction(() => document.title.startsWith("Newer"));
    await toView(page, "History");
    await answers(page, /1813 \+13 /);
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  });

  check("takes a card that another app shares", async (page, host) => {
    const manifest = JSON.parse(
      readFileSync(new URL("../../dist/app/manifest.json", import.meta.url)),
    );
    const { action, method, enctype, params } = manifest.share_target;
    const target = new URL(action, page.url()).href;
    host.stop();
    await page.goto("about:blank");
    await page.setContent(
      `<form action="${target}" method="${method}" enctype="${enctype}"><textarea name="${params.text}"></textarea><button>Share</button></form>`,
    );
    await page.getByRole("textbox").fill(example("card.txt").toString());
    await button(page, "Share").click();
    await answers(page, /1864 \+14\.00/);
  });

  it("tells an old browser so, and the single file stays small", async () => {
    const page = await browser.newPage();
    await page.addInitScript(() => delete Array.prototype.toSorted);
    await page.goto(address);
    await shows(page.getByRole("alert"), /too old.*Firefox 115/);
    await page.close();
    assert.ok(readFileSync(new URL(address)).length < 1_500_000);
  });
});
