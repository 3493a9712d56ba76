// An event's rounds. The fields hold them as lists, so that a link and a paste can fill them.

import type { Core } from "kfactor/core";
import type { Values } from "kfactor/messages";
import type { Changes } from "./fields";
import { namesIn, namesText } from "./names";

export interface Round {
  opponent: string;
  result: string;
  name: string;
  colour: string;
  rd: string;
  title: string;
  federation: string;
  quick: string;
  handicap: string;
}

/** The lists that follow the rounds: the member of a round, the field, and what stands for none. */
const extraLists: [keyof Round, string, string][] = [
  ["colour", "colours", "?"],
  ["rd", "opponent-rds", "?"],
  ["title", "titles", "-"],
  ["federation", "federations", "?"],
  ["quick", "quick-opponents", "unrated"],
  ["handicap", "handicap", "0"],
];

export const roundFields = [
  "opponents",
  "results",
  "names",
  ...extraLists.map(([, field]) => field),
];

export function newRound(core: Core): Round {
  const result = core.catalogue.results.find(({ pending }) => pending)?.spelling ?? "";
  return {
    opponent: "",
    result,
    name: "",
    colour: "",
    rd: "",
    title: "",
    federation: "",
    quick: "",
    handicap: "",
  };
}

/** The text without what would make two items of it. */
export const asItem = (text: string): string =>
  text.trim().replace(/,/g, ".").replace(/[\s;]/g, "_");

function itemsOf(core: Core, opponents = "", results = "") {
  const items = core.ask<Record<string, string[]>>("rounds", { opponents, results });
  return [items.opponents ?? [], items.results ?? []] as const;
}

export function roundsOf(core: Core, values: Values): Round[] {
  const [opponents, results] = itemsOf(core, values.opponents, values.results);
  const items = extraLists.map(([, field]) =>
    values[field] ? itemsOf(core, values[field])[0] : [],
  );
  const length = Math.max(opponents.length, results.length);
  const names = namesIn(values.names);
  return Array.from({ length }, (_, index) => ({
    opponent: opponents[index] ?? "",
    result: results[index] ?? (results.length === 0 ? newRound(core).result : ""),
    name: names.length === opponents.length || names.length === length ? (names[index] ?? "") : "",
    ...(Object.fromEntries(
      extraLists.map(([key, , unknown], at) => {
        const item = items[at]?.[index] ?? "";
        return [key, item === unknown ? "" : item];
      }),
    ) as Omit<Round, "opponent" | "result" | "name">),
  }));
}

function extrasOf(rounds: Round[]): Changes {
  const list = (key: keyof Round, unknown: string) =>
    rounds.some((round) => round[key] !== "" && round[key] !== unknown)
      ? rounds.map((round) => round[key] || unknown).join(", ")
      : undefined;
  const lists = extraLists.map(([key, field, unknown]) => [field, list(key, unknown)]);
  return { names: namesText(rounds.map(({ name }) => name)), ...Object.fromEntries(lists) };
}

export function listsOf(rounds: Round[]): Changes {
  return {
    opponents: rounds.map(({ opponent }) => opponent).join(", "),
    results: rounds.map(({ result }) => result).join(", "),
    ...extrasOf(rounds),
  };
}

/**
 * When the list of opponents is typed over, names, colours and RDs stay with the opponents at
 * either end of it that are as they were.
 */
export function followingOpponents(core: Core, values: Values, typed: string): Changes {
  const [before] = itemsOf(core, values.opponents);
  const [after] = itemsOf(core, typed);
  const rounds = roundsOf(core, values);
  const shift = before.length - after.length;
  const differs = after.findIndex((opponent, index) => opponent !== before[index]);
  const kept = after.map((opponent, index) => {
    const from = differs < 0 || index < differs ? index : index + shift;
    const round = rounds[from] ?? newRound(core);
    if (before[from] === opponent && (index < differs || differs < 0 || from >= differs)) {
      return round;
    }
    // One rating that is corrected is still that round's.
    const corrected = shift === 0 && after.filter((other, at) => other !== before[at]).length === 1;
    return corrected ? round : newRound(core);
  });
  return { opponents: typed, ...extrasOf(kept) };
}
