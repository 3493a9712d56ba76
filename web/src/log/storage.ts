// The player's log in the browser. Released versions of this format must stay readable for good.

import { addedColumns, firstColumns } from "kfactor/log";
import { columns, type Entry, type LoggedEvent, withIds } from "./events";

export const storageKey = "kfactor.log";
const version = 2;

export interface Saved {
  events: LoggedEvent[];
  /** The day of the last export, and the checksum of what it held. */
  exported?: { day: string; checksum: string };
}

/** Stored data that this page must leave alone comes with `locked`, the reason. */
export interface Stored extends Saved {
  locked?: string;
  raw?: string;
}

function areGames(value: unknown, names: readonly string[]): value is Entry[] {
  const isEntry = (entry: Record<string, unknown> | null) =>
    names.every((column) => typeof entry?.[column] === "string");
  return Array.isArray(value) && value.length > 0 && value.every(isEntry);
}

/** In version 1 an event is a bare list of games, which name no system and so are FIDE's. */
function fromVersion1(events: Entry[][]): LoggedEvent[] {
  const added = Object.fromEntries(addedColumns.map((column) => [column, ""]));
  return withIds(events.map((games) => games.map((game) => ({ ...game, ...added }))));
}

export function load(): Stored {
  let raw: string | undefined;
  try {
    raw = localStorage.getItem(storageKey) ?? undefined;
    const data = raw === undefined ? { version, events: [] } : JSON.parse(raw);
    if (
      data.version === 1 &&
      data.events.every((games: unknown) => areGames(games, firstColumns))
    ) {
      return { events: fromVersion1(data.events) };
    }
    if (
      data.version === version &&
      data.events.every(
        ({ id, games }: LoggedEvent) => typeof id === "string" && areGames(games, columns),
      )
    ) {
      return { events: data.events, exported: data.exported };
    }
    if (data.version > version) {
      return {
        events: [],
        raw,
        locked:
          "Your log was saved by a newer kfactor. It is left as it is: open it with that one.",
      };
    }
  } catch {
    // Told apart below, by whether there was anything to read.
  }
  const locked =
    raw === undefined
      ? "This browser does not let the page keep a log."
      : "Your saved log cannot be read. It is left as it is, and nothing is saved over it.";
  return { events: [], raw, locked };
}

/** Edits what is stored at this moment, which another tab may have changed. Returns why it failed, if it did. */
export function update(edit: (saved: Saved) => Partial<Saved>): string | undefined {
  const { locked, events, exported } = load();
  if (locked) {
    return `${locked} Export what you add before you close the page.`;
  }
  try {
    localStorage.setItem(
      storageKey,
      JSON.stringify({ version, events, exported, ...edit({ events }) }),
    );
    return undefined;
  } catch (cause) {
    return `Your log could not be saved (${cause}). The page keeps trying; export it before you close the page.`;
  }
}
