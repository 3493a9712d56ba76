import type { Core } from "kfactor/core";
import type { Values } from "kfactor/messages";
import { sheetIn } from "../online/google-sheet";
import { changed, type Fields, isTyped } from "./fields";

export interface Link {
  view: string;
  /** By their names in the link. */
  values: Values;
  /** Why nothing of it is used. */
  damage?: string;
  /** Fields that this page does not know. */
  unknown?: string[];
}

/** The page's own fields, for an event's labels. */
const labels = ["names", "title"];

/** US Chess's words. */
const speedNames: Values = { regular: "standard", quick: "rapid" };

/** What mail programs and social sites add to an address. */
const tracker = /[?&](utm_\w+|\w*clid|igsh(id)?|mc_\w+|_ga|_gl|si|ref(_src)?|[gw]braid)=[^&]*/gi;

/** A file view's fields stand under its name, as "history.rating". */
export function toFragment(values: Values, view: string): string {
  const prefix = isTyped(view) ? "" : `${view}.`;
  const pairs = Object.entries(values).map(([name, value]) => [prefix + name, value]);
  return `#${view}?${new URLSearchParams(pairs)}`;
}

/** "1", "W" and "Win" are all the button "win". */
function resultNamed(text: string, core: Core): string {
  const { results = [] } = core.ask<{ results: string[] }>("rounds", { results: text });
  const choice = core.catalogue.results
    .slice(0, 3)
    .find(({ spelling }) => spelling === results.join());
  return choice?.label.toLowerCase() ?? text;
}

function readFields(view: string, query: string, core: Core): Link {
  const link: Link = { view, values: {} };
  for (const [written, value] of new URLSearchParams(query)) {
    const name = written.toLowerCase();
    const option = core.catalogue.options.find(
      (known) => known.name === name.slice(name.indexOf(".") + 1),
    );
    const typed = value.trim().toLowerCase();
    const word =
      core.catalogue.systems.find(({ other_name }) => other_name === typed)?.name ??
      speedNames[typed] ??
      typed;
    if (labels.includes(name) || name === "ladder.method") {
      link.values[name] = value;
    } else if (name === "ladder.sheet") {
      const address = sheetIn(value);
      if (!address) {
        return { view, values: {}, damage: `“${value}” is not the address of a Google Sheet` };
      }
      link.values[name] = address;
    } else if (!option && value === "") {
      return { view, values: {}, damage: `it ends in an unknown field, “${name}”` };
    } else if (!option) {
      link.unknown = [...(link.unknown ?? []), name];
    } else if (option.kind === "choice" && word !== "" && !option.choices.includes(word)) {
      return { view, values: {}, damage: `“${value}” is no choice for “${option.label}”` };
    } else if (option.kind === "choice") {
      link.values[name] = word;
    } else if (option.kind !== "flag" || !["off", "0", "false", "no"].includes(word)) {
      link.values[name] = name === "result" ? resultNamed(value.replace(",", "."), core) : value;
    }
  }
  return link;
}

export function fromFragment(fragment: string, views: string[], core: Core): Link {
  const plain = fragment.replace(tracker, "");
  const [, written = "", query = ""] = /^#?([^?&]*)[?&]?(.*)$/s.exec(plain) ?? [];
  const view = written.toLowerCase() || "game";
  if (!views.includes(view)) {
    return { view: "game", values: {}, damage: `there is no view named “${written}”` };
  }
  try {
    decodeURIComponent(query);
  } catch {
    return { view, values: {}, damage: "it is cut off or garbled" };
  }
  return readFields(view, query, core);
}

/** Sorts a link's fields to their views. Those of release 1.0 hold the fields of every view. */
export function sheetsIn({ view, values }: Link, core: Core): Fields {
  let sheets: Fields = {};
  for (const [name, value] of Object.entries(values)) {
    const [field = "", owner] = name.split(".").reverse();
    const option = core.catalogue.options.find((known) => known.name === field);
    const commands = labels.includes(field) ? ["event"] : (option?.commands ?? []);
    const typed = ["game", "event"].filter((one) => commands.includes(one));
    for (const one of owner ? [owner] : typed.length > 0 ? typed : [view]) {
      sheets = changed(sheets, one === "norm" ? "event" : one, { [field]: value });
    }
  }
  // A rating alone makes no game of an event's link, and no event of a game's.
  const { game, event, ...files } = sheets;
  const asksEvent = view === "event" || view === "norm";
  return {
    ...files,
    ...(game && (view === "game" || game.opponent) ? { game } : {}),
    ...(event && (asksEvent || event.opponents) ? { event } : {}),
  };
}
