// The log as a table: for its export, for the library, and back from an import.

import type { Row, Source } from "kfactor/files/source";
import { exportedColumns } from "kfactor/log";
import Papa from "papaparse";
import type { Entry, LoggedEvent } from "./events";

function rowsOf(events: LoggedEvent[]): string[][] {
  const cellsOf = (game: Entry, id: string) =>
    exportedColumns.map((column) => (column === "event_id" ? id : game[column]));
  return [
    [...exportedColumns],
    ...events.flatMap(({ id, games }) => games.map((game) => cellsOf(game, id))),
  ];
}

export const logAsCsv = (events: LoggedEvent[]): string =>
  `${Papa.unparse(rowsOf(events), { escapeFormulae: true })}\r\n`;

/** Each game's number in the log stands as its line, for the library's messages. */
export function logAsSource(events: LoggedEvent[]): Source {
  const rows = rowsOf(events).map((cells, index): Row => [index, ...cells]);
  return { key: JSON.stringify(rows), name: "My log", sheets: [rows] };
}

/** Whether a game without an event's id goes on with the event of the game above it. */
function continues(above: Entry, game: Entry): boolean {
  const keyOf = ({ event, period, speed, date, system }: Entry) =>
    JSON.stringify([event || date.slice(0, 10), period, speed, date.slice(0, 4), system]);
  return (
    keyOf(above) === keyOf(game) &&
    !(Number.parseInt(game.round, 10) < Number.parseInt(above.round, 10))
  );
}

/** The events of an imported table. The id is empty where the table has none. */
export function eventsIn(rows: (Entry & { event_id: string })[]): LoggedEvent[] {
  const events: LoggedEvent[] = [];
  const byId = new Map<string, LoggedEvent>();
  for (const { event_id: id, ...game } of rows) {
    const last = events.at(-1);
    const goesOn = last?.id === "" && continues(last.games.at(-1) as Entry, game);
    let event = id === "" ? (goesOn ? last : undefined) : byId.get(id);
    if (!event) {
      event = { id, games: [] };
      events.push(event);
      byId.set(id, event);
    }
    event.games.push(game);
  }
  return events;
}
