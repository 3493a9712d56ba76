// The events of the player's log, and changes to them.

import { addedColumns, firstColumns } from "kfactor/log";

export const columns = [...firstColumns, ...addedColumns];

/** A game, as the cells of the CSV that `kfactor history` reads. */
export type Entry = Record<(typeof columns)[number], string>;

export interface LoggedEvent {
  id: string;
  /** One or more. */
  games: Entry[];
}

/** Gives an event these games or, with none, removes it. */
export interface Change extends LoggedEvent {
  /** Its place, if it is not in the log; otherwise the end. */
  at?: number;
}

export const headOf = ({ games }: LoggedEvent): Entry => games[0] as Entry;

export const textOf = (games: Entry[], names: readonly (keyof Entry)[] = columns): string =>
  JSON.stringify(games.map((game) => names.map((name) => game[name])));

/** FNV-1a: short, and the same in every browser. */
export function checksum(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  }
  return (sum >>> 0).toString(36);
}

/**
 * Gives each list of games an id that is not taken. It follows from the games, so that two tabs
 * agree on it, and starts with letters, so that a spreadsheet leaves it alone.
 */
export function withIds(lists: Entry[][], others: LoggedEvent[] = []): LoggedEvent[] {
  const taken = new Set(others.map(({ id }) => id));
  return lists.map((games) => {
    let id = `ev_${checksum(textOf(games))}`;
    while (taken.has(id)) {
      id = `ev_${checksum(`${id}${taken.size}`)}`;
    }
    taken.add(id);
    return { id, games };
  });
}

export function applied(events: LoggedEvent[], changes: Change[]): LoggedEvent[] {
  const next = [...events];
  for (const { id, games, at = next.length } of changes) {
    const found = next.findIndex((event) => event.id === id);
    next.splice(
      found < 0 ? at : found,
      found < 0 ? 0 : 1,
      ...(games.length > 0 ? [{ id, games }] : []),
    );
  }
  return next;
}

/** The change that puts an event back as it is now. */
export function restoring(events: LoggedEvent[], id: string): Change {
  const at = events.findIndex((event) => event.id === id);
  return { id, at, games: events[at]?.games ?? [] };
}
