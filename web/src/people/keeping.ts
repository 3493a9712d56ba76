// Adds what a file holds to the log: each game once, for its own person, and over nothing.

import type { Core } from "kfactor/core";
import type { Values } from "kfactor/messages";
import { sites } from "../online/account";
import { differences } from "../state/fields";
import { namesText } from "../state/names";
import { checksum, type Entry, isFollowed, textOf } from "./games";
import {
  eventsOf,
  importedSheet,
  isCalled,
  isImported,
  isLogged,
  type KeptEvent,
  namesOf,
  newPersonId,
  peopleIn,
  withGames,
} from "./model";
import { labelOf, ownerOf } from "./owner";
import type { Patch, Store } from "./store";
import { gamesOf } from "./table";

export interface Arrival {
  patch: Patch;
  /** Events that the log has in another form, as the file has them. The user decides. */
  rivals: Patch;
  /** Counts of games. */
  added: number;
  known: number;
  people: string[];
}

export const noArrival = (): Arrival => ({ patch: {}, rivals: {}, added: 0, known: 0, people: [] });

/** Whether a game without an event's id goes on with the event of the game above it. */
function continues(above: Entry, game: Entry): boolean {
  const keyOf = ({ event, period, speed, date, system, variant }: Entry) =>
    JSON.stringify([event || date.slice(0, 10), period, speed, date.slice(0, 4), system, variant]);
  return (
    keyOf(above) === keyOf(game) &&
    !(Number.parseInt(game.round, 10) < Number.parseInt(above.round, 10))
  );
}

function eventsIn(entries: Entry[]): Entry[][] {
  const events = new Map<string | number, Entry[]>();
  let number = 0;
  for (const [at, game] of entries.entries()) {
    const above = entries[at - 1];
    number += Number(!(above?.event_id === "" && continues(above, game)));
    const id = game.event_id || number;
    events.set(id, events.get(id) ?? []);
    events.get(id)?.push(game);
  }
  return [...events.values()];
}

/** Tells each game from every other. Like games in one event are told apart by their order. */
function keysOf(games: Entry[]): string[] {
  const seen = new Map<string, number>();
  return games.map((game) => {
    const { date, event, round, opponent, opponent_rating, result, variant } = game;
    const list = [game.system || "fide", game.speed || "standard", variant];
    const key =
      game.game_id || [list, date, event, round, opponent, opponent_rating, result].join();
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${key} ${seen.get(key)}`;
  });
}

const byDate = (one: Entry, other: Entry): number =>
  Number(one.date > other.date) - Number(one.date < other.date);

function addFor(person: string, entries: Entry[], arrival: Arrival, store: Store, core: Core) {
  const log = eventsOf(store, person).filter(isLogged);
  const holders = new Map<string, KeptEvent>(
    log.flatMap((event) => keysOf(gamesOf(store, event, core)).map((key) => [key, event] as const)),
  );
  for (const [order, games] of eventsIn(entries).entries()) {
    const head = games[0] as Entry;
    const keys = keysOf(games);
    const fresh = games.filter((_game, at) => !holders.has(keys[at] ?? ""));
    const stem = head.event_id || `ev_${checksum(textOf(games))}`;
    const ids = [stem, `${stem}_${person}`];
    const twin =
      log.find(({ id }) => ids.includes(id)) ??
      (isFollowed(head) ? undefined : keys.map((key) => holders.get(key)).find(Boolean)) ??
      log.find(
        ({ sheet }) =>
          head.event !== "" &&
          !isFollowed(head) &&
          [sheet.title, sheet.date].join() === [head.event, head.date].join() &&
          (sheet.speed || "standard") === (head.speed || "standard"),
      );
    const had = twin ? gamesOf(store, twin, core) : [];
    const arriving = new Set(keys);
    const isSequel = isFollowed(head) || keysOf(had).every((key) => arriving.has(key));
    arrival.known += games.length - fresh.length;
    if (fresh.length === 0) {
      continue;
    }
    if (!twin) {
      const isFree = (id: string) => !store.has(`event.${id}`) && !(`event.${id}` in arrival.patch);
      const id = ids.find(isFree) ?? `${stem}_${person}_${Date.now()}_${order}`;
      const made = { "@person": person, "@made": String(Date.now() + order) };
      arrival.patch[`event.${id}`] = { ...importedSheet(fresh), ...made };
      arrival.added += fresh.length;
    } else if (isSequel && isImported(twin) && !(`event.${twin.id}` in arrival.patch)) {
      arrival.patch[`event.${twin.id}`] = withGames(twin.sheet, [...had, ...fresh].sort(byDate));
      arrival.added += fresh.length;
    } else {
      arrival.rivals[`event.${twin.id}`] = withGames(twin.sheet, games);
    }
  }
}

/** The account on each site whose games these are. */
function accountsIn(entries: Entry[], name: string): Values {
  const isOn = (site: string) => entries.some((game) => game.system === site && game.game_id);
  const used = /^[\w-]{2,50}$/.test(name) ? Object.keys(sites).filter(isOn) : [];
  return Object.fromEntries(used.map((site) => [site, name]));
}

/**
 * `chosen` gets the games if they are one player's. Otherwise a name that is not known is a new
 * person's, unless the log is still empty, and games without a name are `usual`'s if they can be.
 */
export function arrivalOf(
  entries: Entry[],
  { usual, chosen }: { usual: string; chosen?: string },
  store: Store,
  core: Core,
): Arrival {
  const arrival = noArrival();
  const names = [...new Set(entries.map(({ player }) => player))];
  const people = peopleIn(store);
  const isFirst = names.length === 1 && people.length === 1 && !eventsOf(store).some(isLogged);
  for (const name of names) {
    const games = entries.filter(({ player }) => player === name);
    const accounts = Object.entries(accountsIn(games, name));
    const has = (record: Values, site: string) =>
      record[site]?.toLowerCase() === name.toLowerCase();
    // Two accounts on one site are two ratings.
    const free = people.filter(({ record }) =>
      accounts.every(([site]) => !record[site] || has(record, site)),
    );
    const { rating, date, system, speed, variant } = games[0] as Entry;
    const start = { rating, date: date.slice(0, 10), system: system || "fide", speed, variant };
    const owner =
      free.find(({ id }) => id === chosen && names.length === 1) ??
      free.find(({ record }) => accounts.some(([site]) => has(record, site))) ??
      (name ? free.find((one) => isCalled(one, name)) : ownerOf(start, usual, store, core)) ??
      free.find(({ record }) => isFirst && namesOf(record).length === 0);
    const id = owner?.id ?? newPersonId(store, name || labelOf(start), arrival.patch);
    const record = owner?.record ?? {};
    const aliases =
      name && !(owner && isCalled(owner, name)) ? namesText([...namesOf(record), name]) : undefined;
    arrival.patch[`person.${id}`] = differences(record, {
      ...(owner ? record : { name: name || labelOf(start) }),
      ...Object.fromEntries(accounts),
      ...(aliases ? { aliases } : {}),
    });
    arrival.people.push(id);
    addFor(id, games, arrival, store, core);
  }
  return arrival;
}
