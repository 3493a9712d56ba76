import type { Core } from "kfactor/core";
import type { Values } from "kfactor/messages";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { placeCard } from "../people/cards";
import type { Carried } from "../people/carried";
import { isGuest, type KeptEvent, peopleIn } from "../people/model";
import type { Store } from "../people/store";
import {
  type Changes,
  changed,
  differences,
  type Fields,
  isTyped,
  replaced,
  shown,
  underSystem,
  valuesOf,
  withChanges,
} from "./fields";
import { toFragment } from "./link";
import { eventFields, eventPatch, normSpeed } from "./sheets";
import { exampleGame, keptEvent, type OpenEvent, opened, ownEvent, type Tab } from "./tab";

type Edit = (fields: Fields) => Fields;

export interface Page extends Tab {
  /** The fields of the view that is shown, and those that its answer and its link come from. */
  values: Values;
  inForce: Values;
  carried?: Carried;
  /** The event of Event and Norm, and who gets the next. */
  open: KeptEvent;
  usualPerson(): string;
  /** `action` names the change for Undo. */
  change(changes: Changes, action?: string): void;
  chooseSystem(name: string, carry?: boolean): void;
  edit(edit: Edit): void;
  /** Shows a view, as a step that Back takes back. What was typed stays. */
  go(view: string, edit?: Edit): void;
  openEvent(event: OpenEvent, view?: string): void;
  openCard(card: Values, view: string): void;
  choosePerson(person: string | undefined): void;
  showClub(club: Tab["club"]): void;
  returnToOwn(): void;
}

/** Keeps the address and its entry in the browser's history in step, and returns how to stop. */
function showInAddress(tab: Tab, fragment: string): () => void {
  const write = () => {
    try {
      history.replaceState({ ...tab, unknown: undefined }, "", fragment);
    } catch {
      // Browsers ration these calls, by throwing or by ignoring them. The timer tries again.
    }
    if (location.hash === fragment) {
      clearInterval(timer);
    }
  };
  const timer = setInterval(write, 1000);
  write();
  return () => clearInterval(timer);
}

const tabIn = (state: Partial<Tab> | null): Tab | undefined =>
  state?.seed ? (state as Tab) : undefined;

/** Back changes the view, the event or the chosen player, and leaves what was typed. */
function returnedTo(step: Tab, now: Tab): Tab {
  const player = step.view === "tournament" ? { player: step.fields.tournament?.player } : {};
  return step.id === now.id
    ? { ...step, linkedGame: now.linkedGame, fields: changed(now.fields, "tournament", player) }
    : step;
}

/** The view and its fields, kept in step with the address, the history and the store. */
export function usePage(views: string[], store: Store, core: Core): Page {
  const [tab, setTab] = useState(() => tabIn(history.state) ?? opened(views, store, core));
  // A file takes time to read, and two changes may come before the page is drawn again.
  const latest = useRef(tab);
  const set = (next: Tab) => {
    latest.current = next;
    setTab(next);
  };
  const update = (changes: Partial<Tab>) =>
    set({ ...latest.current, damage: undefined, unknown: undefined, ...changes });
  const step = (changes: Partial<Tab>) => {
    history.pushState(history.state, "");
    update(changes);
  };

  // Not after the first paint, which a quick Back can come before.
  useLayoutEffect(() => {
    const follow = ({ state }: PopStateEvent) => {
      const entry = tabIn(state);
      set(entry ? returnedTo(entry, latest.current) : opened(views, store, core));
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [views, store, core]);

  const eventOf = ({ event, seed } = latest.current): KeptEvent => {
    const sheet = store.get(`event.${event}`);
    return { id: event, sheet: store.has(`event.${event}`) && !sheet["@games"] ? sheet : seed };
  };
  const gameOf = ({ linkedGame } = latest.current): Values =>
    linkedGame ?? (store.has("game") ? store.get("game") : exampleGame);

  const { view } = tab;
  const plain = view === "game" ? shown(gameOf(tab)) : valuesOf(tab.fields, view);
  const fields =
    isTyped(view) && view !== "game"
      ? eventFields(store, eventOf(tab), view, core)
      : { values: plain, inForce: plain };
  const fragment = toFragment(fields.inForce, view);
  useLayoutEffect(() => (tab.damage ? undefined : showInAddress(tab, fragment)), [tab, fragment]);

  const edit = (act: Edit) => update({ fields: act(latest.current.fields) });
  const reopen = () => {
    const { event, seed } = latest.current;
    return () => update({ event, seed });
  };
  const change = (changes: Changes, action?: string) => {
    if (!isTyped(view)) {
      edit((old) => changed(old, view, changes));
    } else if (view === "game") {
      const whole = differences(store.get("game"), withChanges(gameOf(), changes));
      update({ linkedGame: undefined });
      store.apply({ game: whole, page: { last: undefined } }, "change");
    } else {
      if (store.get(`event.${latest.current.event}`)["@games"]) {
        update({ event: `${latest.current.event}_${Date.now()}` }); // an import has taken its place
      }
      const event = eventOf();
      const { speed, ...others } = changes;
      const meant =
        view === "norm" && "speed" in changes
          ? { ...others, [normSpeed(event.sheet)]: speed }
          : changes;
      update({});
      store.apply(eventPatch(store, event, meant), action ?? "change to the event", reopen());
    }
  };
  const chooseSystem = (name: string, carry = false) => {
    if (isTyped(view)) {
      const sheet = view === "game" ? gameOf() : eventOf().sheet;
      change(differences(sheet, underSystem(sheet, name, carry, core.catalogue)));
    } else {
      const usual = view === "ladder" ? undefined : ""; // elsewhere the file chooses
      edit((old) =>
        replaced(old, view, underSystem(old[view] ?? {}, name, carry, core.catalogue, usual)),
      );
    }
  };
  // A card that was only looked at leaves nothing on the user's next event.
  const usualPerson = () => {
    const hosts = peopleIn(store).filter(({ id }) => !isGuest(store, id));
    const wanted = eventOf().sheet["@person"];
    return (hosts.find(({ id }) => id === wanted) ?? hosts[0] ?? peopleIn(store)[0]).id;
  };

  return {
    ...tab,
    ...fields,
    open: eventOf(tab),
    usualPerson,
    change,
    chooseSystem,
    edit,
    go: (next, act = (same) => same) => step({ view: next, fields: act(latest.current.fields) }),
    openEvent: (event, next = view) => step({ ...event, view: next }),
    openCard: (card, next) => {
      const { id, patch } = placeCard(store, card, usualPerson(), core);
      store.apply(patch, "card", reopen());
      step({ ...keptEvent(store, id), view: next });
    },
    choosePerson: (person) => update({ person }),
    showClub: (club) => step({ club }),
    returnToOwn: () => {
      const own = ownEvent(store, core);
      step({ ...own, id: Math.random(), linkedGame: undefined });
    },
  };
}
