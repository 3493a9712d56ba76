// The player's log in the browser. Released versions of this format must stay readable for good.

export const columns = [
  "date",
  "event",
  "period",
  "speed",
  "rating",
  "k",
  "round",
  "colour",
  "opponent",
  "opponent_rating",
  "opponent_rd",
  "result",
] as const;

/** A game, as the cells of the CSV that `kfactor history` reads. */
export type Entry = Record<(typeof columns)[number], string>;
export type LoggedEvent = Entry[];

const storageKey = "kfactor.log";
const version = 1;

/** Stored data that this page must leave alone comes with `locked`, the reason. */
export interface Stored {
  events: LoggedEvent[];
  locked?: string;
  raw?: string;
}

function isEvent(value: unknown): value is LoggedEvent {
  const isEntry = (entry: Record<string, unknown> | null) =>
    columns.every((column) => typeof entry?.[column] === "string");
  return Array.isArray(value) && value.length > 0 && value.every(isEntry);
}

export function load(): Stored {
  let raw: string | undefined;
  try {
    raw = localStorage.getItem(storageKey) ?? undefined;
    const data = raw === undefined ? { version, events: [] } : JSON.parse(raw);
    if (data.version === version && data.events.every(isEvent)) {
      return { events: data.events };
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

/** Returns why it failed, if it did. */
export function save(events: LoggedEvent[]): string | undefined {
  const { locked } = load();
  if (locked) {
    return locked;
  }
  try {
    localStorage.setItem(storageKey, JSON.stringify({ version, events }));
    return undefined;
  } catch (cause) {
    return `Your log could not be saved (${cause}). Export it before you close the page.`;
  }
}
