// Measures the built page: its size, the time to the first answer, and keystroke to answer.
// The peer is an empty page with one field, in the same browser.

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import { address, launch, phone } from "./tests/browser.js";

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
    const changed = new Promise((resolve) =>
      new MutationObserver(resolve).observe(answer, {
        subtree: true,
        childList: true,
        characterData: true,
      }),
    );
    const start = performance.now();
    input.value = rating;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    await changed;
    answer.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

async function measure(browser, url) {
  const openings = [];
  let keystrokes = [];
  for (let run = 0; run < 5; run++) {
    const page = await browser.newPage({ viewport: phone });
    await page.addInitScript(noteFirstAnswer);
    await page.goto(url);
    openings.push(await (await page.waitForFunction(() => window.answeredAt)).jsonValue());
    keystrokes = run === 0 ? await page.evaluate(timeKeystrokes) : keystrokes;
    await page.close();
  }
  return { opening: median(openings), keystroke: median(keystrokes), slow: keystrokes[94] };
}

const folder = mkdtempSync(`${tmpdir()}/kfactor-`);
writeFileSync(
  `${folder}/peer.html`,
  '<input oninput="answer.textContent = value"><p id="answer" role="status">0</p>',
);
const browser = await launch();
const peer = await measure(browser, pathToFileURL(`${folder}/peer.html`).href);
console.log(`size: ${Math.round(statSync(new URL(address)).size / 1000)} kB`);
console.log(
  `empty page: first answer ${peer.opening.toFixed(0)} ms, keystroke ${peer.keystroke.toFixed(1)} ms`,
);
for (const view of ["game", "event"]) {
  const { opening, keystroke, slow } = await measure(browser, `${address}#${view}`);
  console.log(
    `${view}: first answer ${opening.toFixed(0)} ms (${(opening / peer.opening).toFixed(1)} × the empty page), keystroke ${keystroke.toFixed(1)} ms, 95% within ${slow.toFixed(1)} ms`,
  );
}
await browser.close();
rmSync(folder, { recursive: true });
