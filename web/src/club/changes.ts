// What the keeper of a club does, as patches for the store.

import type { Values } from "kfactor/messages";
import { checksum } from "../people/games";
import { removal } from "../people/model";
import type { Patch, Store } from "../people/store";
import { type Club, type Game, gameText, type Result, recordsOfClub, spelling } from "./model";

export const newId = (): string => Math.random().toString(36).slice(2, 10);

/** A tap then writes a few kilobytes, however long the history. */
const resultsOnASheet = 200;

/** A tab adds results only to sheets of its own, since browsers do not lock a key between tabs. */
const thisTab = newId();

export const playerKey = (club: Club, id: string): string => `player.${club.id}.${id}`;

/** The game as the next result. */
export function placed(game: Game, club: Club, store: Store): Result {
  const sheets = store.all(`results.${club.id}`);
  const own = sheets.filter(([id]) => id.startsWith(thisTab));
  const open = own.find(([, record]) => Object.keys(record).length < resultsOnASheet);
  const last = Math.max(0, ...sheets.map(([, record]) => lastNumberOn(record)));
  return {
    ...game,
    sheet: `results.${club.id}.${open?.[0] ?? `${thisTab}${own.length > 0 ? last : ""}`}`,
    number: last + 1,
  };
}

const lastNumberOn = (record: Values): number =>
  Math.max(...Object.keys(record).map((number) => Number(number) || 0));

export const recording = (result: Result): Patch => ({
  [result.sheet]: { [result.number]: gameText(result) },
});

export const striking = ({ sheet, number }: Result): Patch => ({ [sheet]: { [number]: "" } });

/** It follows from the name, so that two tabs which add one newcomer agree on it. */
export function newPlayerId(name: string, isTaken: (id: string) => boolean): string {
  let id = checksum(spelling(name));
  while (isTaken(id)) {
    id = checksum(id);
  }
  return id;
}

/** A club's records, from players by their ids and games in their order. */
export function founding(
  id: string,
  record: Values,
  players: Map<string, Values> = new Map(),
  games: Game[] = [],
): Record<string, Values> {
  const records = { [`club.${id}`]: record };
  for (const [player, fields] of players) {
    records[`player.${id}.${player}`] = fields;
  }
  for (const [at, game] of games.entries()) {
    const key = `results.${id}.${Math.floor(at / resultsOnASheet)}`;
    records[key] ??= {};
    records[key][at + 1] = gameText(game);
  }
  return records;
}

export const disbanding = (store: Store, id: string): Patch =>
  Object.fromEntries(recordsOfClub(store, id).map(([key, record]) => [key, removal(record)]));

/** A browser may otherwise clear the storage when it is short of room. */
export const askToKeep = (): void => void navigator.storage?.persist?.().catch(() => false);
