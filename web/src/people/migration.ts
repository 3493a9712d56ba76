// What releases 1.0 and 1.1 stored, as the records of today.

import { exportedColumns, firstColumns } from "kfactor/log";
import type { Values } from "kfactor/messages";
import { filtered, only, personFields } from "../state/fields";
import { checksum, type Entry, entryOf, textOf } from "./games";
import { importedSheet, me } from "./model";

const columnsOfVersion2 = exportedColumns.slice(0, 19).filter((name) => name !== "event_id");

interface OldLog {
  version: number;
  events: unknown[];
}

function checked(games: unknown, names: readonly string[]): Entry[] {
  const isEntry = (entry: Values | null) =>
    names.every((name) => typeof entry?.[name] === "string");
  if (!Array.isArray(games) || games.length === 0 || !games.every(isEntry)) {
    throw new Error("damaged");
  }
  return games.map(entryOf);
}

/** In version 1 an event is a bare list of games, which name no system and so are FIDE's. */
function eventsOf({ version, events }: OldLog): { id: string; games: Entry[] }[] {
  return events.map((event, index) => {
    if (version === 1) {
      const games = checked(event, firstColumns);
      return { id: `ev_${checksum(textOf(games))}_${index}`, games };
    }
    const { id, games } = event as { id: unknown; games: unknown };
    if (version !== 2 || typeof id !== "string") {
      throw new Error("damaged");
    }
    return { id, games: checked(games, columnsOfVersion2) };
  });
}

function scopesIn(text: string | null) {
  try {
    const { scopes, fromCard } = JSON.parse(text ?? "").fields;
    const [player = {}, game = {}, event = {}] = [scopes.me, scopes.game, scopes.event].map(
      (scope = {}) => filtered(scope, (name) => typeof scope[name] === "string"),
    );
    return { player, game, event, typed: filtered(player, (name) => !fromCard.includes(name)) };
  } catch {
    return undefined; // and they are left where they are
  }
}

/** Whether the remembered event is one that was added to the log, and not changed since. */
function isLogged({ opponents = "", results = "", rating, title = "" }: Values, games: Entry[]) {
  const ratings = (text: string) => text.match(/[1-9]\d*/g)?.join();
  return (
    games[0]?.rating === rating &&
    games[0]?.event === title &&
    ratings(games.map((game) => game.opponent_rating).join()) === ratings(opponents) &&
    games.map(({ result }) => result).join(", ") === results
  );
}

/** Throws if the log is damaged. */
export function fromEarlierRelease(log: OldLog, current: number, fields: string | null) {
  const records = new Map<string, Values>();
  const events = log.version === current ? [] : eventsOf(log);
  for (const [index, { id, games }] of events.entries()) {
    records.set(`event.${id}`, { ...importedSheet(games), "@person": me, "@made": `${index}` });
  }
  const scopes = scopesIn(fields);
  if (!scopes) {
    return records;
  }
  const { player, game, event, typed } = scopes;
  records.set("game", { ...player, ...game });
  // A card's facts may be anybody's, and so may the log's events.
  const years = events.map(({ games }) => games[0]?.birth_year);
  if (years.every((year) => !year || year === typed["birth-year"])) {
    records.set(`person.${me}`, only(typed, personFields));
  }
  if (Object.keys(event).length > 0) {
    const sheet = { ...player, ...event };
    const id = `ev_${checksum(JSON.stringify(sheet))}`;
    const isKept = events.some(({ games }) => isLogged(sheet, games));
    records.set(`event.${id}`, { ...sheet, "@person": me, "@made": `${events.length}` });
    records.set("page", isKept ? {} : { last: id });
  }
  return records;
}
