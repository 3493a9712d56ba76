// The jobs of a coach, an arbiter and a parent.

import assert from "node:assert/strict";
import { describe } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import {
  answers,
  button,
  checkQuality,
  checksInBrowser,
  downloaded,
  drop,
  example,
  field,
  paste,
  phone,
  shows,
  table,
  toView,
} from "./browser.js";

describe("the tournament hall", () => {
  const check = checksInBrowser();

  check(
    "a card says what a norm still takes, and the log adds it up",
    { fragment: "#norm", viewport: phone },
    async (page) => {
      await paste(page.locator("body"), example("norm-card.txt").toString());
      await answers(page, /IM norm in reach: ½ from 1 more game, if there are 9 rounds/);
      await field(page, "Rounds in all").fill("9");
      await answers(
        page,
        /need ½ from the last game for an IM norm.*2031 or more and not from IND/,
      );
      await shows(table(page, "IM conditions"), /1\.4\.4 From your own federation 5 4 at most no/);
      await checkQuality(page);

      await button(page, "Add a round").click();
      await page.keyboard.type("2300");
      await field(page, "Round 9 result").selectOption({ label: "Draw" });
      await field(page, "Round 9 federation").fill("ind");
      await answers(page, /No IM norm: too many opponents from your own federation \(1\.4\.4\)/);
      await field(page, "Round 9 federation").fill("ned");
      await toView(page, "Event");
      await answers(page, /This is an IM norm of 9 games/);
      await button(page, "Add to my log").click();
      await toView(page, "See the history");
      await shows(page.locator("main"), /IM: norms for 9 of the 27 games/);
    },
  );

  check(
    "a round that is not paired yet is planned for",
    "#event?rating=1800&opponents=1700,1900&results=1,0&target=1810",
    async (page) => {
      await button(page, "Add a round").click();
      await button(page, "Round 3 is not paired yet").click();
      await answers(page, /score 1 from the 1 game left.*not yet paired as 1800/);
      await shows(table(page, "Plan"), /1 \+10\.00 1810 1933/);
    },
  );

  check(
    "a prize list takes two taps, and is exported as it stands",
    { viewport: phone },
    async (page) => {
      await drop(page, "open.trf", example("open.trf"));
      await button(page, "Under 1800").click();
      await button(page, "Best performance").click();
      await shows(
        table(page, "Players"),
        /^(?!.*Rook).*Gambit, Fay .* 1896 Pawn, Dev .* 1781 Castle/,
      );
      await checkQuality(page);
      assert.match((await downloaded(page, "html")).toString(), /3 of 6 players: rated under 1800/);
      assert.match((await downloaded(page, "markdown")).toString(), /\| Pawn, Dev \|/);
      const sheet = unzipSync(await downloaded(page, "xlsx"))["xl/worksheets/sheet1.xml"];
      assert.match(strFromU8(sheet), /<v>1658<\/v>/);
    },
  );

  check("a squad stands in one table", "#tournament", async (page) => {
    await drop(
      page,
      "games.csv",
      Buffer.from(
        "white,black,result,white_rating,black_rating\nAda,Bob,1-0,1800,1800\nCy,Ada,*,1800,1800\n",
      ),
    );
    await field(page, "Pick several, for a squad").check();
    await button(page, "Ada").click();
    await answers(page, /1810 \+10\.00/);
    await button(page, "Cy").click();
    await field(page, "Target rating").fill("1810");
    await shows(table(page, "Squad"), /Ada .* 1820 1810 1800 ½ Cy .* 1810 1800 1790 1/);
    await button(page, "Back to everybody").click();
    await answers(page, /3 players/);
  });

  check("a player of a tournament is taken to the Norm view", "", async (page) => {
    await drop(page, "open.trf", example("open.trf"));
    await button(page, "Rook, Ada").click();
    await button(page, "Check for a norm").click();
    await answers(page, /FID, round-robin No norm/);
    await shows(table(page, "Rounds"), /1 Pawn, Dev 1650 FID 1/);
  });

  check(
    "a parent's words are understood",
    "#event?system=uscf&speed=regular&rating=1500P6&opponents=1400,1550,1650,0&results=W,D,L,H",
    (page) => answers(page, /1511 \+11\.11.*provisional after 9 games, 17 to go/),
  );
});
