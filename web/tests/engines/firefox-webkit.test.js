// A short pass in Firefox and WebKit, with the page opened from disk.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync, zipSync } from "fflate";
import puppeteer from "puppeteer-core";
import { address, example, onPath, shows } from "../browser.js";

/** Playwright drives only its own builds of these two, so each has its maker's protocol. */
async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    pick: async (path) => (await page.$("input[type=file]")).uploadFile(path),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const ask = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  for (
    let tries = 0;
    tries < 100 && !(await ask("/status", undefined, "GET").catch(() => false));
    tries++
  ) {
    await sleep(200);
  }
  const { sessionId } = await ask("/session", { capabilities: {} }).catch((fault) => {
    stop();
    throw fault;
  });
  const session = `/session/${sessionId}`;
  return {
    open: (url) => ask(`${session}/url`, { url }),
    run: (expression) =>
      ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    pick: async (text) => {
      const input = await ask(`${session}/element`, {
        using: "css selector",
        value: "input[type=file]",
      });
      await ask(`${session}/element/${Object.values(input)[0]}/value`, { text });
    },
    close: () => ask(session, undefined, "DELETE").finally(stop),
  };
}

async function pass(browser, folder) {
  const answers = (pattern) =>
    shows(
      { innerText: () => browser.run('document.querySelector("[role=status]")?.innerText ?? ""') },
      pattern,
    );
  const press = (text) =>
    browser.run(
      `[...document.querySelectorAll("a, button")].find((one) => one.textContent === "${text}").click()`,
    );
  const pick = (name, bytes) => {
    writeFileSync(`${folder}/${name}`, bytes);
    return browser.pick(`${folder}/${name}`);
  };

  await browser.open(`${address}#game?rating=1400&opponent=1600&k=40`);
  await answers(/1430 \+30\.39/);
  await press("Event");
  await answers(/1813 \+12\.69/);
  await pick("card.txt", example("card.txt"));
  await answers(/1864 \+14\.00/);
  await press("Add to my log");
  await press("History");
  await browser.open("about:blank");
  await browser.open(`${address}#history`);
  await answers(/1864 \+14 /);
  await shows(
    { innerText: () => browser.run('String(document.querySelectorAll("canvas").length)') },
    /^1$/,
  );
  await pick("open.zip", zipSync({ "open.trf": example("open.trf") }));
  await answers(/Example Open.*6 players/);
  await press("Ladder");
  await answers(/Keep a rating list/);
  await pick("club.csv.gz", gzipSync(example("club.csv")));
  await answers(/Leader Ada, 1519/);
}

describe("other engines", () => {
  for (const start of [firefox, webkit]) {
    it(`${start.name} rates, opens files and keeps the log`, { timeout: 180_000 }, async () => {
      const browser = await start();
      const folder = mkdtempSync(`${tmpdir()}/kfactor-`);
      try {
        await pass(browser, folder);
      } finally {
        await browser.close();
        rmSync(folder, { recursive: true });
      }
    });
  }
});
