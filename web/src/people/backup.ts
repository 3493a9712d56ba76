// One file that holds everybody, and every club. `log` is for `kfactor history`, and `records` for the page.

import type { Core } from "kfactor/core";
import type { Source } from "kfactor/files/source";
import type { Values } from "kfactor/messages";
import { gameIn, nameOfClub } from "../club/model";
import { areSame, differences, filtered } from "../state/fields";
import { checksum } from "./games";
import { type Arrival, noArrival } from "./keeping";
import { countOf, eventsOf, isLogged, me, nameOf } from "./model";
import { isRecord, version } from "./storage";
import { clubKinds, type Store, scopeOf } from "./store";
import { importedGames, tableOf } from "./table";

const kinds = ["person", "event", ...clubKinds];

const recordsIn = (store: Store): [string, Values][] =>
  kinds
    .flatMap((kind) => store.all(kind).map(([id, one]): [string, Values] => [`${kind}.${id}`, one]))
    .sort(([one], [other]) => (one < other ? -1 : 1));

const sums = new WeakMap<Values, string>();

/** Tells whether anything has changed since the last backup. */
export function checksumOf(store: Store): string {
  const each = recordsIn(store).map(([key, record]) => {
    sums.set(record, sums.get(record) ?? checksum(JSON.stringify(record)));
    return key + sums.get(record);
  });
  return checksum(each.join());
}

/** What the records are called, each club once. */
export const namesOfRecords = (keys: string[], store: Store, core: Core): string[] =>
  [...new Map(keys.map((key) => [scopeOf(key) || key, key])).values()].map((key) =>
    scopeOf(key)
      ? nameOfClub(store, scopeOf(key))
      : nameOf({ id: key, sheet: store.get(key) }, core),
  );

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

export const hasEvents = (backup: string): boolean => backup.includes('"event.');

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
      (!key.startsWith("results.") || Object.values(record).every((one) => !one || gameIn(one))) &&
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

/** Result by result. One that was corrected or removed since is the user's to decide. */
function restoreResults(key: string, saved: Values, own: Values, arrival: Arrival): void {
  const missing = filtered(saved, (number) => !(number in own));
  const other = filtered(saved, (number) => number in own && own[number] !== saved[number]);
  arrival.patch[key] = missing;
  arrival.added += Object.values(missing).filter(Boolean).length;
  arrival.known += Object.entries(saved).filter(
    ([number, text]) => text && text === own[number],
  ).length;
  if (Object.keys(other).length > 0) {
    arrival.rivals[key] = other;
  }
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
    if (key.startsWith("results.")) {
      restoreResults(key, record, own, arrival);
    } else if (key.startsWith("person.") || !store.has(key)) {
      arrival.patch[key] = { ...record, ...own };
      arrival.added += games;
    } else if (areSame(content(own), content(record))) {
      arrival.known += games;
    } else {
      arrival.rivals[key] = differences(own, record);
    }
  }
  const hasEvents = Object.values(arrival.patch).some((record) => record["@person"] === first);
  if (first !== me && !store.has(`person.${first}`) && hasEvents) {
    arrival.patch[`person.${first}`] = {
      name: "Me, from a backup",
      ...arrival.patch[`person.${first}`],
    };
  }
  return arrival;
}
