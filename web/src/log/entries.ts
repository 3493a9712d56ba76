import Papa from "papaparse";
import { type EventReport, typedOpponent } from "../core/reports";
import type { Row, Source } from "../files/protocol";
import { columns, type Entry, type LoggedEvent } from "./storage";

const cellsOf = (entry: Entry): string[] => columns.map((column) => entry[column]);

export function loggedEvent(report: EventReport, title: string, k: string): LoggedEvent {
  return report.games.map((game, index) => ({
    date: report.date,
    event: title,
    period: "",
    speed: report.speed ?? "",
    rating: String(report.rating ?? "unrated"),
    k,
    round: String(index + 1),
    colour: game.colour ?? "",
    opponent: game.opponent_name ?? "",
    opponent_rating: typedOpponent(game),
    opponent_rd: String(game.opponent_rd ?? ""),
    result: game.result,
  }));
}

/** Neighbouring games belong together if they share an event or, having none, a day. */
export function groupIntoEvents(entries: Entry[]): LoggedEvent[] {
  const keyOf = ({ event, period, speed, date }: Entry) =>
    JSON.stringify([event || date.slice(0, 10), period, speed, date.slice(0, 4)]);
  const events: LoggedEvent[] = [];
  for (const entry of entries) {
    const last = events.at(-1);
    if (last?.[0] && keyOf(last[0]) === keyOf(entry)) {
      last.push(entry);
    } else {
      events.push([entry]);
    }
  }
  return events;
}

export const sameEvent = (one: LoggedEvent, other: LoggedEvent): boolean =>
  JSON.stringify(one.map(cellsOf)) === JSON.stringify(other.map(cellsOf));

export function logAsCsv(events: LoggedEvent[]): string {
  return `${Papa.unparse([columns, ...events.flat().map(cellsOf)], { escapeFormulae: true })}\r\n`;
}

/** Each game's number in the log stands as its line, for the library's messages. */
export function logAsSource(events: LoggedEvent[]): Source {
  const rows = [[...columns], ...events.flat().map(cellsOf)].map(
    (cells, index): Row => [index, ...cells],
  );
  return { key: JSON.stringify(rows), name: "My log", sheets: [rows] };
}
