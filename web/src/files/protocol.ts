import type { Core } from "../core/core";
import type { Extras, Failure, Values } from "../core/messages";

/** A table's row: its line, then its cells. */
export type Row = [number, ...string[]];

/** A file or a paste, as bytes or already as sheets of rows. Equal keys mean equal content. */
export type Source = { key: string; name: string } & (
  | { blob: Blob; encoding?: string }
  | { sheets: Row[][] }
);

export interface Job {
  /** A command of the library, or "commands" to ask which of them read the source. */
  command: string;
  options: Values;
  source: Source;
  players?: Source;
  parts?: Extras["parts"];
}

/** What the worker leaves to the main thread, and waits for: to parse HTML, or to read a file. */
export type Errand = { html: string } | { key: string; start: number; end: number };

export type ToWorker =
  | { module: WebAssembly.Module }
  | { job: Job }
  /** Nothing, for a file that can no longer be read. */
  | { fetched: Row[] | ArrayBuffer | undefined };

export type FromWorker = { progress: number } | { errand: Errand } | { reply: object };

/** Input that cannot be read, as opposed to a fault. */
export class Refusal extends Error {
  readonly errors: Failure[];

  constructor(errors: Failure[]) {
    super(errors[0]?.message);
    this.errors = errors;
  }
}

export function refusal(place: string, message: string, remedy: string): Refusal {
  return new Refusal([{ option: "", item: 0, place, message, remedy }]);
}

/** Sends a message, and throws if the reply is an error. */
export function demand(core: Core, message: object): object {
  const reply = core.send(message) as { errors?: Failure[] };
  if (reply.errors) {
    throw new Refusal(reply.errors);
  }
  return reply;
}

let opened = 0;

export function sourceOf(name: string, blob: Blob, encoding?: string): Source {
  opened += 1;
  return { key: `file ${opened}`, name, blob, encoding };
}

export const pasted = (text: string): Source => sourceOf("The pasted text", new Blob([text]));
