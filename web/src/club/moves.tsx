// What a change to a club does to the ratings: two reports of the library, side by side.

import type { Failure } from "kfactor/messages";
import type { Rung } from "kfactor/reports";
import { Undo } from "../people/parts";
import { Change, typeset } from "../report/change";
import type { Deed, Keeper } from "./keeper";
import { logOf, ratingOptions } from "./log";
import { type Club, ofTitle } from "./model";
import { rate, useAnswer } from "./rating";

export interface Move {
  name: string;
  from: string;
  to: string;
  change: string;
  /** The game is theirs. */
  hasPlayed: boolean;
}

/** As in the week's list, the change is that between the two rounded ratings. */
function moveOf(before: Rung | undefined, after: Rung): Move {
  const decimals = after.shown_rating.split(".")[1]?.length ?? 0;
  const from = before?.shown_rating ?? after.rating.toFixed(decimals);
  const change = Number(after.shown_rating) - Number(from);
  const tally = (rung?: Rung) => [rung?.wins, rung?.draws, rung?.losses].join();
  return {
    name: after.name,
    from,
    to: after.shown_rating,
    change: `${change > 0 ? "+" : ""}${change.toFixed(change === 0 ? 0 : decimals)}`,
    hasPlayed: tally(before) !== tally(after),
  };
}

/** On the list that is shown, if the change concerns its title; otherwise on that of all games. */
export async function movesBetween(
  before: Club,
  after: Club,
  { core, title: shown }: Keeper,
  wanted: () => boolean,
): Promise<{ moves: Move[]; title: string; errors?: Failure[] }> {
  const title =
    shown && logOf(ofTitle(before, shown)) !== logOf(ofTitle(after, shown)) ? shown : "";
  const run = (club: Club) =>
    rate(ofTitle(club, title), core, ratingOptions(club, core), { wanted });
  const [old, now] = await Promise.all([run(before), run(after)]);
  const rungs = new Map(old.report?.players.map((rung) => [rung.name, rung]));
  const moves = (now.report?.players ?? []).map((rung) => moveOf(rungs.get(rung.name), rung));
  return { moves: old.errors ? [] : moves, title, errors: now.errors };
}

export function MoveFigures({ move: { from, to, change } }: { move: Move }) {
  return (
    <span class="move">
      <span class="reason">{typeset(from)} →</span> <b>{typeset(to)}</b> <Change cell={[change]} />
    </span>
  );
}

const mostMoves = 8;

/** Which list the figures are of, where there are several. */
export const listNamed = (title: string | undefined, { titles }: Keeper): string =>
  title === undefined || titles.length === 0 ? "" : `Ratings for ${title || "all games"}.`;

function Moved({ deed: { before, after }, keeper }: { deed: Deed; keeper: Keeper }) {
  const { answer, stale } = useAnswer(
    (wanted) => movesBetween(before, after, keeper, wanted),
    [before, after, keeper.title],
  );
  const list = listNamed(answer?.title, keeper);
  const moves = (stale ? [] : (answer?.moves ?? []))
    .filter(({ hasPlayed, from, to }) => hasPlayed || from !== to)
    .sort(
      (one, other) =>
        Number(other.hasPlayed) - Number(one.hasPlayed) ||
        Number(other.change) - Number(one.change),
    );
  const shown = Math.max(mostMoves, moves.filter(({ hasPlayed }) => hasPlayed).length);
  return moves.length === 0 ? null : (
    <ul class="moves" aria-label="Who moved">
      {moves.slice(0, shown).map((move) => (
        <li key={move.name}>
          <b class="name">{move.name}</b> <MoveFigures move={move} />
        </li>
      ))}
      {moves.length > shown && <li class="reason">and {moves.length - shown} more</li>}
      {list && <li class="reason">{list}</li>}
    </ul>
  );
}

/** What was last done, who moved by it, and the way back. */
export function Done({ keeper }: { keeper: Keeper }) {
  const { deed, store, club } = keeper;
  return (
    <div class={deed ? "done said" : "done"}>
      <div aria-live="polite">
        {deed && <p>{deed.said}</p>}
        {deed && store.loss && (
          <p class="error">This is not stored yet, and is lost if you close the page.</p>
        )}
        {deed && <Moved deed={deed} keeper={keeper} />}
      </div>
      <Undo store={store} scope={club.id} />
    </div>
  );
}
