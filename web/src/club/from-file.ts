// Makes a club of the games that Ladder has rated, if the club's list is then the file's.

import type { Core } from "kfactor/core";
import { csvRows } from "kfactor/files/tables";
import type { Values } from "kfactor/messages";
import type { LadderReport, Rung } from "kfactor/reports";
import type { Job } from "../files/protocol";
import { describe } from "../report/phrases";
import { filtered, only } from "../state/fields";
import type { ViewProps } from "../state/form";
import { founding, newId, newPlayerId } from "./changes";
import { listSettings, ratingOptions, ratingSettings, tidy } from "./log";
import { clubIn, type Game, type Side } from "./model";
import { rate } from "./rating";
import { countOf } from "./words";

/** Of two players each, they take half of the room that the stingiest browser gives. */
const mostGames = 30_000;

/** Options that leave players off the list, or add to the report. */
const ofTheReport = [
  ...["top", "min-games", "active-since", "retired", "search", "sort", "reverse"],
  ...["player", "present", "split", "tune"],
];

function rowsOf(csv: string, core: Core): Values[] {
  const [headings = [], ...rows] = csvRows(core, csv);
  return rows.map((cells) =>
    Object.fromEntries(headings.map((heading, at) => [heading, cells[at] ?? ""])),
  );
}

type Identify = (name?: string | null, id?: string | null) => string;

/** The library writes a row for each game or, if some game has more than two, for each player. */
function gamesIn(rows: Values[], identify: Identify): Game[] {
  const games = new Map<string | number, { date: string; sides: Map<string, Side> }>();
  for (const [at, row] of rows.entries()) {
    const game = games.get(row.game ?? at) ?? { date: row.date ?? "", sides: new Map() };
    games.set(row.game ?? at, game);
    const seat = (team: string, player: string, place: number) => {
      const players = [...(game.sides.get(team)?.players ?? []), player];
      game.sides.set(team, { players, place, score: "" });
    };
    if (row.team) {
      seat(row.team, identify(row.player, row.id), Number(row.place));
    } else {
      seat("white", identify(row.white, row.white_id), row.result === "0" ? 2 : 1);
      seat("black", identify(row.black, row.black_id), row.result === "1" ? 2 : 1);
    }
  }
  // An undated game follows the one before it.
  let day = "";
  return [...games.values()].map(({ date, sides }) => {
    day = /^[\d?.-]+/.exec(date)?.[0] ?? day;
    return {
      day,
      title: "",
      sides: [...sides.values()].sort((one, other) => one.place - other.place),
    };
  });
}

/** The cells of a table of players that start somebody as this row of the saved list was started. */
function startIn(row: Values, usual: number | undefined): Values {
  const rating = row.rating || row.new_rating || ""; // a member without a game has only the second
  const games = row.games ? String(Number(row.games) - Number(row.played)) : "";
  const start = games === "0" && Number(rating) === usual ? {} : { rating, games };
  return only({ ...row, rating: "", games: "", ...start }, [
    "rating",
    "games",
    "k",
    "floor",
    "birth_year",
  ]);
}

const isSame = (one: Rung, other: Rung | undefined): boolean =>
  one.played === other?.played &&
  one.provisional === other.provisional &&
  Math.abs(one.new_rating - other.new_rating) < 1e-3 &&
  Math.abs((one.new_rd ?? 0) - (other.new_rd ?? 0)) < 1e-3;

/** The new club's id, or why there is none. */
export async function clubFrom(
  job: Job,
  name: string,
  { core, store, files }: ViewProps,
): Promise<{ id: string } | { refusal: string }> {
  const options = filtered(job.options, (option) => !ofTheReport.includes(option));
  const shorten = "Give a first day under “More settings”, or go on with the file.";
  const whole = await files.desk.run<{ report: LadderReport }>({
    ...job,
    options,
    parts: ["report"],
  });
  const { report } = whole;
  if (report && report.played > mostGames) {
    const size = `A club has room for ${countOf(mostGames, "game")} from a file, and this has ${countOf(report.played, "game")}.`;
    return { refusal: `${size} ${shorten}` };
  }
  const {
    games = "",
    list = "",
    errors: [error] = [],
  } = await files.desk.run<Record<"games" | "list", string>>({
    ...job,
    options,
    parts: ["games", "list"],
  });
  if (error || !report) {
    return { refusal: error ? describe(error, core) : "The reading was cancelled." };
  }

  const players = new Map<string, Values>();
  const ids = new Map<string, string>();
  const identify: Identify = (written, fileId) => {
    const called = tidy(written || fileId || "");
    const key = JSON.stringify([called, fileId || ""]);
    const id = ids.get(key) ?? newPlayerId(called, (one) => players.has(one));
    ids.set(key, id);
    players.set(id, players.get(id) ?? { "@name": called });
    return id;
  };
  const played = gamesIn(rowsOf(games, core), identify);
  const id = newId();
  const settings = only(job.options, [...ratingSettings, ...listSettings]);
  const trial = async () => {
    const record = { "@name": name, system: report.system, ...settings };
    const records = founding(id, record, players, played);
    const club = clubIn(id, Object.entries(records));
    return { records, club, own: await rate(club, core, ratingOptions(club, core)) };
  };
  // So far everybody is a newcomer.
  const usual = (await trial()).own.report?.players[0]?.rating;
  for (const row of rowsOf(list, core)) {
    const player = identify(row.name, row.id);
    players.set(player, { ...players.get(player), ...startIn(row, usual) });
  }
  const { records, club, own } = await trial();
  const rungs = new Map(own.report?.players.map((rung) => [rung.name, rung]));
  const inClub = (rung: Rung) =>
    rungs.get(club.players.get(identify(rung.name, rung.id))?.name ?? "");
  const odd = report.players.find((rung) => !isSame(rung, inClub(rung)));
  if (odd) {
    return {
      refusal: `As a club, these games would give another list, starting with ${odd.name}. A club keeps each game’s day, players and places, but no colour, home ground, margin, handicap, season, time of day or K of its own, and no player’s earlier RD or record. Choose a system and settings that use none of those, or go on with the file.`,
    };
  }
  return store.applyIfKept(records)
    ? { id }
    : {
        refusal: `This browser has no room to store ${countOf(report.played, "game")}. ${shorten}`,
      };
}
