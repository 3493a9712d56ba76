// Records in the browser's storage, each under a key of its own. What a release has stored must stay
// readable for good.

import type { Values } from "kfactor/messages";
import { fromEarlierRelease } from "./migration";

export const version = 3;
export const prefix = `kfactor.${version}.`;

/** Earlier releases keep their log here, and leave it alone if they find a later version. */
export const versionKey = "kfactor.log";
const oldFieldsKey = "kfactor.fields";

export const isRecord = (value: unknown): value is Values =>
  value?.constructor === Object && Object.values(value).every((text) => typeof text === "string");

/** Empty if there is none. Throws if it is damaged. */
export function read(key: string): Values {
  const record = JSON.parse(localStorage.getItem(prefix + key) ?? "{}");
  if (!isRecord(record)) {
    throw new Error("a stored record is damaged");
  }
  return record;
}

export function write(key: string, record: Values): void {
  if (Object.keys(record).length === 0) {
    localStorage.removeItem(prefix + key);
  } else {
    localStorage.setItem(prefix + key, JSON.stringify(record));
  }
}

export const storedKeys = (): string[] =>
  Object.keys(localStorage).flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  );

/** All that the page has stored, as it stands. */
export const everythingStored = (): string =>
  JSON.stringify(Object.entries(localStorage).filter(([key]) => key.startsWith("kfactor.")));

export interface Survey {
  /** Why nothing may be written. */
  locked?: string;
  isBlocked?: boolean;
  /** What an earlier release has left, as records. */
  inherited: Map<string, Values>;
}

export function survey(): Survey {
  let log: string | null | undefined;
  try {
    log = localStorage.getItem(versionKey);
    const data = log === null ? { version } : JSON.parse(log);
    return data.version > version
      ? {
          inherited: new Map(),
          locked:
            "Your log was saved by a newer kfactor. It is left as it is: open it with that one.",
        }
      : { inherited: fromEarlierRelease(data, version, localStorage.getItem(oldFieldsKey)) };
  } catch {
    const locked =
      log === undefined
        ? "This browser does not let the page keep a log."
        : "Your saved log cannot be read. It is left as it is, and nothing is saved over it.";
    return { inherited: new Map(), locked, isBlocked: log === undefined };
  }
}

/** Makes the storage this version's, all at once or not at all. The old log may fill it, so it goes first. */
export function upgrade({ inherited }: Survey): void {
  const old = localStorage.getItem(versionKey);
  const mark = JSON.stringify({ version });
  const absent = [...inherited].filter(([key]) => localStorage.getItem(prefix + key) === null);
  try {
    if (old !== mark) {
      localStorage.setItem(versionKey, mark);
    }
    for (const [key, record] of absent) {
      write(key, record);
    }
  } catch (cause) {
    for (const [key] of absent) {
      write(key, {});
    }
    if (old !== null) {
      localStorage.setItem(versionKey, old);
    }
    throw cause;
  }
  if (inherited.has("game")) {
    localStorage.removeItem(oldFieldsKey);
  }
}
