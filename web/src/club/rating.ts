// Runs `ladder` on a club, as a rule off the main thread.

import type { Core } from "kfactor/core";
import { tableIn } from "kfactor/files/opening";
import type { OneFile } from "kfactor/files/source";
import type { Documents, Reply, Reported, Values } from "kfactor/messages";
import type { LadderReport } from "kfactor/reports";
import { useEffect, useState } from "preact/hooks";
import { Desk } from "../files/desk";
import { type Job, sourceOf } from "../files/protocol";
import { today } from "../people/model";
import { hasStarts, logName, logOf, tableName, tableOf } from "./log";
import { type Club, counts } from "./model";

export type Rated = Reply<Reported<LadderReport> & Documents>;

/** Not the desk of the files: a tap must not wait for a long file, nor put up its bar. */
let desk: Desk | undefined;

const mostSources = 6;
let sources: { text: string; day: string; source: OneFile }[] = [];

/** The desk remembers answers by source. So the stakes of a result serve again once it is saved. */
function sourceFor(name: string, text: string): OneFile {
  const day = today();
  const known = sources.find((one) => one.text === text && one.day === day);
  const entry = known ?? { text, day, source: sourceOf(name, new Blob([text]), "utf-8") };
  sources = [entry, ...sources.filter((other) => other !== entry)].slice(0, mostSources);
  return entry.source;
}

interface Extras {
  fixture?: string[][];
  parts?: Job["parts"];
  wanted?(): boolean;
}

/** A club without a game, and with none to play, has no answer and no error. */
export async function rate(
  club: Club,
  core: Core,
  options: Values,
  { fixture, parts = ["report", "view"], wanted }: Extras = {},
): Promise<Rated> {
  const isEmpty = !club.results.some(counts);
  if (isEmpty && !fixture) {
    return {};
  }
  desk ??= new Desk(core.module);
  const source = sourceFor(logName(club), logOf(club, fixture));
  const players =
    isEmpty || hasStarts(club) ? sourceFor(tableName(club), tableOf(club)) : undefined;
  return desk.run({ command: "ladder", options, source, players, parts }, wanted);
}

/** The same on the main thread, which is for a club of a game or two. */
export function rateAtOnce(club: Club, core: Core, options: Values, fixture: string[][]): Rated {
  const open = (command: string, name: string, text: string) =>
    core.send({ command, name, add: false, ...tableIn(core, name, text) });
  open("open_players", tableName(club), tableOf(club));
  open("open_table", logName(club), logOf(club, fixture));
  return core.ask("ladder", options, { parts: ["report"], file: true, players: true });
}

/** The last answer of `ask`, which is asked again when an input changes. Until then it is `stale`. */
export function useAnswer<Answer>(
  ask: (wanted: () => boolean) => Promise<Answer>,
  inputs: unknown[],
): { answer?: Answer; stale: boolean } {
  const [done, setDone] = useState<{ answer: Answer; inputs: unknown[] }>();
  useEffect(() => {
    let wanted = true;
    void ask(() => wanted).then((answer) => wanted && setDone({ answer, inputs }));
    return () => {
      wanted = false;
    };
  }, inputs);
  const stale = !done || inputs.some((input, at) => input !== done.inputs[at]);
  return { answer: done?.answer, stale };
}
