// What the user has said of how a table is read. It belongs to the table's headings, and so is no
// field: it is in no link, and a file with other headings never gets it. Only a Google Sheet's
// is kept in the fields, since its link must give everybody the same list.

import { filesOf, type Source } from "kfactor/files/source";
import type { Values } from "kfactor/messages";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { cancelled } from "../files/desk";
import { type Changes, differences, filtered, only, withChanges } from "../state/fields";
import type { ViewProps } from "../state/form";

export const readingOptions = ["columns", "words", "where", "low-wins", "date-order"];

export const isOfReading = ({ option }: { option: string }): boolean =>
  readingOptions.includes(option);

export interface Correction {
  values: Values;
  /** What it holds for. */
  scope: "headings" | "file" | "link";
  change(changes: Changes): void;
  forget(): void;
  undo?(): void;
}

/** Null for a file that is no table. */
const knownHeadings = new WeakMap<Source, string[] | null>();

/** For a table without headings, and for a browser that stores nothing. */
const unstored = new WeakMap<Blob, Values>();

/** Each has a key of its own, so that two tabs do not undo each other. */
const keyFor = (headings: string[]) =>
  headings.length > 0 ? `kfactor.reading ${JSON.stringify(headings)}` : undefined;

function stored(key: string | undefined): Values {
  try {
    const values = JSON.parse((key && localStorage.getItem(key)) ?? "{}");
    return filtered(
      values,
      (name) => readingOptions.includes(name) && typeof values[name] === "string",
    );
  } catch {
    return {};
  }
}

function store(key: string | undefined, values: Values): boolean {
  try {
    if (key && Object.keys(values).length > 0) {
      localStorage.setItem(key, JSON.stringify(values));
    } else if (key) {
      localStorage.removeItem(key);
    }
    return key !== undefined;
  } catch {
    return false;
  }
}

/** The correction for a view's file, if that is a table. Until that is known, it `waits`. */
export function useCorrection(
  { files, values: fields, change }: Pick<ViewProps, "files" | "values" | "change">,
  view: string,
  source: Source | undefined,
): { waits: boolean; correction?: Correction } {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [steps, setSteps] = useState<{ blob?: Blob; before: Values[] }>({ before: [] });
  const first = source && filesOf(source)[0];
  const blob = first && "blob" in first ? first.blob : undefined;
  const file = blob && source;

  useLayoutEffect(() => {
    let wanted = true;
    const hear = () => redraw();
    if (file && !knownHeadings.has(file)) {
      const job = { command: "headings", options: {}, source: file };
      void files.desk
        .run<{ headings: string[] | null }>(job, () => wanted)
        .then((reply) => {
          if (wanted && !(reply === cancelled && files.revert(view))) {
            knownHeadings.set(file, reply.headings ?? null);
            redraw();
          }
        });
    }
    addEventListener("storage", hear);
    return () => {
      wanted = false;
      removeEventListener("storage", hear);
    };
  }, [file]);

  const headings = file && knownHeadings.get(file);
  if (!blob || !headings) {
    return { waits: file !== undefined && headings === undefined };
  }
  const key = keyFor(headings);
  const isInLink = fields.sheet !== undefined;
  const values = isInLink ? only(fields, readingOptions) : (unstored.get(blob) ?? stored(key));
  const before = steps.blob === blob ? steps.before : [];
  const put = (next: Values, earlier = [...before, values]) => {
    if (isInLink) {
      change(differences(values, next));
    } else {
      store(key, next) ? unstored.delete(blob) : unstored.set(blob, next);
    }
    setSteps({ blob, before: earlier });
  };
  const last = before.at(-1);
  return {
    waits: false,
    correction: {
      values,
      scope: isInLink ? "link" : key !== undefined && !unstored.has(blob) ? "headings" : "file",
      change: (changes) => put(withChanges(values, changes)),
      forget: () => put({}),
      undo: last && (() => put(last, before.slice(0, -1))),
    },
  };
}
