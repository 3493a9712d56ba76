// From a caller's values to what the library takes, and its errors back in the caller's names.

import { type ErrorCode, KfactorError } from "./error";
import type { OneFile, Row } from "./files/source";
import type { Failure } from "./messages";
import type { Phrase } from "./view";

export const keyOf = (option: string): string =>
  option === "from" ? "file" : option.replace(/-(.)/g, (_dash, next) => next.toUpperCase());

const optionOf = (key: string) => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export const misuse = (key: string, what: string, remedy: string, code?: ErrorCode) =>
  new KfactorError(`\`${key}\``, what, remedy, key, [], code);

const ambiguousDate = (key: string, code?: ErrorCode) =>
  misuse(
    key,
    "A Date is a different day in different places.",
    'Write it as text, such as "2026-03-08" or "2026-03-08 19:30".',
    code,
  );

export function errorOf({
  code = "bad_input",
  option,
  place,
  message,
  remedy,
  phrases,
  offers,
}: Failure): KfactorError {
  const spelled = (phrase: Phrase) =>
    phrase.map((one) => (typeof one === "string" ? one : `\`${keyOf(one.option)}\``)).join("");
  return new KfactorError(
    spelled(phrases?.place ?? [place]) || spelled(option ? [{ option, text: "" }] : []),
    spelled(phrases?.message ?? [message]),
    spelled(phrases?.remedy ?? [remedy]),
    keyOf(option),
    offers?.map((offer) => ({ ...offer, option: keyOf(offer.option) })),
    code,
  );
}

/** JSON would turn NaN into null and a Set into {}, and so drop them without a word. */
function plain(value: unknown, key: string): unknown {
  if (value instanceof Date) {
    throw ambiguousDate(key);
  }
  if (typeof value === "object" && value !== null) {
    if (Symbol.iterator in value && !(value instanceof Map)) {
      return Array.from(value as Iterable<unknown>, (item) => plain(item, key));
    }
    const entries = value instanceof Map ? [...value] : Object.entries(value);
    return Object.fromEntries(entries.map(([name, item]) => [name, plain(item, key)]));
  }
  return value === undefined || value === null || typeof value === "boolean"
    ? value
    : String(value);
}

export function optionsOf(given: object): object {
  return Object.fromEntries(
    Object.entries(given).map(([key, value]) => [optionOf(key), plain(value, key)]),
  );
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) {
    throw ambiguousDate("file");
  }
  if (Array.isArray(cell)) {
    return cell.map(textOf).join(" & ");
  }
  const isMissing = cell === undefined || typeof cell === "object" || Number.isNaN(cell);
  return isMissing ? "" : String(typeof cell === "boolean" ? Number(cell) : cell).normalize();
}

/** `{white: {name: "Ada"}}` has the column "white name". */
function flattened(item: object, prefix = "", depth = 0): [string, string][] {
  return Object.entries(item ?? {}).flatMap(([key, cell]) =>
    cell?.constructor === Object && depth < 2
      ? flattened(cell, `${prefix}${key} `, depth + 1)
      : [[prefix + key, textOf(cell)]],
  );
}

/** One name, or those of partners. */
export const namesOf = (side: unknown): string[] =>
  Array.isArray(side) || side instanceof Set ? Array.from(side, textOf) : [textOf(side)];

/** A row for a pool: each heading, followed by its text or by the names of a side. */
export function cellsOf(row: unknown, prefix = ""): string[][] {
  return Object.entries(isRecord(row) ? row : {}).flatMap(([key, cell]) => {
    if (cell instanceof Date) {
      throw ambiguousDate(key, "bad_date");
    }
    return cell?.constructor === Object && !prefix
      ? cellsOf(cell, `${key} `)
      : [[prefix + key, ...namesOf(cell)]];
  });
}

/** Line 1 is the first item, whether or not that is a header. */
function rowsOf(items: readonly object[]): Row[] {
  if (items.every(Array.isArray)) {
    return items.map((cells, index) => [index + 1, ...Array.from(cells as unknown[], textOf)]);
  }
  const rows = items.map((item) => new Map(flattened(item)));
  const keys = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  return [
    [0, ...keys],
    ...rows.map((row, index): Row => [index + 1, ...keys.map((key) => row.get(key) ?? "")]),
  ];
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";

/** A game of Lichess or Chess.com, or a month of the latter. Each has a reader, and is no row. */
function isFromSite(item: unknown): boolean {
  const { games, players, createdAt, white, time_class } = isRecord(item) ? item : {};
  return (
    (Array.isArray(games) && games.every(isFromSite)) ||
    (isRecord(players) && "white" in players && createdAt !== undefined) ||
    (isRecord(white) && "username" in white && time_class !== undefined)
  );
}

/** As opposed to a row, whose cells are plain values, or a game. */
const isFile = (item: unknown): boolean =>
  Array.isArray(item)
    ? item.length > 0 && item.every((row) => isRecord(row) || Array.isArray(row))
    : item !== undefined && item !== null && !isRecord(item);

/** The files in the option `file`, which may be an array of them. */
export function sourcesOf(content: unknown, encoding?: string): OneFile[] {
  return Array.isArray(content) && content.some(isFile)
    ? content.map((item, index) => sourceOf("file", item, encoding, `\`file[${index}]\``))
    : [sourceOf("file", content, encoding)];
}

export function sourceOf(
  key: string,
  content: unknown,
  encoding?: string,
  name = `\`${key}\``,
): OneFile {
  try {
    new TextDecoder(encoding);
  } catch {
    throw misuse(
      "encoding",
      `"${encoding}" is not an encoding.`,
      'Give one such as "windows-1251".',
    );
  }
  if (Array.isArray(content) ? content.some(isFromSite) : isFromSite(content)) {
    return { key, name, blob: new Blob([JSON.stringify(content)]), encoding: "utf-8" };
  }
  if (Array.isArray(content)) {
    return { key, name, sheets: [rowsOf(content)] };
  }
  if (content instanceof Blob) {
    return { key, name: (content as File).name ?? name, blob: content, encoding };
  }
  if (content instanceof ArrayBuffer || ArrayBuffer.isView(content)) {
    return { key, name, blob: new Blob([content as BufferSource]), encoding };
  }
  if (typeof content === "string" && /[\r\n]|^\s*[[{<]/.test(content)) {
    return { key, name, blob: new Blob([content]) };
  }
  throw new KfactorError(
    name,
    "This is not a file's content.",
    "Read the file first, and give a Blob, bytes, text or an array of rows.",
    key,
  );
}
