// What a person's earlier events on a list mean for the next.

import type { Core } from "kfactor/core";
import type { Reply, Reported, Values } from "kfactor/messages";
import type { HistoryReport } from "kfactor/reports";
import { carriedTo, filtered, only } from "../state/fields";
import { systemNamed } from "../state/form";
import { eventsOf, inOrder, isImported, isLogged, type KeptEvent, listOf, today } from "./model";
import type { Store } from "./store";
import { sheetOf, stateOf, tableOf } from "./table";

export interface Carried {
  values: Values;
  /** The earlier events have a mistake, so that nothing follows from them. */
  isBroken?: boolean;
}

/** A site shows its own ratings, so only the latest of its games matter. */
const recentGames = 300;

function earlierThan(store: Store, event: KeptEvent, core: Core): KeptEvent[] {
  const dated = { ...event, sheet: { ...event.sheet, date: event.sheet.date || today() } };
  const list = listOf(event.sheet, core);
  return eventsOf(store, event.sheet["@person"] ?? "nobody").filter(
    (other) =>
      other.id !== event.id &&
      isLogged(other) &&
      (inOrder(other, dated) < 0 || (isImported(other) && other.sheet.date?.includes(" "))) &&
      (other.sheet.date ?? "").slice(0, 10) <= dated.sheet.date &&
      listOf(other.sheet, core) === list,
  );
}

function rated(store: Store, events: KeptEvent[], until: string, core: Core): Carried {
  let games = 0;
  const isFollowed = events.every(({ sheet }) => "@followed" in sheet);
  const cut = events.findLastIndex(({ sheet }) => {
    games += Number(sheet["@count"]);
    return isFollowed && games > recentGames;
  });
  const sheets = [sheetOf(tableOf(store, events.slice(Math.max(cut, 0)), core, false))];
  try {
    const opened = core.send({ command: "open_table", name: "My log", add: false, sheets });
    const { report } = core.ask<Reported<HistoryReport>>(
      "history",
      { until },
      { parts: ["report"], file: true },
    );
    if ((opened as Reply<object>).errors || !report || report.problems.length > 0) {
      return { values: {}, isBroken: true };
    }
    const known = Object.entries(report.next_event).filter(([, value]) => value !== null);
    const values = known.map(([name, value]) => [name.replaceAll("_", "-"), String(value)]);
    return { values: { rating: "unrated", ...Object.fromEntries(values) } };
  } catch {
    return { values: {}, isBroken: true };
  }
}

let remembered: { key: string; carried: Carried } | undefined;

/** The options that the log gives the event, but for those that `typed` outdates. */
export function carriedInto(store: Store, event: KeptEvent, typed: Values, core: Core): Carried {
  const events = earlierThan(store, event, core);
  const until = typed.date || today();
  if (events.length === 0 || !/^\d{4}-\d\d-\d\d$/.test(until)) {
    return { values: {} };
  }
  const key = `${until} ${stateOf(store, events)}`;
  if (remembered?.key !== key) {
    remembered = { key, carried: rated(store, events, until, core) };
  }
  const { values, isBroken } = remembered.carried;
  const isRated = /[1-9]/.test(typed.rating ?? "");
  const outdated = [
    ...Object.keys(only(typed, Object.keys(values))),
    ...(typed.games || typed.peak ? ["k"] : []),
    ...(isRated && values.rating === "unrated" ? ["earlier-games"] : []),
  ];
  const usable = carriedTo(systemNamed(core, typed.system).name, values, core.catalogue);
  return { values: filtered(usable, (name) => !outdated.includes(name)), isBroken };
}

/** What a list starts from. */
const listFields = [
  ...["rating", "k", "games", "peak", "rd", "volatility", "tau", "index", "past", "age"],
  ...["fide-rating", "cfc-rating", "floor", "ceiling", "quick-rating"],
];

/**
 * The sheet that a person's next event starts as: on the list `on`, or else on that of their latest.
 * Until the list has a log to go by, its figures are those typed last.
 */
export function nextSheet(store: Store, person: string, core: Core, on?: Values): Values {
  const events = eventsOf(store, person).filter(({ sheet }) => !sheet.variant);
  const list = only(on ?? events.at(-1)?.sheet ?? {}, ["system", "speed"]);
  const onList = events.filter(({ sheet }) => listOf(sheet, core) === listOf(list, core));
  const { sheet = {} } = onList.at(-1) ?? {};
  const card: Values = JSON.parse(sheet["@card"] ?? "{}");
  // No game changes these, and a log holds them for one event only.
  const names = onList.some(isLogged) ? ["tau", "floor", "ceiling"] : listFields;
  const figures = filtered(only(sheet, names), (name) => name !== "k" || sheet.k !== card.k);
  return { ...figures, ...list, "@person": person };
}
