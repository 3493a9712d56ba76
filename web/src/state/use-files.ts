import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Core } from "../core/core";
import type { Failure, Reported, Values } from "../core/messages";
import { type CardReport, type GameRow, typedOpponent } from "../core/reports";
import type { View } from "../core/view";
import { Desk } from "../files/desk";
import { shapeOf } from "../files/opening";
import { type Source, sourceOf } from "../files/protocol";
import type { LinkState } from "./use-link";

export interface Card {
  notes: View["notes"];
  /** The fields as the card filled them. Its notes hold only while these do. */
  filled: Record<string, string | undefined>;
}

export interface Files {
  desk: Desk;
  /** The file that each view shows. */
  sources: Record<string, Source | undefined>;
  card?: Card;
  failure?: Failure;
  open(source: Source): Promise<void>;
  keep(slot: string, source: Source | undefined): void;
}

export const pasted = (text: string): Source => sourceOf("The pasted text", new Blob([text]));

function fieldsFrom(report: CardReport): Card["filled"] {
  const list = (item: (game: GameRow) => unknown, separator: string) =>
    report.games.map(item).join(separator);
  const cleared = ["games", "peak", "target", "floor", "ceiling"].map((name) => [name, undefined]);
  return {
    ...Object.fromEntries(cleared),
    system: report.system,
    rating: String(report.rating ?? "unrated"),
    k: report.stated_k?.toString(),
    "birth-year": report.birth_year?.toString(),
    date: report.date,
    speed: report.speed ?? undefined,
    opponents: list((game) => typedOpponent(game) || 0, ", "),
    results: list((game) => game.result, ", "),
    names: list((game) => game.opponent_name?.replaceAll("|", "/"), "|"),
    title: report.title ?? undefined,
  };
}

/** Whether a paste is a document, rather than text for the field it lands in. */
function isDocument(text: string, target: EventTarget | null, core: Core): boolean {
  if (
    !(target instanceof Element) ||
    !target.matches("input, textarea") ||
    target.matches(".paste")
  ) {
    return text.trim() !== "";
  }
  return text.includes("\n") && shapeOf(core, text).kind !== "delimited";
}

/** Takes files and pastes anywhere on the page, and shows each in the view that reads it. */
export function useFiles(core: Core, link: LinkState): Files {
  const desk = useMemo(() => new Desk(core.module), [core]);
  const [sources, setSources] = useState<Files["sources"]>({});
  const [card, setCard] = useState<Card>();
  const [failure, setFailure] = useState<Failure>();
  const keep = (slot: string, source: Source | undefined) =>
    setSources((old) => ({ ...old, [slot]: source }));

  const fillEvent = async (source: Source) => {
    const read = (options: Values) =>
      desk.run<Reported<CardReport>>({ command: "event", options, source });
    const first = await read({});
    const lacksRating = first.errors?.[0]?.option === "rating";
    const { report, view, errors } = lacksRating ? await read({ rating: "unrated" }) : first;
    setFailure(errors?.[0]);
    if (report && view) {
      const filled = fieldsFrom(report);
      setCard({ notes: view.notes, filled });
      link.change({ ...filled, ...(lacksRating ? { rating: "" } : {}) }, "event");
    }
  };

  const open = async (source: Source) => {
    setFailure(undefined);
    const { commands = [], errors } = await desk.run<{ commands: string[] }>({
      command: "commands",
      options: {},
      source,
    });
    // A table of unknown columns stays in a view that lets the user name them.
    const namesColumns = core.catalogue.options.some(
      ({ name, commands: views }) => name === "columns" && views.includes(link.view),
    );
    const view = commands.includes(link.view) || (errors && namesColumns) ? link.view : commands[0];
    if (view === undefined) {
      setFailure(errors?.[0]);
    } else if (view === "event") {
      await fillEvent(source);
    } else {
      keep(view, source);
      link.change({ [`${view}.player`]: undefined, [`${view}.event`]: undefined }, view);
    }
  };

  const latest = useRef(open);
  latest.current = open;
  useLayoutEffect(() => {
    document.onpaste = (event) => {
      const [file] = event.clipboardData?.files ?? [];
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text === "" ? file : isDocument(text, event.target, core)) {
        event.preventDefault();
        void latest.current(text === "" && file ? sourceOf(file.name, file) : pasted(text));
      }
    };
    document.ondragover = (event) => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
      }
    };
    document.ondrop = (event) => {
      const [file, another] = event.dataTransfer?.files ?? [];
      if (file) {
        event.preventDefault();
      }
      if (another) {
        setFailure({
          option: "",
          item: 0,
          place: "",
          message: "The page takes one file at a time.",
          remedy: "Drop just one.",
        });
      } else if (file) {
        void latest.current(sourceOf(file.name, file));
      }
    };
  }, [core]);

  return { desk, sources, card, failure, open, keep };
}
