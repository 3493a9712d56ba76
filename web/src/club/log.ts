// A club as the files and options of `ladder`. The page rates the very text that it exports.

import type { Core } from "kfactor/core";
import type { System, Values } from "kfactor/messages";
import { only } from "../state/fields";
import { optionsFor, requestOf, systemNamed } from "../state/form";
import { namesText } from "../state/names";
import { byName, type Club, counts, nameIn, type Player } from "./model";

/** The options that a club keeps: those that move ratings, and those that only shape the list. */
export const ratingSettings = [
  ...["k", "start", "new-k", "new-games", "floor", "ceiling"],
  ...["speed", "rd", "volatility", "tau", "period-days", "c", "class"],
];
export const listSettings = ["min-games", "idle-days"];

export const systemOf = ({ settings }: Pick<Club, "settings">, core: Core): System =>
  systemNamed(core, settings.system || "elo");

export const ratesGroups = ({ inputs }: System): boolean => inputs.includes("teams");

function optionsAmong(names: string[], club: Club, core: Core): Values {
  const system = systemOf(club, core);
  const given = requestOf(optionsFor(core, "ladder", system), club.settings);
  return { system: system.name, ...only(given, names) };
}

/** With these the report has every player who has a game. */
export const ratingOptions = (club: Club, core: Core): Values =>
  optionsAmong(ratingSettings, club, core);

/** For the list of one title, or of all games. */
export function listOptionsOf(club: Club, core: Core, title = ""): Values {
  const retired = [...club.players.values()].filter(({ isRetired }) => isRetired).sort(byName);
  return {
    ...optionsAmong([...ratingSettings, ...listSettings], club, core),
    ...(retired.length > 0 ? { retired: namesText(retired.map(({ name }) => name)) ?? "" } : {}),
    ...(title ? { where: `title=${guarded(title)}` } : {}),
  };
}

/** A spreadsheet would run such text as a formula. The library takes the apostrophe off again. */
const guarded = (text: string): string => (/^[=+\-@]/.test(text) ? `'${text}` : text);

export const unguarded = (text: string): string => text.replace(/^'+(?=[=+\-@])/, "");

/** What is typed for a name or a title, as it is kept. */
export const tidy = (text: string): string => unguarded(text.replace(/[\s\p{Cc}]+/gu, " ").trim());

const quoted = (text: string): string =>
  /[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;

const cell = (text: string): string => quoted(guarded(text));

/** A row for each player of a game, which suits any number of them. `fixture` is still to play. */
export function logOf(club: Club, fixture: string[][] = []): string {
  const names = new Map([...club.players.keys()].map((id) => [id, cell(nameIn(club, id))]));
  const rows = ["game,date,title,player,team,place,score"];
  let game = 0;
  for (const { day, title, sides } of club.results.filter(counts)) {
    game += 1;
    for (const [team, { players, place, score }] of sides.entries()) {
      for (const id of players) {
        rows.push(`${game},${day},${cell(title)},${names.get(id)},${team + 1},${place},${score}`);
      }
    }
  }
  for (const [team, players] of fixture.entries()) {
    rows.push(...players.map((id) => `${game + 1},,,${names.get(id)},${team + 1},,`));
  }
  return `${rows.join("\n")}\n`;
}

export const hasStarts = ({ players }: Club): boolean =>
  [...players.values()].some(({ start }) => Object.keys(start).length > 0);

/** Everybody has a row, or the library would try another's row for them. */
const playersByRow = ({ players }: Club): Player[] => [...players.values()].sort(byName);

export function tableOf(club: Club): string {
  const all = playersByRow(club);
  const columns = [...new Set(all.flatMap(({ start }) => Object.keys(start)))];
  const rows = all.map(({ name, start }) => [
    cell(name),
    ...columns.map((column) =>
      Number(start[column]) < 0 ? start[column] : cell(start[column] ?? ""),
    ),
  ]);
  return `${[["name", ...columns.map(cell)], ...rows].join("\n")}\n`;
}

/** Safe in a shell and on any disk. */
export const fileStem = ({ name }: Club): string =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 60) ?? "club";

export const logName = (club: Club): string => `${fileStem(club)}-games.csv`;
export const tableName = (club: Club): string => `${fileStem(club)}-players.csv`;

/** A keeper never sees the table of players, so a note on one of its lines names the player. */
export function withoutTable(text: string, club: Club): string {
  const [, line] = text.split(`${tableName(club)}, line `);
  const player = line && playersByRow(club)[Number.parseInt(line, 10) - 2];
  return player ? line.replace(/^\d+/, () => `The starting rating of ${player.name}`) : text;
}

const shellWord = (text: string): string =>
  /^[\p{L}\p{N}_.-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** What gives the club's list from its exported files, for a POSIX shell. */
export function commandOf(club: Club, core: Core, title: string): string {
  const options = Object.entries({
    ...(hasStarts(club) ? { players: tableName(club) } : {}),
    ...listOptionsOf(club, core, title),
  });
  const words = options.flatMap(([name, value]) => [name === "k" ? "-k" : `--${name}`, value]);
  return ["kfactor", "ladder", logName(club), ...words].map(shellWord).join(" ");
}
