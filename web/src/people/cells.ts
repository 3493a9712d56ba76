// Between the fields of the Event view and the cells of an event's games.

import type { Core } from "kfactor/core";
import type { Values } from "kfactor/messages";
import { withChanges } from "../state/fields";
import { optionsFor, requestOf, systemNamed } from "../state/form";
import { listsOf, type Round, roundFields, roundsOf } from "../state/rounds";
import { type Entry, entryOf } from "./games";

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
export const notSettings = ["target", "rounds", "quick-rating", "earlier-games", ...roundFields];

/** The cells that all games of an event share. */
function sharedCells(values: Values): Partial<Entry> {
  const settings = Object.entries(values)
    .filter(([name, text]) => !(name in columnOf) && !notSettings.includes(name) && text !== "")
    .map(([name, text]) => (text === "on" ? name : `${name}=${text.replaceAll(";", ",")}`));
  const cells = Object.entries(columnOf).map(([name, column]) => [column, values[name] ?? ""]);
  return { ...Object.fromEntries(cells), settings: settings.join("; ") };
}

export function fieldsOf([head = entryOf({})]: Entry[]): Values {
  const settings = head.settings
    .split(";")
    .filter((item) => item.trim() !== "")
    .map((item) => {
      const [name = "", ...text] = item.split("=");
      return [name.trim(), text.length > 0 ? text.join("=") : "on"];
    });
  const cells = Object.entries(columnOf).map(([name, column]) => [name, head[column]]);
  const filled = cells.filter(([, text]) => text !== "");
  return { ...Object.fromEntries([...settings, ...filled]), system: head.system || "fide" };
}

/** Where the games differ in a cell, as an imported league's dates do, only the first changes. */
export function withFields(games: Entry[], values: Values): Entry[] {
  const before = sharedCells(fieldsOf(games));
  let next = games;
  for (const [column, text] of Object.entries(sharedCells(values)) as [keyof Entry, string][]) {
    const shared = games.every((game) => game[column] === games[0]?.[column]);
    if (text !== before[column]) {
      next = next.map((game, index) =>
        shared || index === 0 ? { ...game, [column]: text } : game,
      );
    }
  }
  return next;
}

export const roundOf = (game: Entry): Round => ({
  opponent: game.opponent_rating,
  result: game.result,
  name: game.opponent,
  colour: game.colour,
  rd: game.opponent_rd,
  title: game.opponent_title,
  federation: game.opponent_federation,
  quick: "",
  handicap: "",
});

export const cellsOf = (round: Round): Partial<Entry> => ({
  opponent_rating: ["bye", "?"].includes(round.opponent) ? "" : round.opponent,
  result: round.result,
  opponent: round.name,
  colour: round.colour,
  opponent_rd: round.rd,
  opponent_title: round.title,
  opponent_federation: round.federation,
});

/** Imported games, as if they had been typed in Event. */
export function asTyped(games: Entry[]): Values {
  const rounds = games.map((game) => ({
    ...roundOf(game),
    opponent: game.opponent_rating || (game.result.includes("bye") ? "bye" : "unrated"),
  }));
  return withChanges(fieldsOf(games), listsOf(rounds));
}

/** What is typed stays as it is, so that History finds the mistakes that Event finds. */
export function typedGames(values: Values, core: Core): Entry[] {
  const system = systemNamed(core, values.system);
  const request = requestOf(optionsFor(core, "event", system), values);
  const shared = sharedCells({
    speed: system.speeds[0] ?? "",
    ...request,
    ...(request.rating?.trim() === "0" ? { rating: "unrated" } : {}),
    title: values.title ?? "",
    system: system.name,
  });
  return roundsOf(core, values).map((round, index) => {
    const opponent = round.opponent || (round.result === "?" ? "" : "missing");
    const cells = cellsOf({
      ...round,
      opponent: /^(0|unrated)$/i.test(opponent) ? "" : opponent,
      result: round.result || "missing",
      rd: "opponent-rds" in request ? round.rd : "",
    });
    return entryOf({ ...shared, ...cells, round: String(index + 1) });
  });
}
