// Games as the cells of the table that `kfactor history` reads, and their stored form.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { exportedColumns } from "kfactor/log";

export type Entry = Record<(typeof exportedColumns)[number], string>;

/** Whose a game is, and of which event, follows from where it is kept. */
const columns = exportedColumns.filter((name) => name !== "event_id" && name !== "player");

export const entryOf = (cells: Partial<Entry>): Entry =>
  Object.fromEntries(exportedColumns.map((name) => [name, cells[name] ?? ""])) as Entry;

export const textOf = (games: Entry[]): string =>
  JSON.stringify(Object.fromEntries(columns.map((name) => [name, games.map((one) => one[name])])));

/** Column by column and deflated, 50,000 games fit in what a browser allows. */
export const packed = (games: Entry[]): string =>
  btoa(strFromU8(deflateSync(strToU8(textOf(games))), true));

/** Throws if the text is damaged. */
export function unpacked(text: string): Entry[] {
  const table: Record<string, string[]> = JSON.parse(
    strFromU8(inflateSync(strToU8(atob(text), true))),
  );
  return (table.result as string[]).map((_result, index) => {
    const game = {} as Entry;
    for (const name of exportedColumns) {
      game[name] = table[name]?.[index] ?? "";
    }
    return game;
  });
}

/** FNV-1a: short, and the same in every browser. */
export function checksum(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  }
  return (sum >>> 0).toString(36);
}

export const isFollowed = ({ settings }: Entry): boolean => /(^|;)\s*followed\b/.test(settings);
