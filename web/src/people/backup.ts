// One file that holds everybody. `log` is for `kfactor history`, and `records` for the page.

import type { Core } from "kfactor/core";
import type { Source } from "kfactor/files/source";
import type { Values } from "kfactor/messages";
import { areSame, differences, filtered } from "../state/fields";
import { checksum } from "./games";
import { type Arrival, noArrival } from "./keeping";
import { countOf, eventsOf, isLogged, me } from "./model";
import { isRecord, version } from "./storage";
import type { Store } from "./store";
import { importedGames, tableOf } from "./table";

const kinds = ["person", "event"];

const recordsIn = (store: Store): [string, Values][] =>
  kinds
    .flatMap((kind) => store.all(kind).map(([id, one]): [string, Values] => [`${kind}.${id}`, one]))
    .sort(([one], [other]) => (one < other ? -1 : 1));

/** Tells whether anything has changed since the last backup. */
export const checksumOf = (store: Store): string => checksum(JSON.stringify(recordsIn(store)));

export function backupOf(store: Store, core: Core): string {
  const rows = tableOf(store, eventsOf(store).filter(isLogged), core, true);
  const log = rows.map((row) => JSON.stringify(row)).join(",\n");
  const records = JSON.stringify(Object.fromEntries(recordsIn(store)));
  return `{"kfactor_backup":${version},\n"log":[\n${log}\n],\n"records":${records}}\n`;
}

const startOf = async (source: Source): Promise<string> =>
  "blob" in source ? source.blob.slice(0, 1000).text() : "";

export async function backupIn(source: Source): Promise<string | undefined> {
  const isBackup = /^\s*\{\s*"kfactor_backup"/.test(await startOf(source));
  return isBackup && "blob" in source ? source.blob.text() : undefined;
}

/** A report's CSV has some games, but not their systems, settings or people. */
export const isReport = async (source: Source): Promise<boolean> =>
  /^(?=.*\bnew_rating\b).*\b(counted|caveat)\b/.test(await startOf(source));

/** The records, or why there are none. */
function read(text: string): [string, Values][] | string {
  try {
    const { kfactor_backup: found, records } = JSON.parse(text);
    if (found > version) {
      return "This backup was saved by a newer kfactor. Open it with that one.";
    }
    const entries = Object.entries(records);
    const isSound = ([key, record]: [string, unknown]) =>
      kinds.includes(key.split(".")[0] ?? "") &&
      isRecord(record) &&
      (!("@games" in record) || importedGames(record).length > 0);
    if (entries.every(isSound)) {
      return entries as [string, Values][];
    }
  } catch {
    // As below.
  }
  return "This backup is damaged or cut short. Use another copy of it.";
}

/** Each browser has a "Me". Two who have logs without an event in common may be two people. */
function idOfFirstPerson(records: [string, Values][], store: Store): string {
  const theirs = records.filter(([, record]) => record["@person"] === me);
  const shared = theirs.find(([key]) => store.has(key));
  if (shared) {
    return store.get(shared[0])["@person"] ?? me;
  }
  return eventsOf(store, me).some(isLogged) ? `p_${checksum(theirs[0]?.[0] ?? "")}` : me;
}

export function restorationOf(text: string, store: Store, core: Core): Arrival | string {
  const records = read(text);
  if (typeof records === "string") {
    return records;
  }
  const arrival = noArrival();
  const first = idOfFirstPerson(records, store);
  for (const [written, saved] of records) {
    const key = written === `person.${me}` ? `person.${first}` : written;
    const record = saved["@person"] === me ? { ...saved, "@person": first } : saved;
    const own = store.get(key);
    const games = key.startsWith("event.") ? countOf({ id: key, sheet: record }, core) : 0;
    const content = (sheet: Values) => filtered(sheet, (name) => name !== "@made");
    if (key.startsWith("person.") || !store.has(key)) {
      arrival.patch[key] = { ...record, ...own };
      arrival.added += games;
    } else if (areSame(content(own), content(record))) {
      arrival.known += games;
    } else {
      arrival.rivals[key] = differences(own, record);
    }
  }
  if (first !== me && !store.has(`person.${first}`) && arrival.added > 0) {
    arrival.patch[`person.${first}`] = {
      name: "Me, from a backup",
      ...arrival.patch[`person.${first}`],
    };
  }
  return arrival;
}
