// People and their events. A list is a person's events under one system, speed and variant, so its
// rating and what decides its K are never stored apart from the events that give them.

import type { Core } from "kfactor/core";
import type { Values } from "kfactor/messages";
import { type Changes, differences, only, personFields, shown } from "../state/fields";
import { systemNamed } from "../state/form";
import { namesIn, namesText } from "../state/names";
import { roundsOf } from "../state/rounds";
import { checksum, type Entry, isFollowed, packed } from "./games";
import type { Patch, Store } from "./store";

/** The first person, who needs no record. */
export const me = "me";

export interface Person {
  id: string;
  /** Nobody else's. */
  name: string;
  /** With `name`, `aliases`, an account under each site's name, and `personFields`. */
  record: Values;
}

/** Typed events hold the fields of the Event view; imported ones hold "@games". */
export interface KeptEvent {
  id: string;
  sheet: Values;
}

export const newEventId = (): string => `ev_${Math.random().toString(36).slice(2, 12)}`;

/** Swedish writes the local day as year-month-day. */
export const today = (): string => new Date().toLocaleDateString("sv");

export const isLogged = ({ sheet }: KeptEvent): boolean => "@logged" in sheet;
export const isImported = ({ sheet }: KeptEvent): boolean => "@games" in sheet;

export function inOrder({ id, sheet }: KeptEvent, other: KeptEvent): number {
  const [one, two] = [sheet.date || "9", other.sheet.date || "9"]; // undated ones are today's
  const sooner = Number(sheet["@made"] ?? Infinity) - Number(other.sheet["@made"] ?? Infinity);
  return Number(one > two) - Number(one < two) || sooner || (id < other.id ? -1 : 1);
}

/** A person's, or everybody's, the earliest first. Those from links are nobody's. */
export const eventsOf = (store: Store, person?: string): KeptEvent[] =>
  store
    .all("event")
    .filter(([, sheet]) => person === undefined || sheet["@person"] === person)
    .map(([id, sheet]) => ({ id, sheet }))
    .sort(inOrder);

/** A guest is known only from a card, and has nothing in the log. */
export const isGuest = (store: Store, id: string): boolean =>
  "guest" in store.get(`person.${id}`) && !eventsOf(store, id).some(isLogged);

/** One or more. */
export function peopleIn(store: Store): [Person, ...Person[]] {
  const owners = new Set(store.all("event").map(([, sheet]) => sheet["@person"] ?? ""));
  const known = store.all("person").filter(([id, { guest }]) => !guest || owners.has(id));
  const ids = new Set([...known.map(([id]) => id), ...owners]);
  ids.delete("");
  if ([...ids].every((id) => isGuest(store, id))) {
    ids.add(me);
  }
  const taken = new Set<string>();
  const people = [...ids]
    .sort((one, other) => Number(other === me) - Number(one === me) || (one < other ? -1 : 1))
    .map((id) => {
      const record = store.get(`person.${id}`);
      const wanted = record.name?.trim() || (id === me ? "Me" : "Unnamed");
      let name = wanted;
      for (let count = 2; taken.has(spelling(name)); count++) {
        name = `${wanted} (${count})`;
      }
      taken.add(spelling(name));
      return { id, name, record };
    });
  return people as [Person, ...Person[]];
}

/** "Bishop, Céline" is "celine bishop". */
const spelling = (name: string): string =>
  name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[\s,]+/)
    .sort()
    .join(" ");

export const namesOf = (record: Values): string[] =>
  [record.name ?? "", ...namesIn(record.aliases)].filter(Boolean);

export const isCalled = ({ record }: Person, name: string): boolean =>
  namesOf(record).some((known) => spelling(known) === spelling(name));

/** It follows from the name, so that two tabs, or two browsers, agree on it. */
export function newPersonId(store: Store, name: string, patch: Patch = {}): string {
  const taken = peopleIn(store).map(({ id }) => id);
  let id = `p_${checksum(spelling(name))}`;
  while (taken.includes(id) || `person.${id}` in patch) {
    id = `p_${checksum(id)}`;
  }
  return id;
}

export const removal = (record: Values): Changes => differences(record, {});

/** Gives all that one person has to another, who is then known by that name too. */
export function joining(store: Store, from: string, to: string): Patch {
  const [gone, stays] = [store.get(`person.${from}`), store.get(`person.${to}`)];
  const aliases = namesText([...new Set([...namesOf(stays), ...namesOf(gone)])]);
  const moved = eventsOf(store, from).map(({ id }) => [`event.${id}`, { "@person": to }]);
  return {
    ...Object.fromEntries(moved),
    [`person.${from}`]: removal(gone),
    [`person.${to}`]: { ...gone, ...stays, name: stays.name, guest: stays.guest, aliases },
  };
}

/** What is typed in an event, with what is known of its person. */
export const typedIn = (store: Store, sheet: Values): Values => ({
  ...shown(sheet),
  ...only(store.get(`person.${sheet["@person"]}`), personFields),
});

/** Beside the games stands what it takes to list the event without unpacking them. */
export function importedSheet(games: Entry[]): Values {
  const head = games[0] as Entry;
  return {
    "@logged": "on",
    "@games": packed(games),
    "@count": String(games.length),
    ...(isFollowed(head) ? { "@followed": "on" } : {}),
    title: head.event,
    date: head.date,
    system: head.system || "fide",
    speed: head.speed,
    variant: head.variant,
  };
}

/** The changes that give an imported event these games or, with none, remove it. */
export const withGames = (sheet: Values, games: Entry[]): Changes =>
  differences(
    sheet,
    games.length > 0 ? { ...only(sheet, ["@person", "@made"]), ...importedSheet(games) } : {},
  );

export function listOf(sheet: Values, core: Core): string {
  const { title, speeds } = systemNamed(core, sheet.system);
  const speed = speeds.length > 0 && (sheet.speed || speeds[0]);
  return [title, speed, sheet.variant].filter(Boolean).join(" ");
}

export const countOf = ({ sheet }: KeptEvent, core: Core): number =>
  Number(sheet["@count"] ?? roundsOf(core, sheet).length);

export function nameOf(event: KeptEvent, core: Core): string {
  const { date = "", title } = event.sheet;
  const name = "@followed" in event.sheet ? date.slice(0, 7) : date.slice(0, 10);
  const rest = "@followed" in event.sheet ? "Games" : title || "Unnamed event";
  return `${name} ${rest} (${countOf(event, core)})`.trim();
}

export function hasRoundsToPlay({ sheet }: KeptEvent, core: Core): boolean {
  const rounds = "@games" in sheet ? [] : roundsOf(core, sheet);
  return rounds.some(({ result }) => result === "?") || rounds.length < Number(sheet.rounds);
}

/** The last one typed in, unless it is complete and in the log; or else one with rounds to play. */
export function unfinishedEvent(store: Store, core: Core): KeptEvent | undefined {
  const events = eventsOf(store);
  const last = events.find(({ id }) => id === store.get("page").last);
  return last && (!isLogged(last) || hasRoundsToPlay(last, core))
    ? last
    : events.findLast(
        (event) =>
          event.sheet["@person"] &&
          (event.sheet.rounds || event.sheet.results?.includes("?")) &&
          hasRoundsToPlay(event, core),
      );
}
