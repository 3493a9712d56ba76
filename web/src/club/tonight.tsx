// Who is here, and even games for them.

import { useState } from "preact/hooks";
import { once } from "../components/once";
import { today } from "../people/model";
import { describe } from "../report/phrases";
import type { Keeper } from "./keeper";
import { ratesGroups, ratingOptions, systemOf } from "./log";
import { type Club, nameIn, ofTitle, playersIn } from "./model";
import { Picker } from "./picker";
import { rate } from "./rating";
import { TitleMenu } from "./title-menu";
import { countOf, percent, sentenceOf, sideName } from "./words";

interface Evening {
  day: string;
  here: string[];
  /** They stay as they were drawn, though the first results move the ratings. */
  games?: { sides: string[][]; expected: number }[];
  sitsOut?: string | null;
  /** The number of the last result before they were drawn. */
  after?: number;
}

function eveningIn(text: string | undefined, club: Club): Evening {
  try {
    const evening: Evening = JSON.parse(text ?? "");
    const here = evening.here.filter((id) => club.players.get(id)?.isRetired === false);
    if (evening.day === today()) {
      return here.length === evening.here.length ? evening : { day: evening.day, here };
    }
  } catch {
    // Nobody has been ticked.
  }
  return { day: today(), here: [] };
}

/** The library joins a team's names with "&", which a name may hold. So it is given ids for names. */
async function suggest({ club, core, title }: Keeper, here: string[], split: boolean) {
  const alias = (id: string) => `p_${id}`;
  const players = new Map([...club.players].map(([id, one]) => [id, { ...one, name: alias(id) }]));
  const options = {
    ...ratingOptions(club, core),
    present: here.map(alias).join(),
    ...(split ? { split: "on" } : {}),
  };
  // A game still to play makes those known who have yet to play.
  const fixture = here.slice(0, 2).map((id) => [id]);
  const { report, errors } = await rate({ ...ofTitle(club, title), players }, core, options, {
    fixture,
  });
  const idsIn = (names: string) => names.split(" & ").map((name) => name.slice(alias("").length));
  const games = report?.pairings.map(({ white, black, expected }) => ({
    sides: [idsIn(white), idsIn(black)],
    expected,
  }));
  return { games, sitsOut: report?.sits_out && idsIn(report.sits_out)[0], errors };
}

interface TonightProps {
  keeper: Keeper;
  /** Begins a result with these sides, the winners first. */
  record(sides: string[][]): void;
}

export function Tonight({ keeper, record }: TonightProps) {
  const { club, core, store } = keeper;
  const [trouble, setTrouble] = useState("");
  const field = `here.${club.id}`;
  const current = () => eveningIn(store.get("page")[field], club);
  const keep = (evening: Evening) => store.apply({ page: { [field]: JSON.stringify(evening) } });
  const { here, games = [], sitsOut, after = 0 } = current();
  const toggle = (id: string) => {
    const others = current().here.filter((other) => other !== id);
    setTrouble("");
    keep({ day: today(), here: current().here.includes(id) ? others : [...others, id] });
  };
  const draw = async (split: boolean) => {
    if (here.length < 2) {
      return setTrouble("Tick two players or more.");
    }
    const { errors: [error] = [], ...drawn } = await suggest(keeper, here, split);
    const last = club.results.reduce((most, { number }) => Math.max(most, number), 0);
    setTrouble(error ? describe(error, core) : "");
    if (current().here.join() === here.join()) {
      keep({ day: today(), here, ...drawn, after: last });
    }
  };
  const since = club.results.filter(({ number }) => number > after);
  const resultOf = (sides: string[][]) =>
    since.findLast((result) => playersIn(result).sort().join() === sides.flat().sort().join());
  return (
    <>
      <h3>
        Who is here?{" "}
        {here.length > 0 && <span class="reason">{countOf(here.length, "player")}</span>}
      </h3>
      <Picker
        keeper={keeper}
        marks={new Map(here.map((id) => [id, "Here"]))}
        toggle={toggle}
        most={29}
      />
      <TitleMenu keeper={keeper} />
      <div class="actions">
        <button type="button" class="primary" onClick={() => draw(false)}>
          Even pairings
        </button>
        {ratesGroups(systemOf(club, core)) && (
          <button type="button" class="primary" onClick={() => draw(true)}>
            Two fair teams
          </button>
        )}
      </div>
      {trouble && (
        <p class="error" role="alert">
          {trouble}
        </p>
      )}
      {games.length > 0 && (
        <>
          <ul class="pairings" aria-label="Games for tonight" ref={bringIntoSight}>
            {games.map(({ sides, expected }) => {
              const result = resultOf(sides);
              return (
                <li key={sides.join()}>
                  {result ? (
                    <p class="reason">✓ {sentenceOf(result, club)}</p>
                  ) : (
                    sides.map((side, at) => (
                      <button
                        key={at}
                        type="button"
                        onClick={once(() => record(at === 0 ? sides : sides.toReversed()))}
                      >
                        {sideName(club, side)}{" "}
                        <span class="reason">{percent(at === 0 ? expected : 1 - expected)}</span>
                      </button>
                    ))
                  )}
                </li>
              );
            })}
          </ul>
          <p class="reason line">
            {sitsOut && `${nameIn(club, sitsOut)} sits out. `}After a game, tap its winner.
          </p>
        </>
      )}
    </>
  );
}

const bringIntoSight = (list: HTMLElement | null) => list?.scrollIntoView({ block: "nearest" });
