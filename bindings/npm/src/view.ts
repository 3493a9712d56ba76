// What a report shows, as the library words it. docs/json.md describes it.

/** A sentence in pieces. An object stands where it names an option. */
export type Phrase = (string | { option: string; text: string })[];

/** The text to show, and the value to sort by. */
export type Cell = [text: string, value?: number | string];

export interface Column {
  key: string;
  heading: string;
  kind: "text" | "name" | "date" | "ordinal" | "number" | "change" | "outcome";
  mark: string;
  minor: boolean;
  /** Its turn to go where space is short, from 1; 0 if it stays. */
  shed: number;
  /** Left out of a published report. */
  for_maker: boolean;
  /** The value of the option `sort` that orders the table by it, if there is one. */
  sort: string;
  /** The rows' `trend` is drawn in place of its text. */
  trend: boolean;
  /** Likewise their `interval`. */
  interval: boolean;
  joins_next: boolean;
  total: Cell;
}

export interface Row {
  cells: Cell[];
  note?: string;
  highlight?: string;
  player?: string;
  /** Taken together, they show this row in detail. An empty value clears its option. */
  offers?: Offer[];
  trend?: number[];
  interval?: [number, number];
}

export interface Table {
  part: "table";
  label: string;
  lists_players: boolean;
  columns: Column[];
  rows: Row[];
}

export interface Series {
  label: string;
  kind: "line" | "win" | "draw" | "loss" | "marker";
  x: number[];
  y: number[];
}

export interface Chart {
  part: "chart";
  description: string;
  /** x counts the days since 1970. */
  dates: boolean;
  x_label: string;
  series: Series[];
}

export interface Line {
  part: "line";
  kind: "plain" | "aside" | "step" | "headline" | "restated" | "verbatim";
  phrase: Phrase;
  /** What a published report says; perhaps nothing. */
  published: string;
}

export interface Section {
  key: string;
  title: string;
  weight: "main" | "detail" | "supplement";
  parts: (Line | Table | Chart)[];
}

export interface Ending {
  value: Cell;
  change: Cell;
}

/** A setting that answers a note. */
export interface Offer {
  label: string;
  option: string;
  value: string;
}

export interface View {
  headline: Ending & { label: string; subject: string; unit: string; causes: string };
  figures: { label: string; cell: Cell }[];
  sections: Section[];
  notes: { warning: boolean; phrase: Phrase; published: string; offers: Offer[] }[];
  alternative: (Ending & Record<"system" | "sentence" | "label" | "reason", string>) | null;
}
