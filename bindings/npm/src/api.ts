import type * as Options from "./options.js";
import type * as Reports from "./reports.js";

/**
 * A file's content as a Blob, bytes or text; a table, as objects or as rows under a header; or the
 * parsed JSON of Lichess or Chess.com.
 */
export type Content =
  Blob | ArrayBuffer | Uint8Array | string | readonly object[] | { games: readonly object[] };

export interface Reading {
  file: Content;
  /** The files' encoding, if the guess is wrong. */
  encoding?: string;
}

export interface PoolReading extends Reading {
  /** A table of players. */
  players?: Content;
}

export interface HistoryReading extends Omit<PoolReading, "file"> {
  file: Content | readonly Content[];
}

/** Every report has these besides its JSON keys. Each runs the job again. */
export interface Documents {
  toCsv(): string;
  /** One self-contained page. */
  toHtml(): string;
  toMarkdown(): string;
  /** A workbook, as a Uint8Array that a Blob takes. */
  toXlsx(): ReturnType<typeof Uint8Array.of>;
}

export interface LadderDocuments extends Documents {
  /** Every game, with the ratings before and after it. */
  toGamesCsv(): string;
}

type Name = string | number | bigint;

/** One player, or partners. */
export type Side = Name | readonly Name[];

export interface PoolStart extends Options.PoolOptions {
  /** A saved list, or any table of players: its text, that text's bytes, or its rows. */
  players?: string | Uint8Array | readonly object[] | null;
}

/** A ladder that takes one game at a time. */
export interface Pool {
  /**
   * Rates a row of a game log, such as `{ winner: "Ann", loser: "Bob" }`. A game that cannot be
   * rated throws a KfactorError, and changes nothing.
   */
  record(game: Record<string, Side | boolean | object | null | undefined>): Reports.RecordedGame;
  /** The first side's expected score. Anybody unknown counts as a newcomer. */
  expected(one: Side, other: Side): number;
  /** Its documents show the pool as it is when they are asked for. */
  list(options?: Options.ListOptions): Reports.LadderReport & Documents;
  /** The list as CSV, which is all of the pool's state. Give it as `players` to carry on. */
  save(): string;
}

/** A function for each command. It returns a promise if it is given a file. */
export interface Kfactor {
  game(options: Options.GameOptions & { result: Options.Result }): Reports.GameReport & Documents;
  game(options: Options.GameOptions): Reports.Stakes & Documents;
  event(options: Options.EventOptions & Reading): Promise<Reports.EventReport & Documents>;
  event(options: Options.EventOptions): Reports.EventReport & Documents;
  norm(options: Options.NormOptions & PoolReading): Promise<Reports.NormReport & Documents>;
  norm(options: Options.NormOptions): Reports.NormReport & Documents;
  k(options: Options.KOptions): Reports.KReport & Documents;
  history(
    options: Options.HistoryOptions & HistoryReading,
  ): Promise<Reports.HistoryReport & Documents>;
  tournament(
    options: Options.TournamentOptions & PoolReading,
  ): Promise<Reports.TournamentReport & Documents>;
  ladder(
    options: Options.LadderOptions & PoolReading,
  ): Promise<Reports.LadderReport & LadderDocuments>;
  fit(options: Options.FitOptions & PoolReading): Promise<Reports.FitReport & Documents>;
  read(options: Options.ReadOptions & Reading): Promise<Reports.ReadReport & Documents>;
  pool(options?: PoolStart): Pool;
}
