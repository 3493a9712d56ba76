// Measures the built page: its size, the time to the first answer, and keystroke to answer, beside an
// empty page with one field; and the time to show a long history, beside JSON.parse of its text.

import { randomBytes, randomInt } from "node:crypto";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import { address, button, field, fileOf, phone, toView } from "./tests/browser.js";
import { chesscomGames, lichessGames, startSites } from "./tests/sites.js";

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function noteFirstAnswer() {
  new MutationObserver((_changes, observer) => {
    if (document.querySelector("[role=status]")) {
      observer.disconnect();
      requestAnimationFrame(() => Object.assign(window, { answeredAt: performance.now() }));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** From the input event until the new answer is laid out. */
async function timeKeystrokes() {
  const input = document.querySelector("input:not([type=file])");
  const answer = document.querySelector("[role=status]");
  const times = [];
  for (let rating = 1500; rating < 1600; rating++) {
    await new Promise((resolve) => setTimeout(resolve, 80)); // a fast typist
    const changed = new Promise((resolve, reject) => {
      const watched = { subtree: true, childList: true, characterData: true };
      new MutationObserver(resolve).observe(answer, watched);
      setTimeout(reject, 10_000, new Error(`The answer stays "${answer.textContent}".`));
    });
    const start = performance.now();
    input.value = rating;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    await changed;
    answer.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/** `context` holds what the browser has stored. */
async function measure(context, url) {
  const openings = [];
  let keystrokes = [];
  for (let run = 0; run < 5; run++) {
    const page = await context.newPage();
    await page.addInitScript(noteFirstAnswer);
    await page.goto(url);
    openings.push(await (await page.waitForFunction(() => window.answeredAt)).jsonValue());
    keystrokes = run === 0 ? await page.evaluate(timeKeystrokes) : keystrokes;
    await page.close();
  }
  return { opening: median(openings), keystroke: median(keystrokes), slow: keystrokes[94] };
}

/** From the end of the last reply that had games until the report of them all is laid out. */
function timeShowing() {
  return new Promise((resolve) => {
    new MutationObserver(() => {
      const isComplete = document.querySelector(".account").textContent.includes("older ones");
      if (isComplete && document.querySelector('.view[aria-busy="false"]')) {
        document.body.getBoundingClientRect();
        const [last] = performance.getEntriesByType("resource").slice(-1);
        resolve(performance.now() - last.responseEnd);
      }
    }).observe(document.body, { childList: true, subtree: true, attributes: true });
  });
}

/** The hardest case: all games come in the first reply, and nothing is read before they are there. */
async function measureHistory(sites, site, text, faults) {
  const times = [];
  const parses = [];
  for (let run = 0; run < 3; run++) {
    Object.assign(sites.reset(), { faults });
    const page = await sites.browser.newPage({ viewport: phone });
    await page.goto(`${address}#history`);
    await field(page, "Site").selectOption({ label: site });
    await field(page, "User name").fill("ann");
    const shown = page.evaluate(timeShowing);
    await button(page, "Fetch games").click();
    times.push(await shown);
    const start = performance.now();
    JSON.parse(text);
    parses.push(performance.now() - start);
    await page.close();
  }
  const [time, parse] = [median(times), median(parses)];
  console.log(
    `20,000 games from ${site}: shown in ${time.toFixed(0)} ms (${(time / parse).toFixed(1)} × JSON.parse, ${parse.toFixed(0)} ms)`,
  );
}

/** Keeps 50,000 games, as unlike each other as real ones, and begins an event on their list. */
async function fill(context) {
  const word = (length) => randomBytes(length).toString("base64url").slice(0, length);
  const games = lichessGames(50_000).map((game) => {
    const other = Object.values(game.players).find(({ user }) => user.name !== "Ann");
    Object.assign(other, { user: { name: word(10) }, rating: 1400 + randomInt(400) });
    const createdAt = game.createdAt - 4e11 + randomInt(3_000_000);
    const opening = { name: `Opening ${randomInt(100)}` };
    return JSON.stringify({ ...game, id: word(8), createdAt, opening });
  });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(`${address}#history`);
  await field(page, "Import").setInputFiles(fileOf("games.ndjson", games.join("\n")));
  await page.getByText("Games added: 50000.").waitFor();
  const size = await page.evaluate(() => Object.entries(localStorage).join().length);
  console.log(`50,000 games: ${(size / 1e6).toFixed(2)} million characters stored`);
  await toView(page, "Event");
  await field(page, "Rating system").selectOption("lichess");
  await field(page, "Opponents' ratings").fill("1750, 1820, 1900, 1680, 1950");
  await field(page, "Results").fill("1, ½, 0, 1, ½");
  await page.close();
}

const folder = mkdtempSync(`${tmpdir()}/kfactor-`);
writeFileSync(
  `${folder}/peer.html`,
  '<input oninput="answer.textContent = value"><p id="answer" role="status">0</p>',
);
const sites = await startSites();
const { browser } = sites;
const peer = await measure(
  await browser.newContext({ viewport: phone }),
  pathToFileURL(`${folder}/peer.html`).href,
);
console.log(`size: ${Math.round(statSync(new URL(address)).size / 1000)} kB`);
console.log(
  `empty page: first answer ${peer.opening.toFixed(0)} ms, keystroke ${peer.keystroke.toFixed(1)} ms`,
);
for (const stored of ["", ", with those games"]) {
  const context = await browser.newContext({ viewport: phone });
  if (stored) {
    await fill(context);
  }
  for (const view of ["game", "event"]) {
    const { opening, keystroke, slow } = await measure(context, `${address}#${view}`);
    console.log(
      `${view}${stored}: first answer ${opening.toFixed(0)} ms (${(opening / peer.opening).toFixed(1)} × the empty page), keystroke ${keystroke.toFixed(1)} ms, 95% within ${slow.toFixed(1)} ms`,
    );
  }
  await context.close();
}
const lines = lichessGames(20_000).map((game) => JSON.stringify(game));
await measureHistory(sites, "Lichess", `[${lines}]`, {
  1: (response) => response.end(lines.join("\n")),
});
const month = JSON.stringify({ games: chesscomGames(20_000) });
await measureHistory(sites, "Chess.com", month, {
  1: (response) => response.end('{"archives": ["2024/01"]}'),
  2: (response) => response.end(month),
});
await sites.stop();
rmSync(folder, { recursive: true });
