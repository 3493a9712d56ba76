// The fields between visits. They are a convenience, so a browser that keeps nothing is no fault.

import type { Fields } from "./fields";

/** All that one tab shows, but for its files. */
export interface Visit {
  /** Tells the entries of the browser's history that this visit made from those of another link. */
  id: number;
  view: string;
  fields: Fields;
  /** It began with somebody else's link, so the player's own fields are not written over. */
  borrowed: boolean;
}

const key = "kfactor.fields";

function isFields(value: Partial<Fields> | null | undefined): value is Fields {
  const isValues = (values: object) =>
    Object.values(values).every((text) => typeof text === "string");
  return (
    Array.isArray(value?.fromCard) &&
    value.shelves instanceof Object &&
    Object.values(value.scopes ?? [[0]]).every(isValues)
  );
}

function read(storage: () => Storage): Visit | undefined {
  try {
    const visit = JSON.parse(storage().getItem(key) ?? "");
    return isFields(visit.fields) ? visit : undefined;
  } catch {
    return undefined;
  }
}

function write(storage: () => Storage, value: Partial<Visit>): void {
  try {
    storage().setItem(key, JSON.stringify(value));
  } catch {
    // The address still holds the calculation.
  }
}

/** The player, their game and their unfinished event, as they last left them in any tab. */
export const ownFields = (): Fields | undefined => read(() => localStorage)?.fields;

export function keepOwnFields({
  scopes: { me = {}, game = {}, event = {} },
  fromCard,
}: Fields): void {
  write(() => localStorage, { fields: { scopes: { me, game, event }, shelves: {}, fromCard } });
}

/** What this tab showed before it was reloaded. */
export const lastVisit = (): Visit | undefined => read(() => sessionStorage);

export const keepVisit = (visit: Visit): void => write(() => sessionStorage, visit);
