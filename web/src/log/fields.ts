// Between the fields of the Event view and the cells of a logged event.

import type { Values } from "kfactor/messages";
import type { EventReport } from "kfactor/reports";
import { type Round, roundFields } from "../state/rounds";
import { type Entry, headOf, type LoggedEvent } from "./events";

/** The fields that have a column of their own. The others go into `settings`. */
const columnOf: Record<string, keyof Entry> = {
  title: "event",
  date: "date",
  "last-day": "last_day",
  period: "period",
  system: "system",
  speed: "speed",
  rating: "rating",
  k: "k",
  "birth-year": "birth_year",
};

/** Fields that are no fact of the rated event, or that are kept game by game. */
export const notSettings = ["target", "rounds", "quick-rating", ...roundFields];

/** The cells that all games of an event share. */
function sharedCells(values: Values): Partial<Entry> {
  const settings = Object.entries(values)
    .filter(([name, text]) => !(name in columnOf) && !notSettings.includes(name) && text !== "")
    .map(([name, text]) => (text === "on" ? name : `${name}=${text.replaceAll(";", ",")}`));
  const cells = Object.entries(columnOf).map(([name, column]) => [column, values[name] ?? ""]);
  return { ...Object.fromEntries(cells), settings: settings.join("; ") };
}

export function fieldsOf(event: LoggedEvent): Values {
  const head = headOf(event);
  const settings = head.settings
    .split(";")
    .filter((item) => item.trim() !== "")
    .map((item) => {
      const [name = "", ...text] = item.split("=");
      return [name.trim(), text.length > 0 ? text.join("=") : "on"];
    });
  const cells = Object.entries(columnOf).map(([name, column]) => [name, head[column]]);
  return { ...Object.fromEntries([...settings, ...cells]), system: head.system || "fide" };
}

/** Where the games differ in a cell, as an imported league's dates do, only the first changes. */
export function withFields(event: LoggedEvent, values: Values): LoggedEvent {
  const before = sharedCells(fieldsOf(event));
  let { games } = event;
  for (const [column, text] of Object.entries(sharedCells(values)) as [keyof Entry, string][]) {
    const shared = games.every((game) => game[column] === games[0]?.[column]);
    if (text !== before[column]) {
      games = games.map((game, index) =>
        shared || index === 0 ? { ...game, [column]: text } : game,
      );
    }
  }
  return { ...event, games };
}

/** `request` holds the fields that gave the report. Ratings stay as typed, with their marks. */
export function gamesOf(report: EventReport, request: Values, rounds: Round[]): Entry[] {
  const { system, date, speed } = report;
  const shared = sharedCells({ ...request, system, date, speed: speed ?? "" });
  return report.games.slice(0, rounds.length).map((game, index) => ({
    ...(shared as Entry),
    rating: report.rating === null ? "unrated" : (request.rating ?? ""),
    round: String(index + 1),
    colour: game.colour ?? rounds[index]?.colour ?? "",
    opponent: game.opponent_name ?? "",
    opponent_rating: /[1-9]/.test(rounds[index]?.opponent ?? "")
      ? (rounds[index]?.opponent ?? "")
      : "",
    opponent_title: game.opponent_title ?? "",
    opponent_federation: game.opponent_federation ?? "",
    opponent_rd: String(game.opponent_rd ?? ""),
    result: game.result,
  }));
}
