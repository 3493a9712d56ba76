import type { Core } from "kfactor/core";
import type { Source } from "kfactor/files/source";
import type { Failure, Values } from "kfactor/messages";
import { useMemo, useRef, useState } from "preact/hooks";
import { cancelled, Desk } from "../files/desk";
import { type Card, readCard } from "./card";
import { type Fields, replaced, valuesOf, withCard } from "./fields";
import type { Page } from "./use-page";

/** The file that each view shows and, under "ladder.players", its table of players. */
type Sources = Record<string, Source | undefined>;

export interface Files {
  desk: Desk;
  sources: Sources;
  card?: Partial<Card>;
  /** Why the last file was not opened. */
  refused?: { failure: Failure; view: string };
  open(source: Source): Promise<void>;
  refuse(errors: Failure[] | undefined): void;
  /** Puts a file in a slot, and leaves the view's settings as they are. */
  keep(slot: string, source: Source | undefined): void;
  /** Closes a view's file. Its settings and its table of players go with it. */
  close(view: string): void;
  /** Notes that the view shows its answer. */
  settle(view: string): void;
  /** Goes back to what the view last had an answer for; false if there is nowhere to go. */
  revert(view: string): boolean;
}

const takesPlayers = ["tournament", "ladder"];

/** Shows each file in the view that reads it. `hasLog` says whether History has one without a file. */
export function useFiles(core: Core, page: Page, hasLog: boolean): Files {
  const desk = useMemo(() => new Desk(core.module), [core]);
  const [sources, setSources] = useState<Sources>({});
  const [card, setCard] = useState<Partial<Card>>();
  const [refused, setRefused] = useState<Files["refused"]>();
  const settled = useRef<Record<string, { sources: Sources; values: Values } | undefined>>({});
  // A file takes time to read, and the user goes on meanwhile.
  const now = useRef({ page, sources, hasLog });
  now.current = { page, sources, hasLog };

  const put = (slots: Sources) => setSources((old) => ({ ...old, ...slots }));
  const slotsOf = (view: string, from: Sources = {}): Sources => ({
    [view]: from[view],
    [`${view}.players`]: from[`${view}.players`],
  });
  const isTaken = (view: string) =>
    now.current.sources[view] !== undefined || (view === "history" && now.current.hasLog);
  const show = (view: string, edit?: (fields: Fields) => Fields) =>
    view === now.current.page.view ? edit && page.edit(edit) : page.go(view, edit);
  const refuse = (errors: Failure[] | undefined) =>
    setRefused(
      errors?.[0] && errors !== cancelled.errors
        ? { failure: errors[0], view: now.current.page.view }
        : undefined,
    );

  // Settings made before any file was open are meant for the first.
  const place = (view: string, source: Source) => {
    const follows = isTaken(view);
    setRefused(undefined);
    put({ ...(follows ? slotsOf(view) : {}), [view]: source });
    show(view, follows ? (fields) => replaced(fields, view, {}) : undefined);
  };

  const fillEvent = async (source: Source) => {
    const { errors, ...read } = await readCard(desk, source, core.catalogue);
    refuse(errors);
    const { filled } = read;
    if (filled) {
      setCard(read);
      put({ event: source });
      show(now.current.page.view === "norm" ? "norm" : "event", (fields) =>
        withCard(fields, filled),
      );
    }
  };

  const open = async (source: Source) => {
    setRefused(undefined);
    const {
      commands = [],
      players,
      errors,
    } = await desk.run<{ commands: string[]; players: boolean }>({
      command: "commands",
      options: {},
      source,
    });
    const shown = now.current.page.view;
    const view = commands.includes(shown) ? shown : commands[0];
    if (view === "event") {
      await fillEvent(source);
    } else if (view !== undefined) {
      place(view, source);
    } else if (players) {
      const user = takesPlayers.includes(shown)
        ? shown
        : (takesPlayers.find(isTaken) ?? "tournament");
      put({ [`${user}.players`]: source });
      show(user);
    } else {
      refuse(errors);
    }
  };

  const close = (view: string) => {
    settled.current[view] = undefined;
    put(slotsOf(view));
    page.edit((fields) => replaced(fields, view, {}));
  };

  const snapshot = (view: string) => ({
    sources: slotsOf(view, now.current.sources),
    values: valuesOf(now.current.page.fields, view),
  });
  const revert = (view: string) => {
    const last = settled.current[view] ?? { sources: slotsOf(view), values: {} };
    const keyOf = ({ sources: slots, values }: typeof last) =>
      JSON.stringify([Object.values(slots).map((source) => source?.key), values]);
    put(last.sources);
    page.edit((fields) => replaced(fields, view, last.values));
    return keyOf(last) !== keyOf(snapshot(view));
  };
  const settle = (view: string) => {
    settled.current[view] = snapshot(view);
  };
  const keep = (slot: string, source: Source | undefined) => put({ [slot]: source });

  return { desk, sources, card, refused, open, refuse, keep, close, settle, revert };
}
