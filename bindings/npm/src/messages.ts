import type { ErrorCode } from "./error";
import type { Offer, Phrase, View } from "./view";

/** Typed text by the name of its option. */
export type Values = Record<string, string>;

export interface Failure {
  code?: ErrorCode;
  option: string;
  item: number;
  place: string;
  message: string;
  remedy: string;
  /** The options that the remedy proposes, all together; or several values for one of them. */
  offers?: Offer[];
  /** The same three with the options that they name, if the library wrote them. */
  phrases?: Record<"place" | "message" | "remedy", Phrase>;
}

export type Reply<Answer> = Partial<Answer> & { errors?: Failure[] };

export interface Reported<Report> {
  report: Report;
  view: View;
  csv: string;
  /** A ladder's list as CSV, if that part was asked for. */
  list?: string;
  /** In place of the rest, for a long history. */
  brief?: { system: string; view: View; is_cut: boolean };
}

export type DocumentKind = "html" | "markdown" | "xlsx";

/** A report as a file. A workbook comes as its parts by their paths, to be zipped. */
export type Documents = Record<"html" | "markdown", string> & { xlsx: Record<string, string> };

/** What a message may hold besides its command and options. */
export interface Extras {
  /** The members wanted in the reply; without it, the report, its view and its CSV. */
  parts?: ("report" | "view" | "csv" | "games" | "list" | "brief" | DocumentKind)[];
  opponent_names?: string[];
  /** Whether to use the open file of games, and the open table of players. */
  file?: boolean;
  players?: boolean;
}

export interface System {
  name: string;
  title: string;
  summary: string;
  inputs: string[];
  speeds: string[];
  other_name: string | null;
  /** The commands that it serves. */
  jobs: string[];
  /** Go's grades stand for ratings, which may be zero or less. */
  grades: boolean;
}

export interface Option {
  name: string;
  kind: "flag" | "number" | "rating" | "date" | "choice" | "list" | "text";
  label: string;
  help: string;
  commands: string[];
  choices: string[];
  depends_on_system: boolean;
}

export interface Choice {
  value: string;
  label: string;
  group: string;
}

export interface Catalogue {
  /** For a column. One that ends in a colon is to be followed by a player's name. */
  roles: Choice[];
  /** For a result word. */
  meanings: Choice[];
  date_orders: Choice[];
  systems: System[];
  jobs: { name: string; summary: string }[];
  options: Option[];
  front_end_options: Option[];
  results: { spelling: string; label: string; pending: boolean; bye: boolean; forfeit: boolean }[];
}
