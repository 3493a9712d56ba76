import type { HtmlNode } from "kfactor/files/html";
import type { OneFile, Source } from "kfactor/files/source";
import type { Extras, Values } from "kfactor/messages";

export interface Job {
  /** A command of the library, or "commands" to ask which of them read the source. */
  command: string;
  options: Values;
  source: Source;
  players?: OneFile;
  parts?: Extras["parts"];
}

/** What the worker leaves to the main thread, and waits for: to parse HTML, or to read a file. */
export type Errand = { html: string } | { key: string; start: number; end: number };

export type ToWorker =
  | { module: WebAssembly.Module }
  | { job: Job }
  /** Nothing, for a file that can no longer be read. */
  | { fetched: HtmlNode[] | ArrayBuffer | undefined };

export type FromWorker = { progress: number } | { errand: Errand } | { reply: object };

let opened = 0;

export function sourceOf(name: string, blob: Blob, encoding?: string): OneFile {
  opened += 1;
  return { key: `file ${opened}`, name, blob, encoding };
}

export function together(files: OneFile[], name = `${files.length} files`): Source {
  const [only, another] = files;
  return only && !another ? only : { key: files.map(({ key }) => key).join(), name, files };
}

const pastedName = "The pasted text";
const sheetName = "The Google Sheet";

export const fetchedSheet = (csv: Blob): OneFile => sourceOf(sheetName, csv, "utf-8");

export const pasted = (text: string): OneFile => sourceOf(pastedName, new Blob([text]));

/** Whether it has the other's name, but for the " (2)" that a second download gets. */
export function isVersionOf(source: Source, other: Source | undefined): boolean {
  const stem = ({ name }: Source) => name.replace(/ ?\(\d+\)(?=\.\w+$)/, "");
  const isNamed = !("files" in source) && ![pastedName, sheetName].includes(source.name);
  return isNamed && other !== undefined && stem(source) === stem(other);
}
