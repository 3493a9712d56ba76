import type { Core } from "kfactor/core";
import { refusal } from "kfactor/files/refusal";
import { filesOf, type OneFile, type Source } from "kfactor/files/source";
import type { Failure, Values } from "kfactor/messages";
import { useMemo, useRef, useState } from "preact/hooks";
import { cancelled, Desk } from "../files/desk";
import { isVersionOf, together } from "../files/protocol";
import { type Card, readCard } from "./card";
import { changed, type Fields, replaced, valuesOf } from "./fields";
import type { Page } from "./use-page";

/** The file that each view shows and, under "ladder.players", its table of players. */
type Sources = Record<string, Source | undefined>;

export interface Files {
  desk: Desk;
  sources: Sources;
  card?: Partial<Card>;
  /** Why the last file was not opened. */
  refused?: { failure: Failure; view: string };
  /** Several files are for History, and one of them may be a table of players. */
  open(...files: OneFile[]): Promise<void>;
  /** Adds to the files that History has. */
  add(...files: OneFile[]): Promise<void>;
  /** Gives a view another file, with these settings, and leaves the user in the view that is shown. */
  replace(view: string, source: Source, values: Values): void;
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

const poolViews = ["tournament", "ladder"];

export function playersOf({ sources }: Files, view: string): OneFile | undefined {
  const table = sources[`${view}.players`];
  return table && filesOf(table)[0];
}

/** Shows each file in the view that reads it. `hasLog` says whether History has one without a file. */
export function useFiles(core: Core, page: Page, hasLog: () => boolean): Files {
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
    now.current.sources[view] !== undefined ||
    now.current.page.fields[view]?.sheet !== undefined ||
    (view === "history" && now.current.hasLog());
  const show = (view: string, edit?: (fields: Fields) => Fields) =>
    view === now.current.page.view ? edit && page.edit(edit) : page.go(view, edit);
  const refuse = (errors: Failure[] | undefined) =>
    setRefused(
      errors?.[0] && errors !== cancelled.errors
        ? { failure: errors[0], view: now.current.page.view }
        : undefined,
    );

  // Settings made before any file was open are meant for the first. A corrected file keeps its own.
  const vacate = (view: string, source: Source) => {
    const follows = isTaken(view) && !isVersionOf(source, now.current.sources[view]);
    setRefused(undefined);
    put({ ...(follows ? slotsOf(view) : {}), [view]: source });
    return follows ? (fields: Fields) => replaced(fields, view, {}) : undefined;
  };
  const place = (view: string, source: Source) => show(view, vacate(view, source));
  const replace = (view: string, source: Source, values: Values) => {
    const clear = vacate(view, source);
    page.edit((fields) => changed(clear?.(fields) ?? fields, view, values));
  };

  const fillEvent = async (source: Source) => {
    const { errors, ...read } = await readCard(desk, source, core.catalogue);
    refuse(errors);
    const { filled } = read;
    if (filled) {
      setCard(read);
      put({ event: source });
      now.current.page.openCard(filled, now.current.page.view === "norm" ? "norm" : "event");
    }
  };

  const usesOf = (source: Source) =>
    desk.run<{ commands: string[]; players: boolean }>({
      command: "commands",
      options: {},
      source,
    });

  const openOne = async (source: Source) => {
    const { commands = [], players, errors } = await usesOf(source);
    const shown = now.current.page.view;
    const view = commands.includes(shown) ? shown : commands[0];
    if (view === "event") {
      await fillEvent(source);
    } else if (view !== undefined) {
      place(view, source);
    } else if (players) {
      const user = [...poolViews, "history"].includes(shown)
        ? shown
        : (poolViews.find(isTaken) ?? "tournament");
      put({ [`${user}.players`]: source });
      show(user);
    } else {
      refuse(errors);
    }
  };

  /** Nothing changes unless History can use every one. */
  const gather = async (files: OneFile[], use: (games: OneFile[]) => void) => {
    const games: OneFile[] = [];
    let table: OneFile | undefined;
    for (const file of files) {
      const { commands = [], players, errors } = await usesOf(file);
      if (commands.includes("history")) {
        games.push(file);
      } else if (players && !table) {
        table = file;
      } else {
        const what = players ? "This is a second table of players." : "History cannot read this.";
        return refuse(errors ?? refusal(file.name, what, "Leave it out, or open it alone.").errors);
      }
    }
    use(games);
    put(table ? { "history.players": table } : {});
  };

  const open = async (...files: OneFile[]) => {
    setRefused(undefined);
    if (files.length === 1) {
      await openOne(together(files));
    } else if (poolViews.includes(now.current.page.view)) {
      refuse(refusal("", "Only History takes several files at once.", "Drop just one.").errors);
    } else {
      await gather(files, (games) => place("history", together(games)));
    }
  };

  const add = (...files: OneFile[]) => {
    setRefused(undefined);
    return gather(files, (games) => {
      const { history } = now.current.sources;
      if (games.length > 0) {
        put({ history: together([...(history ? filesOf(history) : []), ...games]) });
      }
    });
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

  return { desk, sources, card, refused, open, add, replace, refuse, keep, close, settle, revert };
}
