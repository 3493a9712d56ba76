// Whose each field is. A field goes when its owner does: the system, the event or the file.

import type { Catalogue, Values } from "kfactor/messages";

/** New text for some fields; undefined removes a field's text altogether. */
export type Changes = Record<string, string | undefined>;

export interface Fields {
  /** By view, and under "me" those that Game and Event share. */
  scopes: Record<string, Values>;
  /** The settings of systems that were left, for a user who goes back to one. */
  shelves: Record<string, Record<string, Values>>;
  /** Those of "me" that a card filled, and nobody has typed over. */
  fromCard: string[];
}

/** What is true of the player, whichever game or event is rated. */
const personal = [
  "rating",
  "system",
  "birth-year",
  "k",
  "games",
  "peak",
  "speed",
  "rd",
  "volatility",
  "tau",
  "past",
  "age",
  "fide-rating",
  "cfc-rating",
  "floor",
  "ceiling",
  "index",
  "quick-rating",
  "federation",
  "held",
  "woman",
];

export const isTyped = (view: string): boolean => ["game", "event", "norm"].includes(view);

/** Event and Norm are two questions about the same rounds. */
const ownScope = (view: string): string => (view === "norm" ? "event" : view);

export const scopeOf = (view: string, name: string): string =>
  isTyped(view) && personal.includes(name) ? "me" : ownScope(view);

/** What only a title norm asks. */
export const normFields = [
  "federation",
  "held",
  "woman",
  "titles",
  "federations",
  "pairing",
  "exempt",
];

/** A year of birth and a colour are the same under every system, and a floor is not. */
function belongsToSystem(name: string, catalogue: Catalogue): boolean {
  const option = catalogue.options.find((candidate) => candidate.name === name);
  return (
    ["floor", "ceiling", "assume"].includes(name) ||
    (option?.depends_on_system === true && !["birth-year", "colours", ...normFields].includes(name))
  );
}

export const filtered = (values: Values, keep: (name: string) => boolean): Values =>
  Object.fromEntries(Object.entries(values).filter(([name]) => keep(name)));

export function withChanges(values: Values, changes: Changes): Values {
  const entries = Object.entries({ ...values, ...changes });
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

export const valuesOf = ({ scopes }: Fields, view: string): Values =>
  isTyped(view) ? { ...scopes.me, ...scopes[ownScope(view)] } : (scopes[view] ?? {});

export const withScope = (fields: Fields, scope: string, values: Values): Fields => ({
  ...fields,
  scopes: { ...fields.scopes, [scope]: values },
});

export function changed(fields: Fields, view: string, changes: Changes): Fields {
  let next = {
    ...fields,
    fromCard: fields.fromCard.filter((name) => !isTyped(view) || !(name in changes)),
  };
  for (const [name, value] of Object.entries(changes)) {
    const scope = scopeOf(view, name);
    next = withScope(next, scope, withChanges(next.scopes[scope] ?? {}, { [name]: value }));
  }
  return next;
}

/** Of the values, those that mean something under the system. */
export function carriedTo(system: string, values: Values, catalogue: Catalogue): Values {
  const { inputs = [], speeds = [] } = catalogue.systems.find(({ name }) => name === system) ?? {};
  const needsSystem = (name: string) =>
    belongsToSystem(name, catalogue) && !["floor", "ceiling", "assume"].includes(name);
  return filtered(values, (name) =>
    name === "speed"
      ? speeds.includes(values.speed ?? "")
      : !needsSystem(name) || inputs.includes(name),
  );
}

/**
 * Puts the old system's settings on its shelf. The new one gets its own back or, for a comparison,
 * those of the old one that it can use.
 */
export function underSystem(
  fields: Fields,
  view: string,
  system: string,
  carry: boolean,
  catalogue: Catalogue,
): Fields {
  const shelfOf = (name = "") =>
    isTyped(view) || view === "ladder" // there no file chooses the system
      ? `${isTyped(view) ? "me" : view} ${name || catalogue.systems[0]?.name}`
      : `${view} ${name}`;
  const [from, to] = [shelfOf(valuesOf(fields, view).system), shelfOf(system)];
  if (from === to) {
    return isTyped(view) ? fields : changed(fields, view, { system: system || undefined });
  }
  const shelf: Record<string, Values> = {};
  let next = fields;
  for (const scope of isTyped(view) ? ["me", "game", "event"] : [view]) {
    const values = fields.scopes[scope] ?? {};
    shelf[scope] = filtered(values, (name) => belongsToSystem(name, catalogue));
    const rest = filtered(values, (name) => !belongsToSystem(name, catalogue));
    next = withScope(
      next,
      scope,
      carry ? carriedTo(system, values, catalogue) : { ...rest, ...fields.shelves[to]?.[scope] },
    );
  }
  next = { ...next, shelves: { ...fields.shelves, [from]: shelf } };
  return changed(next, view, { system: system || undefined });
}

/** A file view's fields, in place of all that it had. */
export function replaced(fields: Fields, view: string, values: Values): Fields {
  const shelves = Object.entries(fields.shelves).filter(([key]) => !key.startsWith(`${view} `));
  return withScope({ ...fields, shelves: Object.fromEntries(shelves) }, view, values);
}

/** The player stays, but for a K that the last card stated. */
export function withNewEvent(fields: Fields): Fields {
  const shelves = Object.entries(fields.shelves).map(([key, shelf]) => [
    key,
    { ...shelf, event: {} },
  ]);
  const next = withScope({ ...fields, shelves: Object.fromEntries(shelves) }, "event", {});
  return fields.fromCard.includes("k") ? changed(next, "event", { k: undefined }) : next;
}

/** A card may be anybody's, so only the facts that the user typed of themselves outlast it. */
export function withCard(fields: Fields, card: Values): Fields {
  const me = filtered(
    fields.scopes.me ?? {},
    (name) =>
      ["birth-year", "federation", "held", "woman"].includes(name) &&
      !fields.fromCard.includes(name),
  );
  const game = filtered(
    fields.scopes.game ?? {},
    (name) => name === "opponent" || name === "result",
  );
  const cleared = { ...replaced(fields, "me", me), fromCard: [] };
  const next = changed(withScope(withScope(cleared, "event", {}), "game", game), "event", card);
  return { ...next, fromCard: Object.keys(card).filter((name) => personal.includes(name)) };
}
