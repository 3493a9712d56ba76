// A club, read from its records in the store. docs/page.md has their form.

import type { Values } from "kfactor/messages";
import { clubKinds, type Store, scopeOf } from "../people/store";
import { shown } from "../state/fields";

export interface Player {
  id: string;
  /** Nobody else's in the club. */
  name: string;
  isRetired: boolean;
  /** Cells of a table of players, such as the `rating` before the first game. */
  start: Values;
  /** Those who turned out to be this player. */
  merged: { id: string; name: string }[];
}

export interface Side {
  players: string[];
  place: number;
  score: string;
}

export interface Game {
  day: string;
  title: string;
  /** The best placed first. */
  sides: Side[];
}

export interface Result extends Game {
  /** The key of its record. With `number`, it names the result for good. */
  sheet: string;
  /** Orders the results of a day. */
  number: number;
}

export interface Club {
  id: string;
  name: string;
  settings: Values;
  players: Map<string, Player>;
  /** In the order of play. */
  results: Result[];
  unreadable: number;
}

/** "2026-03-14 ann+bob=1=11/cy+dee=2=9 Table football". */
export function gameText({ day, title, sides }: Game): string {
  const sideText = ({ players, place, score }: Side) =>
    [players.join("+"), place, ...(score ? [score] : [])].join("=");
  return `${day} ${sides.map(sideText).join("/")} ${title}`.trimEnd();
}

export function gameIn(text: string): Game | undefined {
  const [, day = "", written = "", title = ""] = /^([\d?.-]*) (\S+) ?(.*)$/.exec(text) ?? [];
  const parts = written.split("/").map((side) => /^(\w+(?:\+\w+)*)=(\d+)(?:=(.+))?$/.exec(side));
  const sides = parts
    .filter((part) => part !== null)
    .map(([, ids = "", place, score = ""]) => ({
      players: ids.split("+"),
      place: Number(place),
      score,
    }));
  return sides.length > 1 && sides.length === parts.length ? { day, title, sides } : undefined;
}

export const playersIn = ({ sides }: { sides: { players: string[] }[] }): string[] =>
  sides.flatMap(({ players }) => players);

/** After a merger, somebody may stand twice in a game. */
export function counts(game: Game): boolean {
  const players = playersIn(game);
  return new Set(players).size === players.length;
}

const compare = (one: string, other: string): number => Number(one > other) - Number(one < other);

const inOrder = (one: Result, other: Result): number =>
  compare(one.day, other.day) || one.number - other.number || compare(one.sheet, other.sheet);

/** The club as it would be with this result, or with this form of it. */
export function withResult(club: Club, result: Result): Club {
  const others = club.results.filter(
    ({ sheet, number }) => number !== result.number || sheet !== result.sheet,
  );
  return { ...club, results: [...others, result].sort(inOrder) };
}

/** Case and spacing make no difference to the library. */
export const spelling = (text: string): string =>
  text.normalize("NFKC").replace(/\s/g, "").toLowerCase();

const readSheets = new WeakMap<Values, (Result | undefined)[]>();

/** A result that was removed leaves an empty field, so that a backup does not bring it back unasked. */
function resultsOn(sheet: string, record: Values): (Result | undefined)[] {
  const results =
    readSheets.get(record) ??
    Object.entries(record)
      .filter(([, text]) => text !== "")
      .map(([number, text]) => {
        const game = /^\d+$/.test(number) ? gameIn(text) : undefined;
        return game && { ...game, sheet, number: Number(number) };
      });
  readSheets.set(record, results);
  return results;
}

/** Follows mergers to their end. Two tabs can merge two players into each other. */
function survivorOf(id: string, records: Map<string, Values>): string {
  const path: string[] = [];
  let next: string | undefined = id;
  while (next !== undefined && records.has(next) && !path.includes(next)) {
    path.push(next);
    next = records.get(next)?.["@into"];
  }
  const end = next && path.includes(next) ? path.slice(path.indexOf(next)).sort() : path.slice(-1);
  return end[0] ?? id;
}

function playersOf(records: Map<string, Values>, survivors: Map<string, string>) {
  const players = new Map<string, Player>();
  const taken = new Set<string>();
  const sorted = [...records].sort(([one], [other]) => compare(one, other));
  for (const [id, record] of sorted.filter(([one]) => !survivors.has(one))) {
    const wanted = record["@name"] || "Unnamed";
    let name = wanted;
    for (let count = 2; taken.has(spelling(name)); count++) {
      name = `${wanted} (${count})`;
    }
    taken.add(spelling(name));
    players.set(id, {
      id,
      name,
      isRetired: "@retired" in record,
      start: shown(record),
      merged: [],
    });
  }
  for (const [id, record] of sorted) {
    const player = players.get(survivors.get(id) ?? "");
    if (player) {
      player.merged.push({ id, name: record["@name"] ?? "" });
      player.start = player.start.rating ? player.start : { ...shown(record), ...player.start };
    }
  }
  return players;
}

export function clubIn(id: string, all: [key: string, record: Values][]): Club {
  const ofKind = (kind: string) => all.filter(([key]) => key.startsWith(`${kind}.`));
  const own = ofKind("club")[0]?.[1] ?? {};
  const found = ofKind("results").flatMap(([sheet, record]) => resultsOn(sheet, record));
  const written = found.filter((result) => result !== undefined).sort(inOrder);
  const records = new Map(ofKind("player").map(([key, one]) => [key.split(".")[2] ?? "", one]));
  for (const player of written.flatMap(playersIn)) {
    records.set(player, records.get(player) ?? {});
  }
  const survivors = new Map(
    [...records.keys()]
      .map((player): [string, string] => [player, survivorOf(player, records)])
      .filter(([player, survivor]) => player !== survivor),
  );
  const merged = (result: Result): Result => ({
    ...result,
    sides: result.sides.map((side) => ({
      ...side,
      players: side.players.map((player) => survivors.get(player) ?? player),
    })),
  });
  return {
    id,
    name: nameOn(own),
    settings: shown(own),
    players: playersOf(records, survivors),
    results: survivors.size > 0 ? written.map(merged) : written,
    unreadable: found.length - written.length,
  };
}

const nameOn = (record: Values): string => record["@name"]?.trim() || "Unnamed club";

export const nameOfClub = (store: Store, id: string): string => nameOn(store.get(`club.${id}`));

export const recordsOfClub = (store: Store, id: string): [key: string, record: Values][] =>
  clubKinds
    .flatMap((kind) => store.all(kind).map(([rest]) => `${kind}.${rest}`))
    .filter((key) => scopeOf(key) === id)
    .map((key) => [key, store.get(key)]);

/** By name. One that a tab has removed is still there if another has recorded a game meanwhile. */
export function clubIds(store: Store): string[] {
  const ids = [...store.all("club"), ...store.all("results")].map(([id]) => id.split(".")[0] ?? "");
  return [...new Set(ids)].sort((one, other) =>
    nameOfClub(store, one).localeCompare(nameOfClub(store, other)),
  );
}

const readClubs = new Map<string, { records: Values[]; club: Club }>();

/** The same object for as long as its records are the same. */
export function clubOf(store: Store, id: string): Club {
  const all = recordsOfClub(store, id);
  const records = all.map(([, record]) => record);
  const known = readClubs.get(id);
  if (
    known?.records.length === records.length &&
    records.every((record, at) => record === known.records[at])
  ) {
    return known.club;
  }
  const club = clubIn(id, all);
  readClubs.set(id, { records, club });
  return club;
}

export const nameIn = (club: Club, id: string): string => club.players.get(id)?.name ?? "Unnamed";

export const byName = (one: Player, other: Player): number => one.name.localeCompare(other.name);

/** Those who are not retired: the latest to play first. */
export function recentPlayers({ players, results }: Club): Player[] {
  const latest = new Map<string, number>();
  for (const [at, result] of results.entries()) {
    for (const id of playersIn(result)) {
      latest.set(id, at);
    }
  }
  const turn = ({ id }: Player) => latest.get(id) ?? -1;
  return [...players.values()]
    .filter(({ isRetired }) => !isRetired)
    .sort((one, other) => turn(other) - turn(one) || byName(one, other));
}

/** Of the games that count. */
export function titlesIn({ results }: Club): string[] {
  const titled = results.filter((result) => result.title !== "" && counts(result));
  const written = [...new Set(titled.map(({ title }) => title))];
  const titles = new Map(written.map((title) => [spelling(title), title]));
  return [...titles.values()].sort((one, other) => one.localeCompare(other));
}

/** With only the games of that title, as `where` chooses them; or with all, for none. */
export function ofTitle(club: Club, title: string): Club {
  const wanted = spelling(title);
  return wanted
    ? { ...club, results: club.results.filter((one) => spelling(one.title) === wanted) }
    : club;
}
