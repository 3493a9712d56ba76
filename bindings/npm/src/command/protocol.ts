// The command line is C++ (see apps/node), and waits for each answer. So it runs in a worker, and
// the main thread serves it.

/** Words are text, decimal numbers or a file's bytes. The first names the service. */
export type Question = Uint8Array[];

/** As `Answer::Kind`. */
export const kinds = { done: 0, failed: 1, wantsBytes: 2 };

export interface Answer {
  kind: number;
  bytes: Uint8Array;
}

/** A service throws to fail. */
export type Reply = Uint8Array | string | number | boolean | undefined | { wants: number };
export type Services = Record<string, (...words: Buffer[]) => Reply | Promise<Reply>>;

export const listOf = (items: (string | number)[]): string =>
  items.map((item) => `${String(item).replaceAll("\0", "\uFFFD")}\0`).join("");

/** Objects that the program refers to by number. */
const handles = new Map<number, unknown>();
let lastHandle = 0;

export function keep(thing: unknown): number {
  handles.set(++lastHandle, thing);
  return lastHandle;
}

export const kept = <Thing>(handle: Buffer): Thing => handles.get(Number(handle)) as Thing;

export async function forget(handle: Buffer): Promise<undefined> {
  await kept<{ close?(): Promise<void> }>(handle).close?.();
  handles.delete(Number(handle));
}
