// The log as the table that the library reads.

import type { Core } from "kfactor/core";
import type { OneFile, Row } from "kfactor/files/source";
import { exportedColumns } from "kfactor/log";
import type { Values } from "kfactor/messages";
import { typedGames } from "./cells";
import { type Entry, unpacked } from "./games";
import { type KeptEvent, peopleIn, typedIn } from "./model";
import type { Store } from "./store";

const opened = new WeakMap<Values, Entry[]>();

/** None, if they are damaged. */
export function importedGames(sheet: Values): Entry[] {
  try {
    opened.set(sheet, opened.get(sheet) ?? unpacked(sheet["@games"] ?? ""));
  } catch {
    opened.set(sheet, []);
  }
  return opened.get(sheet) ?? [];
}

export const gamesOf = (store: Store, { sheet }: KeptEvent, core: Core): Entry[] =>
  "@games" in sheet ? importedGames(sheet) : typedGames(typedIn(store, sheet), core);

/** With its header. `named` fills the column `player`. */
export function tableOf(store: Store, events: KeptEvent[], core: Core, named: boolean): string[][] {
  const people = new Map(peopleIn(store).map((person) => [person.id, person]));
  const rows = events.flatMap((event) => {
    const person = people.get(event.sheet["@person"] ?? "");
    const own: Partial<Entry> = {
      event_id: event.id,
      player: named ? person?.name : "",
      birth_year: person?.record["birth-year"],
    };
    return gamesOf(store, event, core).map((game) =>
      exportedColumns.map((column) => own[column] || game[column]),
    );
  });
  return [[...exportedColumns], ...rows];
}

/** Each game's number in the table stands as its line, for the library's messages. */
export const sheetOf = (table: string[][]): Row[] => table.map((cells, line) => [line, ...cells]);

const serials = new WeakMap<Values, number>();
let lastSerial = 0;

/** The same text for as long as these events and their people are the same. */
export function stateOf(store: Store, events: KeptEvent[]): string {
  const serialOf = (record: Values) => {
    serials.set(record, serials.get(record) ?? ++lastSerial);
    return serials.get(record);
  };
  return events
    .flatMap(({ sheet }) => [sheet, store.get(`person.${sheet["@person"]}`)].map(serialOf))
    .join();
}

export function sourceOfLog(
  store: Store,
  events: KeptEvent[],
  core: Core,
  named: boolean,
): OneFile {
  const sheets = [sheetOf(tableOf(store, events, core, named))];
  return { key: `log ${named} ${stateOf(store, events)}`, name: "My log", sheets };
}
