import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import {
  address,
  answers,
  button,
  checkQuality,
  drop,
  field,
  fragmentOf,
  onPage,
  paste,
  pause,
  phone,
  saved,
  shows,
} from "./browser.js";
import { daysAgo, hosts, sheetHosts, startSites } from "./sites.js";

const shared = "1Bx-iMVs0XRA5nFMd_KvBdBZjgmUUqptlbs74OgvE2up";
const published = "e/2PACX-1vTq8_Zk3nR0aLm-Wc5yHd7uJp2sXe9fGb4oVi6tKy1";
const base = "https://docs.google.com/spreadsheets";
const editor = `${base}/d/${shared}/edit`;
const linkTo = (sheet, more = "") => `#ladder?ladder.sheet=${encodeURIComponent(sheet)}${more}`;

const winOf = (name) => `date,white,black,result\r\n2026-03-01,${name},Björn,1-0`;
const tabs = () => ({ 0: winOf("Ann"), 77: winOf("Zoë") });

const tap = (page, name) => pause(page).then(() => button(page, name).click());
const says = (page, pattern) => shows(page.getByRole("region", { name: "Google Sheet" }), pattern);

async function ask(page, sheet) {
  await field(page, "Address of a Google Sheet").fill(sheet);
  await page.keyboard.press("Enter");
}

/** The ratings are Elo's from 1500, at K 20 unless the test says otherwise. */
async function lists(page, ...expected) {
  await answers(page, new RegExp(expected[0].split(" ")[0]));
  await page.locator('.view[aria-busy="false"]').waitFor();
  const { players } = JSON.parse(await saved(page, "Download JSON"));
  assert.deepEqual(
    players.map(({ name, new_rating }) => `${name} ${Math.round(new_rating)}`),
    expected,
  );
}

describe("a Google Sheet", () => {
  let sites;
  before(async () => {
    sites = await startSites();
  });
  after(() => sites.stop());
  const visit = (fragment, steps, more) =>
    onPage(
      sites.browser,
      { fragment, hosts: [...hosts, ...sheetHosts], viewport: phone, ...more },
      steps,
    );
  const check = (title, fragment, steps, more) =>
    it(title, () => {
      sites.reset().sheets = { [shared]: tabs(), [published]: tabs() };
      return visit(fragment, steps, more);
    });

  check(
    "opens from each form of its address, at the tab that is meant",
    "#ladder",
    async (page) => {
      for (const [copied, winner] of [
        [` ${editor}?usp=sharing `, "Ann"],
        [`${editor}?gid=0#gid=77&range=B2`, "Zoë"],
        [`docs.google.com/spreadsheets/u/1/d/${shared}`, "Ann"],
        [`https://docs.google.com/a/club.example/spreadsheets/d/${shared}/htmlview#gid=77`, "Zoë"],
        [`https://drive.google.com/open?id=${shared}`, "Ann"],
        [`${base}/d/${shared}/export?format=xlsx&gid=77`, "Zoë"],
        [`${base}/d/${shared}/gviz/tq?tqx=out:json&gid=77`, "Zoë"],
        [`${base}/d/${published}/pubhtml`, "Ann"],
        [`${base}/d/${published}/pub?gid=77&single=true&output=tsv`, "Zoë"],
        [`<iframe src="${base}/d/${published}/pubhtml?widget=true&amp;gid=77"></iframe>`, "Zoë"],
      ]) {
        await ask(page, copied);
        await lists(page, `${winner} 1510`, "Björn 1490");
        await tap(page, "Close The Google Sheet");
        await answers(page, /Keep a rating list/);
      }
      assert.equal(await fragmentOf(page), "#ladder?");
      for (const { address, headers } of sites.asked) {
        assert.deepEqual(
          [address.searchParams.get("range"), headers.cookie, headers.referer],
          [null, undefined, undefined],
        );
      }
    },
  );

  check("opens when its address is pasted in any view, and is refreshed", "", async (page) => {
    await paste(page.locator("body"), editor);
    await lists(page, "Ann 1510", "Björn 1490");
    await button(page, "K 40").click();
    sites.sheets[shared][0] += "\r\n2026-03-02,Cy,Dee,1/2-1/2";
    await tap(page, "Refresh");
    await shows(page.locator(".details"), /Dee/);
    await lists(page, "Ann 1520", "Cy 1500", "Dee 1500", "Björn 1480");
    await checkQuality(page);

    sites.faults[sites.asked.length + 1] = (response) => response.writeHead(503).end();
    await tap(page, "Refresh");
    await says(page, /error 503.* as fetched on /);
    await lists(page, "Ann 1520", "Cy 1500", "Dee 1500", "Björn 1480");
  });

  check(
    "has a link that asks once, and gives a member the keeper's list of today",
    "#ladder",
    async (page) => {
      const headings = ["date", "player 1", "player 2", "score 1", "score 2"];
      sites.sheets[shared][0] = `${headings}\r\n${daysAgo(20)},Ann,Björn,72,68`;
      await ask(page, editor);
      await lists(page, "Ann 1510", "Björn 1490");
      await page.getByText("How this file is read").click();
      await page.getByLabel("Lower score wins").check();
      await button(page, "K 40").click();
      await page.getByLabel("Always show the last week’s changes").check();
      await lists(page, "Björn 1520", "Ann 1480");

      sites.sheets[shared][0] += `\r\n${daysAgo(1)},Cy,Dee,70,70`;
      sites.asked = [];
      await visit(await fragmentOf(page), async (member) => {
        // What the member once said of a file with these headings is no part of this list.
        await member.evaluate(
          (key) => localStorage.setItem(key, '{"where":"player 1=Ann"}'),
          `kfactor.reading ${JSON.stringify(headings)}`,
        );
        await says(member, new RegExp(`${base}/d/${shared}/.* Fetch it\\?`));
        await checkQuality(member);
        assert.deepEqual(sites.asked, []);
        await tap(member, "Fetch the sheet");
        await lists(member, "Björn 1520", "Cy 1500", "Dee 1500", "Ann 1480");
        await shows(member.locator("main"), /Games since [\d-]+:? 1\b/);
        await member.reload();
        await lists(member, "Björn 1520", "Cy 1500", "Dee 1500", "Ann 1480");
      });
    },
  );

  check("never stands under the link of another", linkTo(editor), async (page) => {
    await tap(page, "Fetch the sheet");
    await lists(page, "Ann 1510", "Björn 1490");
    await page.goto(address + linkTo(`${editor}#gid=77`));
    await says(page, /gid=77 Fetch it\?/);
    await answers(page, /^A rating list from a sheet/);
    assert.equal(sites.asked.length, 2); // the first sheet, and its redirect
    await page.goBack();
    await lists(page, "Ann 1510", "Björn 1490");
  });

  check(
    "leaves the link, with its settings, when a file is opened",
    linkTo(editor, "&ladder.k=40"),
    async (page) => {
      await drop(page, "club.csv", winOf("Eve"));
      await lists(page, "Eve 1510", "Björn 1490");
      assert.equal(await fragmentOf(page), "#ladder?");
      assert.deepEqual(sites.asked, []);
    },
  );

  check(
    "does not push aside a file that is opened while it is on its way",
    "#ladder",
    async (page) => {
      const dropped = new Promise((resolve) => {
        sites.faults[1] = (response) => {
          response.on("close", resolve);
          void drop(page, "club.csv", winOf("Eve"));
        };
      });
      await ask(page, editor);
      await dropped;
      await lists(page, "Eve 1510", "Björn 1490");
    },
  );

  check(
    "is at Google, or is not asked for",
    linkTo(`https://lichess.org/spreadsheets/d/${shared}/edit`),
    async (page) => {
      await shows(page.getByRole("alert"), /damaged: .* is not the address of a Google Sheet/);
      await page.goto(`${address}#ladder`);
      for (const host of ["docs.google.com.club.example", "docs.google.com@club.example"]) {
        await ask(page, `https://${host}/spreadsheets/d/${shared}/edit`);
        await shows(page.getByRole("alert"), /not the address of a Google Sheet/);
      }
      assert.deepEqual(sites.asked, []);
    },
  );

  const csv = { "content-type": "text/csv" };
  const reply = (status, headers, text) => (response) =>
    response.writeHead(status, headers).end(text);
  const howToPublish = /private.*File, Share, Publish to web/;
  for (const [title, faults, message] of [
    ["a refusal", { 1: reply(401) }, howToPublish],
    ["a web page", { 2: reply(200, { "content-type": "text/html" }, winOf("Eve")) }, howToPublish],
    [
      "CSV from another host",
      {
        1: reply(307, { location: `https://${hosts[0]}/games.csv` }),
        2: reply(200, csv, winOf("Eve")),
      },
      /not a sheet from Google/,
    ],
    ["a wrong address", { 1: reply(404) }, /no sheet at this address/],
    ["a wrong tab", { 1: reply(400) }, /no such tab/],
    [
      "a reply that is cut short",
      {
        2: (response) =>
          response.writeHead(200, csv).write(winOf("Eve"), () => response.socket.end()),
      },
      /cut short|could not be fetched/,
    ],
    ["too much", { 2: reply(200, csv, "a,b\n".repeat(5_000_001)) }, /over 20 MB/],
  ]) {
    check(`leaves the open file as it is after ${title}`, "#ladder", async (page) => {
      await drop(page, "club.csv", winOf("Cy"));
      await answers(page, /Cy/);
      sites.faults = faults;
      await ask(page, editor);
      await says(page, message);
      await lists(page, "Cy 1510", "Björn 1490");
      assert.equal(await fragmentOf(page), "#ladder?");
    });
  }

  check(
    "that is private gets directions",
    "#ladder",
    async (page) => {
      sites.sheets = {};
      await ask(page, editor);
      await says(page, howToPublish);
      assert.deepEqual(
        sites.asked.map(({ address }) => address.host),
        [sheetHosts[0]],
      );
    },
    { expected: /accounts\.google\.com/ },
  );

  it("is within the app's policy as within the file's", () => {
    const [file, app] = ["kfactor.html", "app/index.html"].map(
      (name) => /connect-src [^;]+/.exec(readFileSync(new URL(name, address), "utf8"))[0],
    );
    assert.equal(app, file);
  });
});
