// Whether an event is in the log already, so that its games are never counted twice.

import { firstColumns } from "kfactor/log";
import { type Entry, headOf, type LoggedEvent, textOf } from "./events";

/** An unfinished event is dated by the day on which it was typed, so its dates can differ. */
const mostDaysApart = 62;

const sameOpponent = (one: Entry, other: Entry): boolean =>
  one.opponent !== "" && other.opponent !== ""
    ? one.opponent === other.opponent
    : one.opponent_rating !== "" && one.opponent_rating === other.opponent_rating;

/** Whether the two look like one event, at an earlier and a later stage. */
function alike(one: LoggedEvent, other: LoggedEvent): boolean {
  const [a, b] = [headOf(one), headOf(other)];
  if (a.event !== "" && a.event === b.event && a.date === b.date && a.speed === b.speed) {
    return true;
  }
  if (Math.abs(Date.parse(a.date) - Date.parse(b.date)) > mostDaysApart * 86_400_000) {
    return false;
  }
  const [few, many] = [one.games, other.games]
    .map((games) => games.filter((game) => game.opponent_rating !== "" || game.opponent !== ""))
    .sort((x, y) => x.length - y.length) as [Entry[], Entry[]];
  const shared = few.filter((game) => many.some((match) => sameOpponent(game, match))).length;
  return 2 * shared > few.length;
}

export interface Sorted {
  /** How many the log has as they are. */
  known: number;
  fresh: LoggedEvent[];
  /** Each with the logged event that it is like. */
  revised: { event: LoggedEvent; logged: LoggedEvent }[];
}

export function sortedAgainst(log: LoggedEvent[], arriving: LoggedEvent[]): Sorted {
  const whole = new Map(log.map((event) => [textOf(event.games), event]));
  // An export of version 1 has fewer columns, and does not say where an event ends.
  const oldText = (game: Entry) => textOf([game], firstColumns);
  const oldGames = new Map(
    log.flatMap((event) => event.games.map((game) => [oldText(game), event])),
  );
  const matched = new Set<LoggedEvent | undefined>();
  const others = arriving.filter(({ id, games }) => {
    const isOld =
      id === "" && games.every((game) => game.system === "" && oldGames.has(oldText(game)));
    const twin =
      whole.get(textOf(games)) ?? (isOld ? oldGames.get(oldText(games[0] as Entry)) : undefined);
    matched.add(twin);
    return !twin;
  });

  const sorted: Sorted = { known: arriving.length - others.length, fresh: [], revised: [] };
  const byId = new Map(log.map((event) => [event.id, event]));
  const claimed = new Set(others.map(({ id }) => id));
  for (const event of others) {
    const logged =
      byId.get(event.id) ??
      log.findLast((one) => !matched.has(one) && !claimed.has(one.id) && alike(one, event));
    matched.add(logged);
    logged ? sorted.revised.push({ event, logged }) : sorted.fresh.push(event);
  }
  return sorted;
}
