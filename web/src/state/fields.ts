// A sheet holds the fields of a game, an event or a file. Settings of a system that was left stand
// in it as "uschess:games", and what is no field at all as "@person".

import type { Catalogue, Values } from "kfactor/messages";
import { roundFields } from "./rounds";

/** New text for some fields; undefined removes a field's text altogether. */
export type Changes = Record<string, string | undefined>;

/** The sheet of each view of files. */
export type Fields = Record<string, Values>;

export const isTyped = (view: string): boolean => ["game", "event", "norm"].includes(view);

/** What is true of a person on every list. */
export const personFields = ["birth-year", "federation", "held", "woman"];

const bounds = ["floor", "ceiling", "assume"];

/** A year of birth and a colour are the same under every system, and a floor is not. */
function belongsToSystem(name: string, catalogue: Catalogue): boolean {
  const option = catalogue.options.find((candidate) => candidate.name === name);
  const shared = [...personFields, ...roundFields, "pairing", "exempt", "teams"];
  return bounds.includes(name) || (option?.depends_on_system === true && !shared.includes(name));
}

export const filtered = (values: Values, keep: (name: string) => boolean): Values =>
  Object.fromEntries(Object.entries(values).filter(([name]) => keep(name)));

export const only = (values: Values, names: string[]): Values =>
  filtered(values, (name) => names.includes(name) && values[name] !== "");

export function withChanges(values: Values, changes: Changes): Values {
  const entries = Object.entries({ ...values, ...changes });
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

/** The changes that make one sheet of another. */
export function differences(from: Values, to: Values): Changes {
  const names = Object.keys({ ...from, ...to }).filter((name) => from[name] !== to[name]);
  return Object.fromEntries(names.map((name) => [name, to[name]]));
}

export const areSame = (one: Values, other: Values): boolean =>
  Object.keys(differences(one, other)).length === 0;

/** The fields of a sheet that are on show. */
export const shown = (sheet: Values): Values => filtered(sheet, (name) => !/[:@]/.test(name));

/** Of the values, those that mean something under the system. */
export function carriedTo(system: string, values: Values, catalogue: Catalogue): Values {
  const { inputs = [], speeds = [] } = catalogue.systems.find(({ name }) => name === system) ?? {};
  return filtered(values, (name) =>
    name === "speed"
      ? speeds.includes(values.speed ?? "")
      : !belongsToSystem(name, catalogue) || bounds.includes(name) || inputs.includes(name),
  );
}

/** Textbook Elo answers "Which K?" by FIDE's rules, so the two share the answers. */
const ownerOf = (name: string, system: string): string =>
  system === "elo" && ["games", "peak"].includes(name) ? "fide" : system;

/**
 * Sets the old system's settings aside. The new one gets its own back or, for a comparison, those of
 * the old one that it can use. `usual` is the system that an empty choice means.
 */
export function underSystem(
  sheet: Values,
  system: string,
  carry: boolean,
  catalogue: Catalogue,
  usual = catalogue.systems[0]?.name ?? "",
): Values {
  const [from, to] = [sheet.system || usual, system || usual];
  const changes: Changes = { system: system || undefined };
  const carried = carriedTo(to, sheet, catalogue);
  for (const { name } of catalogue.options) {
    const [left, entered] = [from, to].map((one) => `${ownerOf(name, one)}:${name}`);
    if (left && entered && left !== entered && belongsToSystem(name, catalogue)) {
      changes[left] = sheet[name];
      changes[name] = carry ? carried[name] : sheet[entered];
      changes[entered] = undefined;
    }
  }
  return withChanges(sheet, changes);
}

export const valuesOf = (fields: Fields, view: string): Values => shown(fields[view] ?? {});

/** A file view's fields, in place of all that it had. */
export const replaced = (fields: Fields, view: string, values: Values): Fields => ({
  ...fields,
  [view]: values,
});

export const changed = (fields: Fields, view: string, changes: Changes): Fields =>
  replaced(fields, view, withChanges(fields[view] ?? {}, changes));
