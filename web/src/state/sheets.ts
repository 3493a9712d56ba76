// The fields of an event as Event and Norm show them, and where a change to each belongs.

import type { Core } from "kfactor/core";
import type { Values } from "kfactor/messages";
import { type Carried, carriedInto } from "../people/carried";
import { type KeptEvent, typedIn } from "../people/model";
import type { Patch, Store } from "../people/store";
import { type Changes, personFields, withChanges } from "./fields";

/** A norm is FIDE's, whichever system rates the event. */
export const normSpeed = ({ system }: Values): string =>
  system === "fide" ? "speed" : "fide:speed";

export interface EventFields {
  values: Values;
  /** The same, but that the log stands in for a field that was emptied. */
  inForce: Values;
  carried: Carried;
}

export function eventFields(store: Store, event: KeptEvent, view: string, core: Core): EventFields {
  const typed = typedIn(store, event.sheet);
  if (view === "norm") {
    const values = withChanges(typed, { speed: event.sheet[normSpeed(typed)] });
    return { values, inForce: values, carried: { values: {} } };
  }
  const carried = carriedInto(store, event, typed, core);
  return {
    values: { ...carried.values, ...typed },
    inForce: { ...typed, ...carried.values },
    carried,
  };
}

/** An event that is not stored yet is stored whole. What is true of its person goes to them. */
export function eventPatch(store: Store, { id, sheet }: KeptEvent, changes: Changes): Patch {
  const person = sheet["@person"];
  const own: Changes = store.has(`event.${id}`) ? {} : { ...sheet, "@made": String(Date.now()) };
  const facts: Changes = {};
  for (const [name, text] of Object.entries(changes)) {
    const isFact = person !== undefined && personFields.includes(name);
    own[name] = isFact ? undefined : text;
    if (isFact) {
      facts[name] = text;
    }
  }
  return { [`event.${id}`]: own, [`person.${person}`]: facts, page: { last: id } };
}
