// What one tab shows. It owns no game and no event: it only says which of the store's are open.

import type { Core } from "kfactor/core";
import type { Values } from "kfactor/messages";
import { nextSheet } from "../people/carried";
import {
  eventsOf,
  isImported,
  isLogged,
  newEventId,
  peopleIn,
  unfinishedEvent,
} from "../people/model";
import type { Store } from "../people/store";
import { areSame, type Fields, shown } from "./fields";
import { fromFragment, type Link, sheetsIn } from "./link";
import { eventFields, normSpeed } from "./sheets";

export const exampleGame: Values = { rating: "1800", opponent: "1950", result: "win" };

const exampleEvent: Values = {
  rating: "1800",
  opponents: "1750, 1820, 1900, 1680, 1950",
  results: "1, ½, 0, 1, ½",
};

export interface OpenEvent {
  event: string;
  /** What the event is until it is first changed, and so stored. */
  seed: Values;
}

export interface OpenClub {
  id: string;
  pane?: string;
  /** The result or the player that is being edited. */
  item?: string;
}

export interface Tab extends OpenEvent, Pick<Link, "damage" | "unknown"> {
  /** Tells the entries of the browser's history that this visit made from those of another link. */
  id: number;
  view: string;
  /** Of the views of files. */
  fields: Fields;
  /** A link's game. It becomes the scratch pad when it is changed. */
  linkedGame?: Values;
  /** Whose log History shows; otherwise everybody's. */
  person?: string;
  /** What Ladder shows while it has no file. */
  club?: OpenClub;
}

export const blankEvent = (store: Store, person: string, core: Core, on?: Values): OpenEvent => ({
  event: newEventId(),
  seed: nextSheet(store, person, core, on),
});

export const keptEvent = (store: Store, event: string): OpenEvent => ({
  event,
  seed: { "@person": store.get(`event.${event}`)["@person"] ?? peopleIn(store)[0].id },
});

/** The event that is going on, or else the last one typed in, one not in the log, a new one, or the example. */
export function ownEvent(store: Store, core: Core): OpenEvent {
  const { last } = store.get("page");
  const events = eventsOf(store);
  const typed = events.filter((one) => !isImported(one));
  const own =
    unfinishedEvent(store, core) ??
    typed.find((one) => one.id === last) ??
    typed.findLast((one) => one.sheet["@person"] && !isLogged(one));
  const [{ id }] = peopleIn(store);
  if (own) {
    return keptEvent(store, own.id);
  }
  return events.length > 0
    ? blankEvent(store, id, core)
    : { event: newEventId(), seed: { ...exampleEvent, "@person": id } };
}

/** A bookmark of one's own event opens that event. Any other link's is nobody's. */
function linkedEvent(values: Values, view: string, store: Store, core: Core): OpenEvent {
  const own = eventsOf(store).findLast(
    (event) =>
      !isImported(event) &&
      event.sheet.opponents === values.opponents &&
      areSame(eventFields(store, event, view, core).inForce, values),
  );
  const { speed, ...others } = values;
  const seed = view === "norm" && speed ? { ...others, [normSpeed(values)]: speed } : values;
  return own ? keptEvent(store, own.id) : { event: newEventId(), seed };
}

/** A link's calculation is the same for everybody: nothing remembered is mixed into it. */
export function opened(views: string[], store: Store, core: Core): Tab {
  const { values, ...link } = fromFragment(location.hash, views, core);
  const tab = { ...link, id: Math.random() };
  if (link.damage) {
    return { ...tab, fields: {}, linkedGame: exampleGame, event: newEventId(), seed: exampleEvent };
  }
  const { game, event, ...fields } = sheetsIn({ ...link, values }, core);
  const resumes = location.hash.length <= 1 && unfinishedEvent(store, core);
  const { club } = store.get("page");
  const isBare = location.hash.length <= 1 || (link.view === "ladder" && !fields.ladder);
  return {
    ...tab,
    ...(event ? linkedEvent(event, link.view, store, core) : ownEvent(store, core)),
    view: resumes ? "event" : link.view,
    ...(club && isBare ? { view: "ladder", club: { id: club } } : {}),
    fields,
    linkedGame: game && !areSame(game, shown(store.get("game"))) ? game : undefined,
  };
}
